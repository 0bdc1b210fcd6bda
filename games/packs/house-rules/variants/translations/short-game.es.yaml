format: 2
name: Partida corta
about: La partida acaba tras menos rondas.
options:
  rounds:
    about: Cuántas líneas traza cada jugador.
flow:
  choose_order:
    says: En solitario, antes puedes elegir un lápiz para cada ronda.
  last_pencil:
    says: En solitario, un lápiz que sobra solo se usa si aún falta uno para una ronda.
  rounds:
    says: Se [juegan {min(options.rounds, count(pencils))} rondas|juega una ronda]. En una ronda trazas una línea
      con un lápiz.
display:
  panels:
    round:
      text: '{round} de {min(options.rounds, count(pencils))}, turno {turn}, lápiz {line}'
labels:
  rounds: Rondas
