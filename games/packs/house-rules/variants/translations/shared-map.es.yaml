format: 2
name: Un mapa para todos
about: Los jugadores trazan por turnos, y no pueden cruzar ni repetir los tramos de los demás.
flow:
  rounds:
    steps:
      turns:
        steps:
          draw:
            says: Empezando por el revisor, cada jugador traza un tramo por turno, o pasa.
actions:
  draw:
    require:
      not_drawn:
        says: No puede ir por donde alguien ya ha trazado.
        else: '{section} ya está trazado.'
      no_crossing:
        says: No puede cruzar los tramos de nadie, salvo en una estación.
        else: '{section} cruzaría {section.crossing & players.drawn}.'
