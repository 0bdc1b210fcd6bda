# yaml-language-server: $schema=../../../schemas/variant.json
# Las frases del reglamento. La traducción es obra de un modelo de lenguaje.
format: 2

pieces:
  objectives:
    interchanges:
      text: Ten al menos [{8} estaciones que estén|una estación que esté] en {2} o más de tus líneas.
    districts:
      text: Ten una estación en cada uno de los {count(map.districts)} distritos.
    tourist_sites:
      text: Llega a los {count(map.tourist_sites)} lugares turísticos.
    central_district:
      text: Llega a las {count(map.centre)} estaciones del distrito central.
    thames:
      text: Traza al menos [{6} tramos|un tramo] bajo el río.

flow:
  deal_objectives:
    says: Descubre dos objetivos al azar. Cualquiera puede cumplirlos.
  deal_powers:
    says: Da a cada lápiz un poder al azar. Va con el lápiz y se usa una vez por ronda.
  seat_pencils:
    says: >-
      Con varios jugadores, cada uno toma una hoja y un lápiz distinto. Tras cada ronda los lápices pasan un puesto a la
      izquierda, y los que sobran esperan entre los jugadores.
  choose_order:
    says: En solitario, puedes elegir antes el orden de tus lápices.
    steps:
      choose:
        says: Indica el lápiz de la ronda siguiente, o pasa para mantener el orden del mapa.
  last_pencil:
    says: En solitario, el lápiz que queda hace la última ronda.
  rounds:
    says: Se juegan {count(pencils)} rondas. En cada una trazas una línea con un lápiz.
    steps:
      start_round:
        says: El siguiente jugador pasa a ser el revisor y baraja las {count(cards)} cartas.
      take_pencils:
        says: Toma tu lápiz de esta ronda. Su línea empieza en la estación de salida de su color.
      turns:
        says: >-
          Se juegan turnos hasta que salen las {count(c for c in cards if c.underground)} cartas subterráneas. La última
          se juega y termina la ronda.
        steps:
          flip:
            says: >-
              El revisor voltea una carta. Si es el Desvío, voltea también la siguiente: el tramo puede empezar entonces
              en cualquier estación de la línea, salvo en [los {2} primeros turnos|el primer turno] de la ronda.
          draw:
            says: Todos a la vez trazan un tramo en su propia hoja, o pasan.
      circle:
        says: Quien tenga el poder Círculo puede rodear ahora una estación de su línea.
      show_scores:
        says: Puntúa la línea.

actions:
  pencil:
    choose:
      chosen:
        says: Cada lápiz tiene una sola ronda.
  draw:
    says: >-
      Sigue una línea de puntos de una estación a la siguiente, y la estación a la que llega pasa a ser un extremo de la
      línea.
    require:
      from_an_end:
        says: >-
          Empieza en un extremo de la línea o, con el Desvío, en cualquiera de sus estaciones. La estación de salida
          sigue siendo un extremo hasta que sale de ella un segundo tramo.
      matches_card:
        says: >-
          Acaba en una estación con el símbolo de la carta. Un comodín vale para cualquier estación, y una estación con
          ? vale para cualquier carta.
      new_station:
        says: No puede volver a una estación de la misma línea. Líneas distintas sí pueden compartir una estación.
      not_drawn:
        says: No puede ir por donde ya has trazado, con ningún color.
      no_crossing:
        says: No puede cruzar ninguno de tus tramos, salvo en una estación.
  double:
    says: También va al símbolo de la carta. Tras un comodín, va al mismo símbolo que el primero.
  joker:
    says: El tramo puede acabar en cualquier símbolo.
    require:
      has_power:
        says: Tu lápiz debe tener este poder, aún sin usar.
  switch:
    says: El tramo puede empezar en cualquier estación de la línea.
    require:
      has_power:
        says: Tu lápiz debe tener este poder, aún sin usar.
      not_too_early:
        says: No se puede usar en [los {2} primeros turnos|el primer turno] de la ronda.
  circle:
    choose:
      station:
        says: La estación debe estar en la línea de esta ronda.

triggers:
  offer_double:
    says: Con el poder Doble sin usar, puedes trazar después un segundo tramo.

scoring:
  line:
    says:
      total: Cada línea puntúa sus distritos por su máximo de estaciones en un distrito, y suma el río.
      districts: Cuenta los distritos en los que la línea tiene una estación.
      busiest: >-
        Cuenta sus estaciones en el distrito donde tiene más.{' Una estación rodeada suma 1.' if options.powers else ''}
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
  objective:
    says: Da {10} si tus líneas lo cumplen entre todas al final.

result:
  says:
    best_line: Gana quien tenga la mejor línea.
  rating:
    says: En solitario, resta {10} si usaste los objetivos y {10} si usaste los poderes, y busca el resultado.
