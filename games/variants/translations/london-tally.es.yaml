format: 2
name: Recuento de Londres
about: Puntúa una hoja de papel terminada solo por sus líneas, sin las cartas.
flow:
  seat_pencils: {says: Toma los lápices en el orden del mapa.}
  rounds:
    steps:
      start_round: {says: No se usan cartas.}
      copy: {says: "Copia de tu hoja los tramos de la línea, y pasa cuando esté entera."}
actions:
  copy:
    says: Copia un tramo de tu hoja. Puede empezar en cualquier estación de la línea y acabar en cualquier símbolo.
labels:
  turns: Turnos
  copy: Copiar
