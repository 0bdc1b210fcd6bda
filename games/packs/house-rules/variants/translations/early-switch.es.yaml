format: 2
name: Desvío temprano
about: El Desvío funciona desde el primer turno de la ronda.
flow:
  rounds:
    steps:
      turns:
        steps:
          flip:
            says: 'El revisor voltea una carta. Si es el Desvío, voltea también la siguiente: el tramo puede empezar
              entonces en cualquier estación de la línea.'
