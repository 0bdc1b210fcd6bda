format: 2
name: Due linee fin dall'inizio
about: Puoi scavare la tua seconda linea già nel primo turno.
