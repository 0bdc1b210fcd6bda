format: 2
about: Una città di sei spicchi come Hexford, dove il primo di due giocatori parte con meno vantaggio.
credits: Il progetto Linework
labels:
  tiles.reservoir: bacino
  tiles.common: prato
  tiles.cloisters: chiostri
  tiles.exchange: borsa
  tiles.foundry: fonderia
  tiles.orchards: frutteti
