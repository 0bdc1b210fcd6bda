# La traducción es obra de un modelo de lenguaje.
format: 2
name: Metromania
about: Excava tus líneas en una ciudad común y descubre qué trenes hacen los viajes de prueba.
credits: Un juego de Jean-Michel Maman, publicado por Spiel-ou-Face (2006). Esta versión no es oficial.

options:
  sharp_turns_at_stations: {about: Una línea puede hacer una curva cerrada donde ya hay una estación.}

board:
  require:
    triangles: {else: El mapa necesita casillas triangulares.}
    entrances: {else: "El mapa necesita entradas, todas en el borde."}
    exits: {else: "El mapa necesita salidas, todas en el borde y distintas de las entradas."}
    no_gate_at_a_corner: {else: "{gate} es una esquina del tablero, así que no puede ser entrada ni salida."}
    lake_apart_from_park: {else: El lago y el parque no pueden compartir un vértice.}
  warn:
    enough_entrances: {else: "El mapa tiene {count(map.entrances)} entradas para {count(lines)} líneas."}
    spots_of_each_kind: {else: "Faltan lugares de casa, trabajo u ocio, así que algunos viajes son imposibles."}

pieces:
  companies:
    red: {name: roja}
    blue: {name: azul, glyph: z}
    green: {name: verde, glyph: v}
    yellow: {name: amarilla, glyph: a}
  lines:
    first: {name: "línea {1} de {owner}"}
    second: {name: "línea {2} de {owner}"}
  terrains:
    home: {name: casa, ascii: c}
    work: {name: trabajo, ascii: t}
    leisure: {name: ocio, ascii: o}
    lake: {name: lago}
    park: {name: parque}
  trips:
    lake_park: {name: lago-parque}
  markers:
    A_home: {name: A-casa}
    A_work: {name: A-trabajo}
    B_work: {name: B-trabajo}
    B_leisure: {name: B-ocio}
    C_leisure: {name: C-ocio}
    C_home: {name: C-casa}
    D_home: {name: D-casa}
    D_work: {name: D-trabajo}
    E_work: {name: E-trabajo}
    E_leisure: {name: E-ocio}
    F_leisure: {name: F-ocio}
    F_home: {name: F-casa}
  columns:
    origins: {name: orígenes}
    ends: {name: destinos}
  endings:
    both_lines:
      name: ambas líneas están completas
      text: El jugador ha completado [{2} líneas|una línea].
    last_station:
      name: se ha colocado la última estación
      text: Las {station_supply} estaciones están en el tablero.
    five_lines:
      name: "[{cinco} líneas están completas o bloqueadas|una línea está completa o bloqueada]"
      text: Con {4} jugadores, [{5} líneas están completas o no pueden|una línea está completa o no puede] excavar más.
    all_passed:
      name: todos han pasado
      text: Todos han pasado, uno tras otro.

flow:
  lay_listed_cells:
    says: >-
      Las líneas se excavan entre los puntos de la ciudad, a través de sus casillas triangulares. Las casillas de casa,
      trabajo y ocio se llaman lugares, aunque las cubra un marcador. El lago y el parque no son lugares.
  lay_wedges:
    says: Si el mapa trae sectores, monta la ciudad con ellos.
    steps:
      shuffle:
        says: Baraja los sectores.
      lay:
        says: Pon uno en cada parte del tablero, girado al azar.
  choose_companies:
    says: Por turnos, cada jugador elige una compañía. Cada una excava [{count(lines) / count(players)} líneas|una línea].
  choose_column:
    says: >-
      Dos marcadores con la misma letra son los extremos de un viaje. Con {2} jugadores, el primero toma todos los
      orígenes ({origins.markers}) o todos los destinos ({ends.markers}), y el otro se queda el resto.
  deal_markers:
    says: >-
      Con más de {2} jugadores, reparte los {count(markers)} marcadores a partes iguales. Su tipo es público, y su letra
      es secreta hasta que se colocan.
    require:
      every_kind:
        says: Cada mano tiene marcadores de [{3} tipos|un solo tipo].
        else: Una mano tiene marcadores de [{tres} tipos|un solo tipo].
      no_letter_twice:
        says: Ninguna mano tiene una letra repetida.
        else: Una mano no puede tener una letra repetida.
  build:
    says: Se juega por turnos hasta que acaban las obras.
    steps:
      start_turn:
        says: Se juega en el orden de los asientos.
      turn:
        says: >-
          En tu turno, excava [{tunnels_a_turn} túneles, repartidos como quieras entre tus líneas|un túnel], o bien
          construye una estación.
      end_turn:
        says: Después termina tu turno.
      look_for_the_end:
        says: >-
          Si en el turno se ha dado uno de los finales, los demás jugadores tienen un último turno. Si todos han pasado,
          las obras acaban en el acto.
  run_trips:
    says: Se hacen los {count(trips)} viajes de prueba y se puntúa.

prompts:
  company: Elige una compañía.
  column: Toma los orígenes o los destinos.
  turn: Excava [{tunnels_a_turn} túneles|un túnel], o construye una estación.
  more_digging: Excava el túnel {tunnels_dug + 1} de {tunnels_a_turn}.
  bonus: Pon una estación de premio en la línea completada, o renuncia.

actions:
  company:
    about: Elige una compañía.
    choose:
      company:
        says: Debe ser una que nadie haya elegido.
        else: La compañía {company} ya tiene dueño.
  column: {about: "Con {dos @ flow.choose_column.when} jugadores, toma una columna de marcadores y deja la otra."}
  dig:
    about: Lleva una línea a un punto vecino, ocupando la casilla de la izquierda o la de la derecha.
    says: >-
      Donde ahora dos líneas se junten, se crucen o se separen, aunque sean las tuyas, surge al momento una estación. Si
      solo van en paralelo, no. Anotas {1} por cada lugar que toque la nueva estación.
    choose:
      line:
        says: Cada túnel alarga una de tus líneas.
      marker:
        says: Puede colocar un marcador de tu mano.
        else: No tienes {marker}.
    require:
      first_line_first:
        says: En tu primer turno, excava solo la línea {1}.
        else: En tu primer turno solo puedes excavar la línea {1}.
      unfinished:
        says: Una línea completa no sigue.
        else: La línea {line.rank} está completa.
      not_too_long:
        says: Una línea tiene como mucho [{longest_line} túneles|un túnel].
        else: La línea {line.rank} ya ha usado [sus {longest_line} túneles|su único túnel].
      from_the_head:
        says: Sigue desde su último punto y nunca se ramifica.
        else: La línea {line.rank} sigue desde {line.head}, no desde {tunnel.from}.
      from_an_entrance:
        says: >-
          Una línea empieza en una entrada libre. La línea {2} empieza en un lado lejano a la entrada de tu primera
          línea, si allí queda alguna libre. Los lados lejanos a un lado son los que no lo tocan.
        else: "La línea {line.rank} debe empezar en una de estas entradas: {open_entrances}."
      no_point_twice:
        says: No puede volver a pasar por un punto.
        else: La línea {line.rank} ya ha pasado por {tunnel.to}.
      no_sharp_bend:
        says: >-
          No puede hacer curvas cerradas, de {60}°{', salvo donde ya hay una estación' if
          options.sharp_turns_at_stations else ''}.
        else: La curva en {tunnel.from} es demasiado cerrada.
      rim_only_at_a_far_exit:
        says: Solo puede volver a tocar el borde en una salida libre, en un lado lejano a su entrada.
        else: "{tunnel.to} está en el borde, y no es una salida libre de un lado lejano."
      empty_cell:
        says: En una casilla cabe un solo túnel, así que dos líneas pueden compartir una arista, una por cada lado.
        else: En esa casilla ya hay un túnel.
      no_lake_or_park:
        says: No se excava en el lago ni en el parque.
        else: No se excava en el lago ni en el parque.
      enough_stations:
        says: Un túnel no puede crear más estaciones de las que quedan de las {station_supply}.
        else: Este túnel crea [{count(new_stations)} estaciones|una estación], y en la reserva hay {stations_left}.
      spot_takes_a_marker:
        says: Para excavar en un lugar, debes colocar allí uno de tus marcadores.
        else: Esa casilla es un lugar de {first(t for t in terrains if tunnel.cell in t.cells)}. Indica un marcador de ese tipo.
      marker_fits:
        says: Un marcador solo va en un lugar de su tipo.
        else: "{marker} solo va en un lugar de {marker.kind}."
      markers_apart:
        says: Los dos marcadores de una letra no pueden estar en casillas que compartan un vértice.
        else: "{marker} no puede compartir un vértice con {marker.partner}."
  station:
    about: Construye una estación en una línea tuya sin terminar, entre dos de sus estaciones.
    says: Anotas {1} por cada lugar que la toque.
    require:
      one_left:
        says: Debe quedar alguna de las {station_supply} estaciones.
        else: No quedan estaciones.
      no_station_yet:
        says: En un punto cabe una sola estación, que sirve a todas las líneas que pasan por él.
        else: En {point} ya hay una estación.
      between_two_stations:
        says: Debe estar entre dos estaciones de una línea tuya sin terminar.
        else: "{point} no está entre dos estaciones de una línea tuya sin terminar."
  bonus:
    about: Pon una estación de premio en la línea que acabas de completar.
    require:
      on_the_line:
        says: Puede ir en cualquier punto de esa línea, salvo en su entrada y su salida.
        else: "{point} no está en la línea completada, o es su entrada o su salida."
  decline: {about: Renuncia a la estación de premio.}
  pass:
    about: Pasa, si no puedes excavar ni construir.
    else: Solo puedes pasar si no puedes excavar ni construir.

triggers:
  complete_line:
    says: Una línea que llega a una salida está completa, y puedes poner en ella una estación de premio.
  dig_on:
    says: Sigue hasta haber excavado [{tunnels_a_turn} túneles|un túnel], o hasta que no puedas más.

scoring:
  stations:
    says: Los puntos que anotaste por estaciones durante las obras.
  unfinished:
    says: >-
      Con [{2} líneas completas|una línea completa] no pierdes ninguno de esos puntos. Con {1}, divídelos entre {2},
      redondeando hacia abajo, y pierde el resto. Sin ninguna, los pierdes todos.
    notes:
      halved: {text: "Una sola línea completa: los puntos logrados se quedan en la mitad."}
      zeroed: {text: "Ninguna línea completa: se pierden los puntos logrados."}
  trip:
    says:
      total: Cada viaje sigue la ruta más rápida entre estaciones de los vértices de sus dos casillas.
      fare: >-
        Ir a la siguiente estación de una línea lleva {minutes_a_hop} min, y un transbordo, {minutes_a_change}. Si una
        de las rutas más rápidas usa una línea tuya, cobras {other_trip_fare}, o bien {own_trip_fare} si colocaste un
        marcador del viaje. El viaje del lago al parque paga {lake_park_fare}.
      fine: >-
        Si un viaje es imposible, pierdes {culprit_fine} si tu marcador está sin colocar o no tiene estación. Si ambos
        tienen estación pero ninguna ruta los une, pagan los dos dueños.
    notes:
      route: {text: "{trip.route}; minutos: {trip.route.cost}, transbordos: {trip.route.changes}."}
      impossible: {text: El viaje es imposible.}
      own_trip: {text: "{player} cobra por {rides}, y colocó un marcador del viaje."}
      carried: {text: "{player} cobra por {rides}."}
      unplaced: {text: "Culpa de {player}: {marker} no llegó a colocarse."}
      no_station: {text: "Culpa de {player}: {marker} no tiene estación en ningún vértice."}
      not_joined: {text: "Culpa de {player}: ninguna ruta une los dos marcadores."}

result:
  says:
    complete_lines: Gana quien tenga más líneas completas.

texts:
  station_made: Una estación en {point} da {point.worth} a {player}.
  line_complete: La {line} está completa.
  ending: "Fin de las obras: {ending}."
  trip_runs: "{trip}: {trip.route.cost} min por {trip.route.lines}"
  trip_unplaced: "{trip.unplaced} sin colocar"
  trip_unserved: "{trip.unserved - trip.unplaced} sin estación"
  trip_not_joined: "{trip} sin ruta"
  trip_fines_both: "{trip} sin ruta"
  trip_points: " (para ti {'+' if score(player, trip, trip) > 0 else ''}{score(player, trip, trip)})"
  each: " cada uno"

labels:
  borders.water: agua
  # The score sheet
  stations: Estaciones
  unfinished: Líneas sin terminar
  trip: Viaje
  fare: Cobro
  fine: Multa
  wedges: Sector
  orientations: Giro
  deal_markers: Marcadores
  orientations.orientation1: primera posición
  orientations.orientation2: segunda posición
  orientations.orientation3: tercera posición
  complete_lines: Líneas completas
  total: Total
  player: Jugador
  score: Puntuación
  winner: Ganador
  # Options and moves
  sharp_turns_at_stations: Curvas cerradas en estaciones
  company: Compañía
  column: Columna
  dig: Excavar
  station: Estación
  bonus: Estación de premio
  decline: Renunciar
  pass: Pasar
  # The rulebook's terms
  kind: Tipo
  origin: Origen
  destination: Destino
  start: Inicio
  end: Fin
  rank: Número
  spot: Lugar
  reached: Se da

display:
  layers:
    entrances: {label: Entrada libre}
    exits: {label: Salida libre}
    stations: {label: Estación}
  panels:
    company: {label: Compañía}
    hand: {label: Tus marcadores, their_label: "Marcadores de {player}"}
    other_hands: {label: Otras manos}
    lines:
      label: Tus líneas
      their_label: Líneas de {player}
    stations: {label: Quedan estaciones}
    ending: {label: Últimos turnos}
    trips: {label: "Los viajes, si salieran ahora"}
  sheet:
    parts:
      companies:
        label: Durante las obras
        table: {company: {label: Compañía}, points: {label: Puntos por estaciones}}
  moves:
    dig:
      touch:
        tunnel.from: Toca el extremo de una línea, o una entrada libre.
        tunnel.cell: Toca la casilla que vas a excavar.
        tunnel.to: Toca el vértice al que lleva el túnel.
    bonus: {touch: {point: Toca un punto de esa línea.}}
  words:
    {company: compañía, red: roja, blue: azul, green: verde, yellow: amarilla, take: tomar, column: columna,
     origins: orígenes, ends: destinos, dig: excavar, line: línea, tunnel: túnel, left: izquierda, right: derecha,
     marker: marcador, home: casa, work: trabajo, leisure: ocio, station: estación, point: punto, bonus: premio,
     decline: renunciar, pass: pasar, hand: mano,
     companies: compañías, terrains: terrenos, trips: viajes, markers: marcadores, columns: columnas, endings: finales}
  tips:
    aim: {text: "Excavas dos líneas a través de la ciudad. Al final, los viajes de prueba pagan a las líneas que usan y multan a quien los estropeó."}
    markers: {text: "Cada viaje une los dos marcadores de una letra. Un marcador que no llegues a colocar te cuesta {culprit_fine}."}
    first_tunnel: {text: "Empieza en una entrada libre. Un túnel alarga la línea un paso, y ocupa la casilla de su izquierda o la de su derecha."}
    far_exit: {text: "Cada línea debe llegar a una salida de un lado lejano en [{longest_line} túneles|un túnel] como mucho. Una línea sin terminar cuesta puntos."}
    spots: {text: "Al excavar en un lugar de casa, trabajo u ocio colocas un marcador tuyo. Necesitará una estación en un vértice."}
    stations: {text: "Donde se juntan dos líneas hay una estación. Da un punto por cada lugar a su alrededor, y los viajes solo salen de estaciones."}
    second_line: {text: "Ya puedes empezar la línea {2 @ pieces.lines.second.rank}, y repartir entre tus líneas los túneles de cada turno."}
    trips: {text: La previsión es la puntuación si las obras acabaran ahora. Los viajes deciden casi todas las partidas.}
    bonus: {text: "Las obras acaban poco después de que alguien complete [{dos} líneas|una línea]: coloca antes tus marcadores y dales estación."}

phrases:
  links: {words: las aristas, one: la arista}
  flanks: {words: los túneles, one: el túnel}
  tiles: {words: los sectores, one: el sector}
  slots: {words: las partes del tablero, one: la parte del tablero}
  orientations: {words: las posiciones, one: la posición}
  sides: {words: los lados, one: el lado}
  lines: {words: las líneas, one: la línea}
  companies: {words: las compañías, one: la compañía}
  terrains: {words: los terrenos, one: el terreno}
  trips: {words: los viajes, one: el viaje}
  markers: {words: los marcadores, one: el marcador}
  columns: {words: las columnas, one: la columna}
  endings: {words: los finales, one: el final}
  map.rim: los puntos del borde
  map.entrances: las entradas
  map.exits: las salidas
  map.sides: los lados del tablero
  flanks.link: la arista de {it}
  flanks.cell: la casilla de {it}
  company: la compañía
  column: la columna
  line: la línea
  tunnel: el túnel
  marker: el marcador
  point: el punto

  active: {words: el jugador en turno, means: Se juega en el orden de los asientos.}
  tunnels_dug: {words: el número de túneles excavados en este turno, means: Se cuentan de nuevo en cada turno.}
  passes: {words: el número de pases seguidos, means: Excavar o construir una estación reinicia la cuenta.}
  filled: {words: las casillas con túnel, means: Cada túnel ocupa la casilla que tiene al lado.}
  stations: {words: las estaciones, means: Los puntos donde hay una estación.}
  ending: {words: el final que se ha dado, means: El primero de los finales en darse.}
  last_turns: {words: el número de últimos turnos que quedan, means: Se descuentan desde que se da un final.}
  building: {words: las obras siguen, not: las obras han acabado, means: Acaban cuando se hacen los viajes de prueba.}
  wedges: los sectores aún sin poner
  wedge: el sector que se pone
  rotation: el giro
  players.company: {words: "la compañía de {it}", yours: tu compañía, means: La elegida al empezar.}
  players.hand: {words: "los marcadores en la mano de {it}", yours: los marcadores de tu mano, means: Los que están sin colocar.}
  players.points:
    words: la puntuación por estaciones de {it}
    yours: tu puntuación por estaciones
    means: Los puntos anotados por estaciones durante las obras.
  players.turns:
    words: el número de turnos jugados por {it}
    yours: el número de turnos que has jugado
    means: Solo cuentan los turnos terminados.
  players.finished:
    words: la última línea completada por {it}
    yours: la última línea que has completado
    means: La última en llegar a una salida.
  terrains.cells: {words: "las casillas de {it}", means: Las que el tablero muestra como tales.}
  terrains.listed: {words: "las casillas que el mapa asigna a {it}", means: Mira el mapa.}
  terrains.on_wedge: {words: "las casillas de {it} en el sector", means: Mira el sector.}
  terrains.spot: {words: "{it} es un tipo de lugar", not: "{it} no es un tipo de lugar", those: que son lugares}
  markers.kind: el tipo de {it}
  markers.trip: el viaje de {it}
  markers.cell: {words: "la casilla de {it}", means: "El lugar donde se colocó, si ya está colocado."}
  markers.placed_by: {words: "quien colocó {it}", means: "Nadie, hasta que se coloca."}
  trips.origin: el marcador de origen de {it}
  trips.destination: el marcador de destino de {it}
  trips.start: la casilla de origen de {it}
  trips.end: la casilla de destino de {it}
  endings.reached: {words: "se da {it}", not: "no se da {it}"}
  lines.owner: el dueño de {it}
  lines.rank: el número de {it}
  lines.entrance: {words: "la entrada de {it}", means: El punto donde empieza.}
  lines.latest: {words: "la última arista de {it}", means: Aquella junto a la que se excavó su último túnel.}
  lines.path: {words: "los túneles de {it}", means: Cada uno en el sentido en que se excavó.}
  lines.edges: {words: "las aristas de {it}", means: Aquellas por las que pasa. Cada una cuenta en ambos sentidos.}
  lines.points: {words: "los puntos de {it}", means: Aquellos por los que ha pasado.}
  lines.cells: {words: "las casillas de {it}", means: Las que ocupan sus túneles.}
  lines.complete: {words: "{it} está completa", not: "{it} no está completa", those: que están completas, means: Ha llegado a una salida.}

  players.lines: {words: "las líneas de {it}", yours: tus líneas, means: Las líneas que excava el jugador.}
  complete_lines: {words: "el número de líneas completas de {it}", yours: el número de tus líneas completas}
  started: {words: "{it} está empezada", not: "{it} no está empezada"}
  blocked: {words: "{it} está bloqueada", not: "{it} no está bloqueada"}
  head: el último punto de {it}
  side_of: el lado de {it}
  far_from: {words: "los puntos de los lados lejanos a {it}", means: Son lejanos los lados que no tocan el suyo.}
  free_entrances: las entradas libres
  free_exits: las salidas libres
  far_entrances: las entradas libres lejanas a la de tu primera línea
  open_entrances: las entradas abiertas a la línea
  open_exits: las salidas abiertas a la línea
  stations_left: el número de estaciones que quedan
  spots: los lugares
  worth: el valor de una estación en {it}
  meets:
    words: unas líneas se juntan en {it}
    not: ninguna línea se junta con otra en {it}
    means: Con el nuevo túnel, su línea y otra tienen allí, cada una, una arista que la otra no tiene.
  new_stations: las estaciones que crea el túnel
  between_stations:
    words: los puntos entre las estaciones de {it}
    means: Los de la línea, desde su primera estación hasta la última.
  trips.markers: los marcadores de {it}
  partner: la pareja de {it}
  holds: {words: "{it} es tuyo", not: "{it} no es tuyo"}
  points_kept: la parte que conservas de tu puntuación por estaciones
  served: las estaciones en los vértices de {it}
  route: la ruta más rápida para {it}
  rides: tus líneas que usa el viaje
  owns_trip: {words: colocaste un marcador del viaje, not: no colocaste ningún marcador del viaje}
  unserved: los marcadores de {it} sin estación
  at_fault: los marcadores culpables en {it}
  blamed: {words: tienes la culpa del viaje, not: no tienes la culpa del viaje}

guide:
  steps:
    city:
      text: >-
        Diriges la compañía {player.company}. Cada una de tus líneas cruzará la ciudad, de una entrada a una salida de
        un lado lejano.
    first_tunnel:
      text: >-
        Excavas [{tunnels_a_turn} túneles|un túnel] por turno, y ya hemos empezado por ti. Un túnel alarga la línea un
        paso y ocupa una casilla a su lado. Excava el que está iluminado.
    trips:
      text: >-
        Tu rival ha colocado el marcador {A_work}, y tú tienes {A_home}. Al final, un viaje de prueba une los dos
        marcadores de cada letra.
    marker:
      text: >-
        Un marcador se coloca excavando en un lugar de su tipo. Excava en el lugar de {work} iluminado, y elige
        {E_work}.
    second_line:
      text: >-
        Puedes repartir entre tus líneas los túneles de un turno. Empieza tu segunda línea en la entrada iluminada.
    stations:
      text: >-
        Tu rival ha excavado hasta tus líneas. Donde se juntan dos líneas hay una estación, y los viajes solo empiezan y
        acaban en estaciones.
    meeting:
      text: >-
        Unos túneles después, puedes juntarte con la línea de tu rival. La nueva estación puntúa por cada lugar que la
        toca.
    exit:
      text: >-
        Una línea debe llegar a una salida en [{longest_line} túneles|un túnel] como mucho, o te cuesta puntos. Excava
        hasta la salida iluminada.
    bonus:
      text: >-
        Una línea completa gana una estación de premio. Ponla en un vértice de tu marcador {A_home}, para que su viaje
        pueda salir de ahí.
    last_line:
      text: >-
        A tu otra línea también le falta poco. Complétala, y tu rival tendrá un último turno.
    fine:
      text: >-
        ¡Cuidado! Tus marcadores {C_leisure} y {D_home} no tienen estación, así que sus viajes no pueden hacerse.
        Pagarías {culprit_fine} de multa por cada uno.
    rescue:
      text: >-
        Hay un vértice que toca ambos marcadores. Pon ahí tu estación de premio.
    fare:
      text: >-
        Ahora el viaje {trips.D} va por tu línea, en {trips.D.route.cost} min. Te paga {own_trip_fare}, porque colocaste
        uno de sus marcadores.
    count:
      text: >-
        Por suerte, los últimos túneles de tu rival sirven a tus otros viajes, así que no pagas multas. Ahora salen los
        trenes, y ya puedes jugar tu propia partida.
