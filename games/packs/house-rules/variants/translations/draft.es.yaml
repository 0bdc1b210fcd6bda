format: 2
name: Cartas a elegir
about: Hay varias cartas boca arriba, y los jugadores eligen por turnos la que usan todos.
options:
  face_up:
    about: Entre cuántas cartas se elige.
flow:
  rounds:
    steps:
      start_round:
        says: El siguiente jugador pasa a ser el revisor y baraja las {count(cards)} cartas.
      turns:
        says: Se juegan turnos hasta que se han elegido todas las cartas subterráneas.
        steps:
          flip:
            says: Descubre cartas hasta que haya {options.face_up} boca arriba.
          pick:
            says: El revisor elige la carta de este turno.
prompts:
  pick: 'Elige la carta de todos: {market}.'
actions:
  pick:
    about: Elige la carta que usan todos.
    says: El Desvío es un comodín que permite hacer un ramal.
    choose:
      picked:
        says: Debe estar boca arriba.
triggers:
  next:
    says: Después, el siguiente jugador pasa a ser el revisor.
phrases:
  market: las cartas boca arriba
  picked: la carta elegida
labels:
  face_up: Cartas boca arriba
  pick: Elegir
