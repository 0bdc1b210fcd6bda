format: 2
name: Un altro mazzo
about: Entra un secondo jolly di superficie, ed esce il cerchio di superficie.
pieces:
  cards:
    second_joker:
      name: 'Superficie: secondo jolly'
