# La traducción es obra de un modelo de lenguaje.
format: 2
name: "Next Station: Londres"
about: Voltea una carta y traza un tramo. En cada ronda harás una línea de metro en tu propia hoja.
credits: Un juego de Matthew Dunstan, publicado por Blue Orange Games (2022). Esta versión no es oficial.

options:
  objectives: {about: Los objetivos comunes dan puntos a quien los cumple.}
  powers: {about: Cada lápiz tiene un poder que se usa una vez por ronda.}
  tourist_sites: {about: Las visitas a lugares turísticos puntúan.}

board:
  require:
    symbols: {else: El mapa necesita estaciones con símbolos que coincidan con las cartas.}
    districts: {else: El mapa necesita distritos.}
    enough_pencils: {else: "El mapa necesita un lápiz por jugador, y tiene {count(pencils)}."}
    departures: {else: "El lápiz {pencil} necesita una estación de salida."}
  warn:
    within_reach: {else: "Ninguna línea puede llegar a {station}."}
    in_a_district: {else: "{station} no está en ningún distrito."}
    cards_match:
      else: Ninguna estación tiene el símbolo {symbol}, así que sus cartas no sirven.
    objectives_possible: {else: "El objetivo «{objective}» no se puede cumplir en este mapa."}

pieces:
  cards:
    underground: {name: "Subterránea: {symbol}"}
    underground_joker: {name: "Subterránea: comodín"}
    street: {name: "Calle: {symbol}"}
    street_joker: {name: "Calle: comodín"}
    switch: {name: Desvío}
  objectives:
    interchanges:
      name: "[{Ocho} transbordos|Un transbordo]"
      text: Ten al menos [{8} estaciones que estén|una estación que esté] en {2} o más de tus líneas.
    districts:
      name: Todos los distritos
      text: Ten una estación en cada uno de los {count(map.districts)} distritos.
    tourist_sites:
      name: Todos los lugares turísticos
      text: Llega a los {count(map.tourist_sites)} lugares turísticos.
    central_district:
      name: Todo el distrito central
      text: Llega a las {count(map.centre)} estaciones del distrito central.
    thames:
      name: "[{Seis} tramos|Un tramo] bajo el río"
      text: Traza al menos [{6} tramos|un tramo] bajo el río.
  powers:
    double: {name: Doble, text: Traza un segundo tramo hasta el mismo símbolo.}
    joker: {name: Comodín, text: Usa la carta como un comodín.}
    switch: {name: Desvío, text: Empieza en cualquier estación de la línea.}
    circle: {name: Círculo, text: Una estación cuenta doble en su distrito.}

flow:
  deal_objectives: {says: Descubre dos objetivos al azar. Cualquiera puede cumplirlos.}
  deal_powers:
    says: Da a cada lápiz un poder al azar. Va con el lápiz y se usa una vez por ronda.
  seat_pencils:
    says: Con varios jugadores, cada uno toma una hoja y un lápiz distinto. Tras cada ronda los lápices pasan un puesto a la izquierda, y los que sobran esperan entre los jugadores.
  choose_order:
    says: En solitario, puedes elegir antes el orden de tus lápices.
    steps:
      choose:
        says: Indica el lápiz de la ronda siguiente, o pasa para mantener el orden del mapa.
  last_pencil: {says: "En solitario, el lápiz que queda hace la última ronda."}
  rounds:
    says: Se juegan {count(pencils)} rondas. En cada una trazas una línea con un lápiz.
    steps:
      start_round:
        says: El siguiente jugador pasa a ser el revisor y baraja las {count(cards)} cartas.
      take_pencils:
        says: Toma tu lápiz de esta ronda. Su línea empieza en la estación de salida de su color.
      turns:
        says: Se juegan turnos hasta que salen las {count(c for c in cards if c.underground)} cartas subterráneas. La última se juega y termina la ronda.
        steps:
          flip:
            says: "El revisor voltea una carta. Si es el Desvío, voltea también la siguiente: el tramo puede empezar entonces en cualquier estación de la línea, salvo en [los {2} primeros turnos|el primer turno] de la ronda."
          draw: {says: "Todos a la vez trazan un tramo en su propia hoja, o pasan."}
      circle:
        says: Quien tenga el poder Círculo puede rodear ahora una estación de su línea.
      show_scores: {says: Puntúa la línea.}

prompts:
  order: Elige el lápiz de la ronda {count(player.order) + 1}, o pasa para mantener el orden.
  turn: Traza un tramo con el lápiz {line}, o pasa.
  second: Traza un segundo tramo con el poder Doble, o pasa para conservarlo.
  circle: Rodea una estación de la línea del lápiz {line}, o pasa.

actions:
  pencil:
    about: Elige el siguiente lápiz de una partida en solitario.
    choose:
      chosen:
        says: Cada lápiz tiene una sola ronda.
        else: El lápiz {chosen} ya tiene su ronda.
  keep_order: {about: Toma los lápices restantes en el orden del mapa.}
  draw:
    about: Traza un tramo.
    says: Sigue una línea de puntos de una estación a la siguiente, y la estación a la que llega pasa a ser un extremo de la línea.
    require:
      from_an_end:
        says: Empieza en un extremo de la línea o, con el Desvío, en cualquiera de sus estaciones. La estación de salida sigue siendo un extremo hasta que sale de ella un segundo tramo.
        else: "{section.from} no es {texts.a_station if branching else texts.an_end} de la línea del lápiz {line}."
      matches_card:
        says: Acaba en una estación con el símbolo de la carta. Un comodín vale para cualquier estación, y una estación con ? vale para cualquier carta.
        else: "{section.to} tiene el símbolo {section.to.symbol}, y la carta pide {wanted}."
      new_station:
        says: No puede volver a una estación de la misma línea. Líneas distintas sí pueden compartir una estación.
        else: "{section.to} ya está en la línea del lápiz {line}."
      not_drawn:
        says: No puede ir por donde ya has trazado, con ningún color.
        else: "{section} ya está trazado."
      no_crossing:
        says: No puede cruzar ninguno de tus tramos, salvo en una estación.
        else: "{section} cruzaría {section.crossing & player.drawn}."
  double:
    about: Traza un segundo tramo con el poder Doble.
    says: También va al símbolo de la carta. Tras un comodín, va al mismo símbolo que el primero.
  joker:
    about: Traza con el poder Comodín.
    says: El tramo puede acabar en cualquier símbolo.
    require:
      has_power:
        says: Tu lápiz debe tener este poder, aún sin usar.
        else: Este lápiz no tiene el poder Comodín disponible.
  switch:
    about: Traza con el poder Desvío.
    says: El tramo puede empezar en cualquier estación de la línea.
    require:
      has_power:
        says: Tu lápiz debe tener este poder, aún sin usar.
        else: Este lápiz no tiene el poder Desvío disponible.
      not_too_early:
        says: No se puede usar en [los {2} primeros turnos|el primer turno] de la ronda.
        else: Un desvío no hace nada en [los {dos} primeros turnos|el primer turno].
  circle:
    about: Rodea una estación con el poder Círculo, justo antes de puntuar la línea.
    choose:
      station:
        says: La estación debe estar en la línea de esta ronda.
        else: "{station} no está en la línea del lápiz {line}."
  pass: {about: No traces nada.}

triggers:
  offer_double: {says: "Con el poder Doble sin usar, puedes trazar después un segundo tramo."}

scoring:
  line:
    says:
      total: Cada línea puntúa sus distritos por su máximo de estaciones en un distrito, y suma el río.
      districts: Cuenta los distritos en los que la línea tiene una estación.
      busiest: Cuenta sus estaciones en el distrito donde tiene más.{' Una estación rodeada suma 1.' if options.powers else ''}
      river: Cada tramo suyo bajo el río da {2}.
  tourist_sites:
    says:
      total: "Partiendo de ninguna visita, cada una te hace avanzar por esta escala de puntos: {tourist_track}."
      visits: Un lugar turístico cuenta una vez por cada línea tuya que para en él.
  interchanges:
    says:
      two_lines: Anota {2} por cada estación que esté en exactamente {2} de tus líneas.
      three_lines: Anota {5} por cada estación en exactamente {3}.
      four_lines: Anota {9} por cada estación en {4} o más.
  objective: {says: "Da {10} si tus líneas lo cumplen entre todas al final."}

result:
  says: {best_line: Gana quien tenga la mejor línea.}
  rating:
    says: En solitario, resta {10} si usaste los objetivos y {10} si usaste los poderes, y busca el resultado.
    bands:
      first: {text: Circulan autobuses de sustitución.}
      second: {text: Los trenes acaban llegando.}
      third: {text: Buen servicio en casi todas las líneas.}
      fourth: {text: Los viajeros han dejado de quejarse.}
      fifth: {text: Otras ciudades copian tu plano.}
      sixth: {text: Le pondrán tu nombre a una estación.}

texts:
  an_end: un extremo
  a_station: una estación
  with_switch: " + Desvío"
  used: " (usado)"
  progress: ": {progress_of(objective.met)} de {goal_of(objective.met)}"
  copy_a_line: Escribe la línea del lápiz {line} desde su salida, tramo a tramo o como lista de estaciones. Pasa cuando esté entera.

labels:
  line: Línea
  districts: Distritos
  busiest: Máximo en un distrito
  river: Río
  tourist_sites: Lugares turísticos
  visits: Visitas
  interchanges: Transbordos
  two_lines: En [{dos @ on_lines(2)} líneas|una línea]
  three_lines: En [{tres @ on_lines(3)} líneas|una línea]
  four_lines: En [{cuatro @ on_lines(4)} líneas|una línea]
  objective: Objetivo
  deck: Mazo
  spare_objectives: Objetivo
  spare_powers: Poder
  best_line: Mejor línea
  total: Total
  player: Jugador
  score: Puntuación
  winner: Ganador
  objectives: Objetivos
  powers: Poderes
  pencil: Lápiz
  keep_order: Mantener el orden
  draw: Trazar
  double: Doble
  joker: Comodín
  switch: Desvío
  circle: Rodear
  pass: Pasar
  departure: Salida
  tourist_track: Puntos por visitas
  underground: Subterránea
  symbol: Símbolo
  met: Se cumple
  borders.river: río
  symbols.circle: círculo
  symbols.triangle: triángulo
  symbols.square: cuadrado
  symbols.pentagon: pentágono
  symbols.diamond: rombo
  symbols.hexagon: hexágono
  symbols.star: estrella
  symbols.cross: cruz
  pencils.green: verde
  pencils.pink: rosa
  pencils.purple: morado
  pencils.blue: azul
  pencils.red: rojo
  pencils.yellow: amarillo
  pencils.orange: naranja
  pencils.brown: marrón

display:
  layers:
    river: {label: Bajo el río}
    tourist_sites: {label: Lugar turístico}
    circled: {label: Rodeada}
  panels:
    round:
      label: Ronda
      text: "{round} de {count(pencils)}, turno {turn}, lápiz {line}"
    controller: {label: Revisor}
    card: {label: Carta}
    underground_left: {label: Quedan subterráneas}
    others_left: {label: Quedan otras cartas}
    objectives: {label: Objetivos}
    tourist_track:
      label: Visitas turísticas
      text: "{score_part(player, tourist_sites, visits)}, otra {texts.next_visit}"
    power: {label: Poder}
    powers: {label: Poderes}
  sheet:
    parts:
      powers: {label: Poder usado}
  moves:
    joker: {asks: "¿Gastar el poder Comodín de esta ronda?"}
    switch: {asks: "¿Gastar el poder Desvío de esta ronda?"}
    double: {asks: "¿Gastar el poder Doble de esta ronda?"}
  words:
    pass: pasar
    pencil: lápiz
    joker: comodín
    switch: desvío
    circle: rodear
    section: tramo
    station: estación
    chosen: color
    green: verde
    pink: rosa
    purple: morado
    blue: azul
    red: rojo
    yellow: amarillo
    orange: naranja
    brown: marrón
    cards: cartas
    pencils: lápices
  tips:
    rounds:
      text: Trazas {count(pencils)} líneas, una por ronda, cada una con su lápiz. Vale cualquier orden.
    first_section:
      text: La línea del lápiz {line} sale de {line.pencil.departure}. Traza hasta una estación con el símbolo de la carta. Un comodín vale por todos.
    ends:
      text: Una línea crece por sus extremos, ahora {line.ends}. No puede cruzar un tramo ni volver a una estación suya.
    line_score:
      text: Una línea puntúa los distritos que visita por sus estaciones en el más lleno. Extiéndete, y llena uno.
    round_end:
      text: La ronda acaba con la última carta subterránea. Faltan {count(c for c in deck if c.underground)}.
    switch:
      text: El Desvío deja empezar este tramo en cualquier estación de la línea, para hacer un ramal.
    river:
      text: Un tramo bajo el río da [{2} puntos|un punto] a su línea. Señala una jugada para ver cuánto puntuaría.
    tourist_sites:
      text: Las estaciones con anillo son lugares turísticos. Cada línea que para en uno suma una visita.
    objectives:
      text: Los objetivos cuentan todas tus líneas juntas, y solo puntúan si se cumplen del todo.
    power:
      text: El poder de este lápiz, {line.pencil.power}, sirve una vez por ronda. {line.pencil.power.text}
    interchanges:
      text: Una estación en [{dos @ on_lines(2)} o más|una o más] de tus líneas es un transbordo. Vale {2} si está en exactamente [{dos @ on_lines(2)} líneas|una línea].

phrases:
  points: {words: las estaciones, one: la estación}
  links: {words: los tramos, one: el tramo}
  cards: {words: las cartas, one: la carta}
  pencils: {words: los lápices, one: el lápiz}
  lines: {words: las líneas, one: la línea}
  objectives: {words: los objetivos, one: el objetivo}
  powers: {words: los poderes, one: el poder}
  districts: {words: los distritos, one: el distrito}
  map.river: los tramos bajo el río
  map.districts: los distritos
  map.tourist_sites: los lugares turísticos
  map.centre: las estaciones del distrito central
  districts.points: las estaciones de {it}
  chosen: la línea siguiente
  section: el tramo
  station: la estación
  round:
    words: el número de la ronda
    means: Las rondas se cuentan desde la primera.
  turn:
    words: el número del turno
    means: Los turnos se cuentan de nuevo en cada ronda.
  controller: {words: el revisor, means: Quien voltea las cartas.}
  deck:
    words: las cartas que quedan en el mazo
    means: Las que no han salido en esta ronda.
  card: {words: la carta del turno, means: La última carta volteada.}
  goals: {words: los objetivos comunes, means: Los que se descubrieron al empezar.}
  spare_objectives: los objetivos sobrantes
  spare_powers: los poderes sobrantes
  switched:
    words: el Desvío está en vigor
    not: el Desvío no está en vigor
    means: Ha salido en este turno y vale.
  players.line:
    words: la línea actual de {it}
    yours: tu línea actual
    means: La que se traza en esta ronda.
  players.order:
    words: las líneas ordenadas por {it}
    yours: las líneas que has ordenado
    means: Aquellas cuyo lápiz ya tiene ronda.
  players.drawn:
    words: los tramos trazados por {it}
    yours: los tramos que has trazado
    means: Todos los tramos de la hoja, de cualquier color.
  pencils.departure: la estación de salida de {it}
  pencils.power: {words: "el poder de {it}", means: El que recibió al empezar.}
  lines.owner: el dueño de {it}
  lines.pencil: el lápiz de {it}
  lines.round: {words: "la ronda de {it}", means: El número de la ronda en que se traza.}
  lines.stations:
    words: las estaciones de {it}
    means: Su estación de salida y todas las que ha alcanzado.
  lines.ends:
    words: los extremos de {it}
    means: Las estaciones donde acaba. La de salida lo es hasta que sale de ella un segundo tramo.
  lines.sections: {words: "los tramos de {it}", means: Los que se han trazado para ella.}
  lines.latest: {words: "el último tramo de {it}", means: El último que se trazó para ella.}
  lines.circled:
    words: las estaciones rodeadas de {it}
    means: Las que se rodearon con un poder.
  lines.spent:
    words: "{it} ha usado su poder"
    not: "{it} no ha usado su poder"
    means: El poder de su lápiz se usó en su ronda.
  cards.symbol: el símbolo de {it}
  cards.underground:
    words: "{it} es subterránea"
    not: "{it} no es subterránea"
    those: que son subterráneas
  objectives.met: {words: "{it} se cumple", not: "{it} no se cumple"}
  solo: {words: juegas en solitario, not: hay varios jugadores}
  line: {words: tu línea actual, means: La que trazas en esta ronda.}
  players.lines:
    words: las líneas de {it}
    yours: tus líneas
    means: Cada jugador tiene una línea por lápiz.
  visited: las estaciones que has alcanzado
  on_lines: las estaciones que están en al menos {number} de tus líneas
  holds:
    words: tienes sin usar el poder {power}
    not: no tienes sin usar el poder {power}
  round_over: {words: la ronda ha terminado, not: la ronda no ha terminado}
  switch_works: {words: en este turno vale un desvío, not: en este turno no vale un desvío}
  round_of_arrival:
    words: la ronda en que el lápiz de {it} llega a su dueño
    means: Los lápices pasan al asiento siguiente tras cada ronda, y los sobrantes esperan entre los asientos.
  stations_counted: la cuenta de estaciones en {it}
  branching: {words: la línea puede ramificarse, not: la línea no puede ramificarse}
  wanted: el símbolo pedido

guide:
  steps:
    departure:
      text: >-
        Vas a trazar {count(pencils)} líneas de metro, una por ronda. La primera es la del lápiz {line}, y sale de la
        estación iluminada.
    first_section:
      text: >-
        En cada turno se voltea una carta. Esta muestra un {card.symbol}, así que traza un tramo hasta el {card.symbol}
        iluminado.
    ends:
      text: >-
        Una línea crece por cualquiera de sus extremos. Ahora la carta muestra un {card.symbol}. Sigue desde la estación
        a la que acabas de llegar.
    river:
      text: >-
        Un tramo bajo el río da [{2} puntos|un punto]. Traza el tramo largo que está iluminado.
    switch:
      text: >-
        Con esta carta ha salido el Desvío, así que por una vez puedes sacar un ramal del medio de la línea. La estación
        con ? vale para cualquier carta.
    joker:
      text: >-
        Un comodín vale para cualquier estación. Un tramo nunca puede cruzar otro, así que busca terreno despejado.
    tourist_site:
      text: >-
        Aquí tienes otro comodín. Úsalo para llegar a un lugar turístico, porque esas visitas también puntúan.
    districts:
      text: >-
        Una línea puntúa sus distritos, ahora {score_part(player, line, districts)}, por sus estaciones en el más lleno,
        ahora {score_part(player, line, busiest)}. Añade una estación al más lleno.
    last_card:
      text: >-
        Esta es la última carta subterránea, así que con ella acaba la ronda. Traza un tramo más. En tus partidas,
        puedes pasar siempre que ninguno te convenga.
    interchanges:
      text: >-
        Tienes {score(player)} puntos, y la línea del lápiz {line} sale de aquí. Llévala a estaciones de tu primera
        línea: cada transbordo así da {2}.
    farewell:
      text: >-
        Las demás rondas se juegan igual, en la misma hoja. Ya puedes jugar tu propia partida.
