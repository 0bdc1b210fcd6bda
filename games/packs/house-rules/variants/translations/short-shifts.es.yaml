format: 2
name: Turnos cortos
about: En cada turno se excavan menos túneles.
options:
  shift:
    about: Cuántos túneles excavas por turno.
labels:
  shift: Túneles por turno
