# La traducción es obra de un modelo de lenguaje.
format: 2
name: Byways
about: Los dados dan piezas de carretera y de vía. Cada uno las dibuja en su hoja para unir las salidas del valle.
credits: El proyecto Linework, inspirado en los juegos de dados y lápiz con carreteras y vías, como Railroad Ink.

options:
  rounds: {about: Cuántas veces se tiran los dados.}
  specials: {about: Cuántas piezas especiales puede dibujar cada jugador en una partida.}

board:
  require:
    sheet: {else: "El mapa necesita una hoja, y piezas con carretera y con vía."}
    exits: {else: "El mapa necesita salidas de carretera y de vía, todas en el borde de la hoja y distintas entre sí."}
    dice: {else: "El mapa necesita dados, cada uno con sus caras."}

pieces:
  dice:
    each: {text: "Muestra una de estas piezas: {this.faces}."}

flow:
  rounds:
    says: La partida dura [{options.rounds} rondas|una ronda].
    steps:
      start_round:
        says: En cada ronda vuelves a tener todos los dados por dibujar.
      roll:
        says: Tira los {count(dice)} dados. Valen para todos.
      draw:
        says: Cada uno dibuja en su hoja las piezas que muestran los dados, una vez cada una y en el orden que quiera.

actions:
  draw:
    about: Dibuja la pieza de un dado, girada o reflejada como quieras.
    choose:
      cell:
        says: Una pieza va en una casilla vacía junto a una salida o al final de un trazado.
      layout:
        else: "{layout.tile} no está entre las piezas que puedes dibujar ahora: {on_offer}."
    require:
      edges_match:
        says: Una carretera no puede dar a una vía ni a una salida de vía, ni una vía a una carretera o a su salida.
        else: Una carretera se toparía con una vía en el borde de {cell}.
      continues:
        says: Al menos uno de sus trazados debe continuar una salida u otro trazado.
        else: Así girada, la pieza no continúa nada.
  special:
    about: Dibuja una pieza especial, que no sale en los dados. Cada una se puede dibujar una vez.
    says: "Las piezas especiales son: {specials}."
    require:
      one_a_round:
        says: Puedes dibujar una pieza especial por ronda.
        else: Ya has dibujado una pieza especial en esta ronda.
      some_left:
        says: Puedes dibujar {options.specials} en toda la partida.
        else: Ya has dibujado [tus {options.specials} piezas especiales|tu pieza especial].
  done:
    about: Termina tu ronda.
    require:
      all_dice_drawn:
        says: Debes dibujar todos los dados para los que tengas sitio.
        else: "Aún debes dibujar: {player.dice_left.face}."

scoring:
  network:
    says: >-
      Cada red puntúa según las salidas que une: {network_points[2]} por dos, {network_points[3]} por tres,
      {network_points[4]} por cuatro, y hasta {network_points[12]} por doce. Carretera y vía se unen donde se juntan en
      una casilla, pero no en un puente.
  longest_road:
    says: >-
      Tu carretera más larga da un punto por cada casilla que recorre. No repite ningún tramo, pero puede volver a pasar
      por una casilla, que entonces cuenta otra vez.
  longest_rail:
    says: Tu vía más larga se cuenta igual que tu carretera más larga.
  villages:
    says: Cada pueblo con una pieza da {1}.
  loose_ends:
    says: Cada trazado que queda cortado, salvo en el borde de la hoja, resta {1}.

result:
  says:
    fewest_loose_ends: Gana quien tenga menos cabos sueltos.

texts:
  square_taken: En {cell} ya hay una pieza.
  out_of_reach: Ninguna salida ni trazado lleva a {cell}.
  draw_a_die: "Dibuja una pieza: {player.dice_left.face}."
  draw_a_special: Dibuja una pieza especial, o termina tu ronda.

labels:
  # The score sheet
  network: Red
  joined: Salidas
  longest_road: Carretera más larga
  longest_rail: Vía más larga
  villages: Pueblos
  loose_ends: Cabos sueltos
  fewest_loose_ends: Menos cabos sueltos
  tiles: Piezas
  network_points: Puntos por red
  total: Total
  player: Jugador
  score: Puntuación
  winner: Ganador
  # Options and moves
  rounds: Rondas
  specials: Piezas especiales
  draw: Dibujar
  special: Pieza especial
  done: Terminar
  # The rulebook's tables
  faces: Caras
  # What a map may have
  dice.first: primer dado
  dice.second: segundo dado
  dice.third: tercer dado
  dice.fourth: cuarto dado
  tiles.road: carretera
  tiles.road_bend: carretera en curva
  tiles.road_fork: carretera en T
  tiles.rail: vía
  tiles.rail_bend: vía en curva
  tiles.rail_fork: vía en T
  tiles.bridge: puente
  tiles.halt: apeadero
  tiles.halt_bend: apeadero en curva
  tiles.crossroads: cruce
  tiles.junction: empalme
  tiles.depot: cochera
  tiles.yard: apartadero
  tiles.market: mercado

display:
  layers:
    villages: {label: Pueblo, ascii: p}
    roads: {label: Carretera}
    rails: {label: Vía}
    road_exits: {label: Salida de carretera}
    rail_exits: {label: Salida de vía}
  panels:
    round: {label: Ronda, text: "{round} de {options.rounds}"}
    dice: {label: Por dibujar}
    specials: {label: "Especiales (quedan {options.specials - count(player.specials_used)})"}
  sheet:
    parts:
      round: {label: Ronda}
      specials: {label: Piezas especiales dibujadas}
  moves:
    draw: {touch: {cell: Toca la casilla donde vas a dibujar.}}
    special:
      asks: ¿Gastar una pieza especial?
      touch: {cell: Toca la casilla donde vas a dibujar.}
  words:
    {done: terminar, cell: casilla, layout: pieza, dice: dados, tiles: piezas, road: carretera, rail: vía, bend: curva,
     fork: bifurcación, bridge: puente, halt: apeadero, crossroads: cruce, junction: empalme, depot: cochera,
     yard: apartadero, market: mercado}
  tips:
    start: {text: "Empieza en una salida. De un coche sale una carretera, y de un tren, una vía."}
    halts: {text: Un apeadero une carretera y vía. Las redes grandes son las que más puntúan.}
    ends: {text: Cada trazado que queda cortado resta un punto. En el borde de la hoja no resta.}

phrases:
  cells: {words: las casillas, one: la casilla}
  links: {words: los tramos, one: el tramo}
  points: {words: los extremos de trazado, one: el extremo de trazado}
  dice: {words: los dados, one: el dado}
  tiles: {words: las piezas, one: la pieza}
  layouts: {words: las formas de poner una pieza, one: la forma de ponerla}
  map.rim: los extremos de trazado en el borde de la hoja
  map.road_exits: las salidas de carretera
  map.rail_exits: las salidas de vía
  map.villages: los pueblos
  tiles.layouts: las formas de girar o reflejar {it}
  layouts.tile: la pieza de {it}
  layouts.road: los tramos de carretera de {it}
  layouts.rail: los tramos de vía de {it}
  cell: la casilla
  layout: la pieza tal como queda

  round: {words: el número de la ronda, means: Las rondas se cuentan desde la primera.}
  dice.faces: las caras de {it}
  dice.face: {words: "la pieza que muestra {it}", means: La que ha salido en esta ronda.}
  players.filled: {words: "las casillas ocupadas de {it}", yours: tus casillas ocupadas, means: Las que tienen una pieza.}
  players.roads: {words: "las carreteras de {it}", yours: tus carreteras, means: Los tramos de carretera de la hoja.}
  players.rails: {words: "las vías de {it}", yours: tus vías, means: Los tramos de vía de la hoja.}
  players.road_ends: {words: "los extremos de carretera de {it}", yours: tus extremos de carretera, means: Los lados que toca una carretera.}
  players.rail_ends: {words: "los extremos de vía de {it}", yours: tus extremos de vía, means: Los lados que toca una vía.}
  players.dice_left:
    words: los dados que le quedan a {it}
    yours: los dados que te quedan por dibujar
    means: Cada dado se dibuja una vez por ronda.
  players.specials_used:
    words: las piezas especiales dibujadas por {it}
    yours: las piezas especiales que has dibujado
    means: Cuentan las de toda la partida.
  players.special_round:
    words: la ronda de la última pieza especial de {it}
    yours: la ronda de tu última pieza especial
    means: Vale 0 hasta que se dibuja una pieza especial.

  exits: las salidas
  specials: las piezas especiales
  tracks: tus trazados
  joined_to: las salidas unidas a {it}
  loose_ends: tus cabos sueltos
  squares_along:
    words: el número de casillas del recorrido más largo por {it}
    means: Un recorrido puede cruzarse a sí mismo, pero no repetir un tramo.
  on_offer: las piezas disponibles
  road: los tramos de carretera de la pieza
  rail: los tramos de vía de la pieza

guide:
  steps:
    exits:
      text: >-
        El valle tiene {count(exits)} salidas. En cada ronda los dados te dan piezas, que dibujas para unir las salidas
        entre sí.
    first_tile:
      text: >-
        Una pieza debe continuar una salida o un trazado. En la casilla iluminada, dibuja la carretera en curva, de la
        salida de arriba hacia la derecha.
    turning:
      text: >-
        Puedes girar una pieza como quieras. Sigue con la carretera en T, de modo que vaya a la izquierda, a la derecha
        y hacia abajo.
    rail:
      text: >-
        Una carretera no puede dar a una vía. La salida junto a la casilla iluminada es de vía, así que dibuja allí la
        vía recta.
    halt:
      text: >-
        Debes dibujar todos los dados que tengan sitio. El último es un apeadero, donde la vía pasa a ser carretera.
        Ponlo al final de tu vía.
    special:
      text: >-
        Puedes añadir una pieza especial por ronda, y {options.specials} por partida. Dibuja aquí el mercado, con la vía
        arriba, para unir carretera y vía.
    network:
      text: >-
        Dos salidas unidas forman una red, que da {network_points[2]}. Ya se han tirado los dados de la siguiente ronda.
    third_exit:
      text: >-
        Con una tercera salida da {network_points[3]}. Te hemos dibujado una T. Únela a la salida de arriba con la
        carretera en curva.
    village:
      text: >-
        Un pueblo con una pieza da {1}. Dibuja la otra T en este, de modo que vaya hacia arriba, a la derecha y hacia
        abajo.
    loose_ends:
      text: >-
        Cada trazado que siga cortado al acabar la partida resta {1}. Te quedan {count(loose_ends)} por rematar.
    farewell:
      text: >-
        Tras [{options.rounds} rondas|una ronda] también puntúan tu carretera y tu vía más largas. Ya puedes jugar tu
        propia partida.
