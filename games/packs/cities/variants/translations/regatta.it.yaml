format: 2
name: Regata
about: A Wrenmouth, ogni tratta di una linea sotto il fiume vale più della precedente.
scoring:
  line:
    says:
      river: "Partendo da nessuna, ogni sua tratta sotto il fiume la fa avanzare su questo tracciato di punti: {river_track}."
labels:
  river_track: Punti per il fiume
