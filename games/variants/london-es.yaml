# yaml-language-server: $schema=../../schemas/variant.json
format: 2
extends: london
name: Londres
language: es
include: [london-es/rulebook.yaml, london-es/phrases.yaml]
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
    cards_match: {else: "Ninguna estación tiene el símbolo {symbol}, así que sus cartas no sirven."}
    objectives_possible: {else: "El objetivo «{objective}» no se puede cumplir en este mapa."}

pieces:
  cards:
    underground: {name: "Subterránea: {symbol}"}
    underground_joker: {name: "Subterránea: comodín"}
    street: {name: "Calle: {symbol}"}
    street_joker: {name: "Calle: comodín"}
    switch: {name: Desvío}
  objectives:
    interchanges: {name: "[{Ocho} transbordos|Un transbordo]"}
    districts: {name: Todos los distritos}
    tourist_sites: {name: Todos los lugares turísticos}
    central_district: {name: Todo el distrito central}
    thames: {name: "[{Seis} tramos|Un tramo] bajo el río"}
  powers:
    double: {name: Doble, text: Traza un segundo tramo hasta el mismo símbolo.}
    joker: {name: Comodín, text: Usa la carta como un comodín.}
    switch: {name: Desvío, text: Empieza en cualquier estación de la línea.}
    circle: {name: Círculo, text: Una estación cuenta doble en su distrito.}

prompts:
  order: Elige el lápiz de la ronda {count(player.order) + 1}, o pasa para mantener el orden.
  turn: Traza un tramo con el lápiz {line}, o pasa.
  second: Traza un segundo tramo con el poder Doble, o pasa para conservarlo.
  circle: Rodea una estación de la línea del lápiz {line}, o pasa.

actions:
  pencil:
    about: Elige el siguiente lápiz de una partida en solitario.
    choose:
      chosen: {else: "El lápiz {chosen} ya tiene su ronda."}
  keep_order: {about: Toma los lápices restantes en el orden del mapa.}
  draw:
    about: Traza un tramo.
    require:
      from_an_end:
        else: "{section.from} no es {texts.a_station if branching else texts.an_end} de la línea del lápiz {line}."
      matches_card: {else: "{section.to} tiene el símbolo {section.to.symbol}, y la carta pide {wanted}."}
      new_station: {else: "{section.to} ya está en la línea del lápiz {line}."}
      not_drawn: {else: "{section} ya está trazado."}
      no_crossing: {else: "{section} cruzaría {section.crossing & player.drawn}."}
  double: {about: Traza un segundo tramo con el poder Doble.}
  joker:
    about: Traza con el poder Comodín.
    require:
      has_power: {else: Este lápiz no tiene el poder Comodín disponible.}
  switch:
    about: Traza con el poder Desvío.
    require:
      has_power: {else: Este lápiz no tiene el poder Desvío disponible.}
      not_too_early: {else: "Un desvío no hace nada en [los {dos} primeros turnos|el primer turno]."}
  circle:
    about: Rodea una estación con el poder Círculo, justo antes de puntuar la línea.
    choose:
      station: {else: "{station} no está en la línea del lápiz {line}."}
  pass: {about: No traces nada.}

result:
  rating:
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
  # The score sheet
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
  # Options and moves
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
  # The map's things
  symbols.circle: círculo
  symbols.triangle: triángulo
  symbols.square: cuadrado
  symbols.pentagon: pentágono
  pencils.green: verde
  pencils.pink: rosa
  pencils.purple: morado
  pencils.blue: azul

display:
  sheet:
    parts: {powers: {label: Poder usado}}
  layers:
    river: {label: Bajo el río}
    tourist_sites: {label: Lugar turístico}
    circled: {label: Rodeada}
  panels:
    round: {label: Ronda, text: "{round} de {count(pencils)}, turno {turn}, lápiz {line}"}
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
  moves:
    joker: {asks: "¿Gastar el poder Comodín de esta ronda?"}
    switch: {asks: "¿Gastar el poder Desvío de esta ronda?"}
    double: {asks: "¿Gastar el poder Doble de esta ronda?"}
  words:
    {pass: pasar, pencil: lápiz, joker: comodín, switch: desvío, circle: rodear, section: tramo, station: estación,
     chosen: color, green: verde, pink: rosa, purple: morado, blue: azul,
     cards: cartas, pencils: lápices, london: Londres}
  tips:
    rounds: {text: "Trazas {count(pencils)} líneas, una por ronda, cada una con su lápiz. Vale cualquier orden."}
    first_section:
      text: La línea del lápiz {line} sale de {line.pencil.departure}. Traza hasta una estación con el símbolo de la carta. Un comodín vale por todos.
    ends: {text: "Una línea crece por sus extremos, ahora {line.ends}. No puede cruzar un tramo ni volver a una estación suya."}
    line_score: {text: "Una línea puntúa los distritos que visita por sus estaciones en el más lleno. Extiéndete, y llena uno."}
    round_end: {text: "La ronda acaba con la última carta subterránea. Faltan {count(c for c in deck if c.underground)}."}
    switch: {text: "El Desvío deja empezar este tramo en cualquier estación de la línea, para hacer un ramal."}
    river: {text: "Un tramo bajo el río da [{2} puntos|un punto] a su línea. Señala una jugada para ver cuánto puntuaría."}
    tourist_sites: {text: Las estaciones con anillo son lugares turísticos. Cada línea que para en uno suma una visita.}
    objectives: {text: "Los objetivos cuentan todas tus líneas juntas, y solo puntúan si se cumplen del todo."}
    power: {text: "El poder de este lápiz, {line.pencil.power}, sirve una vez por ronda. {line.pencil.power.text}"}
    interchanges:
      text: >-
        Una estación en [{dos @ on_lines(2)} o más|una o más] de tus líneas es un transbordo. Vale {2} si está en
        exactamente [{dos @ on_lines(2)} líneas|una línea].
