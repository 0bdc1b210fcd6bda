format: 2
name: Partida corta
about: La partida acaba tras menos rondas.
options:
  rounds:
    about: Cuántas líneas traza cada jugador.
flow:
  rounds:
    says: Se [juegan {min(options.rounds, count(pencils))} rondas|juega una ronda]. En una ronda trazas una línea
      con un lápiz.
display:
  panels:
    round:
      text: '{round} de {min(options.rounds, count(pencils))}, turno {turn}, lápiz {line}'
labels:
  rounds: Rondas
