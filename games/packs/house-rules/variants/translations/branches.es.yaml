format: 2
name: Ramales en cualquier momento
about: Todas las cartas funcionan como si vinieran con el Desvío.
actions:
  draw:
    require:
      from_an_end:
        says: Empieza en cualquier estación de la línea.
