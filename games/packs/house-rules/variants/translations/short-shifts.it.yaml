format: 2
name: Turni brevi
about: In ogni turno si scavano meno gallerie.
options:
  shift:
    about: Quante gallerie scavi in un turno.
labels:
  shift: Gallerie per turno
