format: 2
name: Horario fijo
about: Todas las rondas duran el mismo número de cartas, salgan las que salgan.
options:
  cards: {about: Cuántas cartas tiene una ronda. El Desvío no cuenta.}
flow:
  rounds:
    steps:
      turns: {says: "Se juegan {options.cards} turnos, salgan las cartas que salgan."}
labels:
  cards: Cartas
display:
  panels:
    cards_to_come: {label: Cartas por salir}
