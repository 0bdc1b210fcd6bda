format: 2
name: De punta a punta
about: Un sexto objetivo pide una línea que vaya del borde oeste del mapa al borde este.
pieces:
  objectives:
    crosstown:
      name: Una línea de oeste a este
      text: Ten una línea con una estación en la columna más al oeste y otra en la más al este.
phrases:
  west_edge: las estaciones del borde oeste
  east_edge: las estaciones del borde este
