format: 2
about: Una città di cinque caselle per lato, ricomposta a ogni partita con sei spicchi.
credits: Il progetto Linework
labels:
  tiles.lakeside: lungolago
  tiles.parkside: giardini
  tiles.old_town: centro storico
  tiles.market: mercato
  tiles.mills: mulini
  tiles.terraces: villette
