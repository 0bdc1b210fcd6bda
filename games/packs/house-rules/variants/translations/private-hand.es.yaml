format: 2
name: Mano propia
about: No se voltea nada. Tienes cartas de un mazo propio, y juegas una con cada tramo.
options:
  hand_size:
    about: Cuántas cartas tienes en la mano.
  hand_turns:
    about: Cuántos turnos tiene una ronda.
flow:
  rounds:
    steps:
      take_pencils:
        says: Toma tu lápiz de esta ronda y baraja un mazo entero para ti. La línea empieza en la estación de salida
          de su color.
      turns:
        says: Se juegan {options.hand_turns} turnos.
        steps:
          flip:
            says: Roba de tu mazo hasta tener [{options.hand_size} cartas|una carta].
actions:
  draw:
    choose:
      play:
        says: Juega una carta de tu mano. El Desvío es un comodín que permite hacer un ramal.
    require:
      from_an_end:
        says: Empieza en un extremo de la línea, salvo que pueda hacer un ramal.
      matches_card:
        says: Acaba en una estación que vale para la carta jugada.
triggers:
  discard:
    says: Descarta la carta.
display:
  panels:
    hand:
      label: Mano
phrases:
  play: la carta jugada
  players.own: el mazo de {it}
  players.hand: la mano de {it}
labels:
  hand_size: Cartas en la mano
  hand_turns: Turnos por ronda
