# La traducción es obra de un modelo de lenguaje.
format: 2
name: Wayleave
about: Reúne cartas de un color, ocupa las rutas entre pueblos y une los pueblos de tus billetes secretos.
credits: Un juego propio, inspirado en los juegos de rutas como ¡Aventureros al Tren!

options:
  wagons: {about: Cuántos vagones tiene cada jugador.}

board:
  require:
    colours: {else: "El mapa necesita las cartas de sus colores en pieces, como en cards: {{red: {{copies: 12}}}}."}
    tickets: {else: "El mapa necesita [{tres} billetes|un billete] por jugador, y tiene {count(tickets)}."}
    ticket_towns: {else: "Un billete necesita dos pueblos, `from` y `to`, y {ticket} no los tiene."}
  warn:
    tickets_possible: {else: "Ninguna ruta une los pueblos de {ticket}."}

pieces:
  tickets:
    each: {text: "Une estos pueblos para ganar [{this.points} puntos|un punto]."}

flow:
  deal:
    says: >-
      Cada jugador tiene {options.wagons} vagones. Reparte a cada uno [{4} cartas|una carta] y [{3} billetes|un billete],
      boca abajo.
  open_market:
    says: Descubre [{5} cartas|una carta] para formar el mercado.
  first_tickets:
    says: Cada uno se queda al menos [{dos @ state.players.must_keep} billetes|un billete], y devuelve el resto sin mostrarlo.
  keep_first_tickets:
    says: Añade a los tuyos los billetes que te quedas. Desde ahora basta con quedarte {1} de los que robes.
  turns:
    says: >-
      En tu turno, toma dos cartas, ocupa una ruta o roba billetes, hasta que acaben los últimos turnos o todos pasen
      seguidos.
    steps:
      move:
        says: Haz una de las jugadas siguientes.
      end_turn:
        says: Los billetes que hayas robado y conservado se suman a los tuyos.
      look_for_the_end:
        says: >-
          Si eres el primero en quedarte con [{last_wagons} vagones|un vagón] o menos, todos tienen un último turno, y
          el tuyo va al final.
  show_tickets:
    says: Todos muestran sus billetes.

prompts:
  turn: Toma una carta, ocupa una ruta o roba billetes.
  second_card: Toma una segunda carta.
  tickets: Devuelve un billete, o quédatelos todos. Debes quedarte {player.must_keep}.

actions:
  take:
    about: Toma una carta del mercado, que se repone al momento. Si no es un comodín, toma otra.
    choose:
      card: {else: "En el mercado no hay esa carta: {card}."}
  take_second:
    about: Toma tu segunda carta del mercado.
    require:
      not_wild:
        says: No puede ser un comodín.
        else: Un comodín del mercado debe ser tu única carta del turno.
  draw:
    about: Roba la primera carta del mazo, y después toma otra. Si el mazo se agota, se forma otro con los descartes.
    require:
      cards_left:
        says: Debe quedar alguna carta que robar.
        else: No quedan cartas que robar.
  draw_second: {about: Roba tu segunda carta del mazo.}
  claim:
    about: Ocupa una ruta. Descarta una carta por cada casilla, todas del mismo color; los comodines cubren lo que te falte.
    choose:
      route:
        says: La ruta debe estar libre.
        else: La ruta {route} ya está ocupada.
      card:
        says: Indica el color de tu mano con el que pagas. También puedes pagar solo con comodines.
        else: "No tienes esa carta: {card}."
    require:
      not_both:
        says: Nadie puede tener las dos vías de una ruta doble.
        else: Ya tienes la otra vía de esta ruta doble.
      double_open:
        says: Con menos de [{players_for_doubles} jugadores|un jugador], solo se puede ocupar una vía de cada ruta doble.
        else: Con {count(players)} jugadores, solo se puede ocupar una vía de cada ruta doble.
      enough_wagons:
        says: Necesitas un vagón por cada casilla.
        else: "{route} pide [{route.length} vagones|un vagón], y tienes {player.wagons}."
      right_colour:
        says: Las cartas deben ser del color de la ruta. Una ruta gris admite cualquier color, pero uno solo.
        else: "{route} pide cartas de color {route.colour}."
      enough_cards:
        says: Debes pagarla entera.
        else: "{route} pide [{route.length} cartas|una carta], y puedes pagar {paid + wilds}."
  tickets:
    about: Roba billetes.
    says: Roba {3} del montón y quédate al menos {1 @ flow.keep_first_tickets}.
    require:
      tickets_left:
        says: Debe quedar algún billete que robar. Cuando el montón se agota, se usan los devueltos.
        else: No quedan billetes que robar.
  return:
    about: Devuelve, sin mostrarlo, uno de los billetes que acabas de robar.
    choose:
      ticket:
        says: No puedes devolver un billete de un turno anterior.
        else: "{ticket} no es uno de los billetes que acabas de robar."
    require:
      keep_enough:
        says: Debes quedarte {dos @ state.players.must_keep} al empezar la partida, y {uno @ flow.keep_first_tickets} después.
        else: Debes quedarte {player.must_keep}.
  keep: {about: Quédate los billetes que aún tienes.}
  pass:
    about: Pasa, si no puedes hacer otra cosa.
    else: Solo puedes pasar si no puedes hacer otra cosa.

scoring:
  routes:
    says: >-
      Una ruta puntúa según su longitud: {route_points[1]}, {route_points[2]}, {route_points[3]}, {route_points[4]},
      {route_points[5]} o {route_points[6]}.
  ticket:
    says: Un billete suma sus puntos si tus rutas unen sus dos pueblos, y los resta si no.
  longest_trail:
    says: >-
      El recorrido más largo da {longest_bonus} a cada jugador que tenga uno así de largo. Se mide en casillas. Puede
      volver a un pueblo, pero no repetir una ruta.

result:
  says:
    tickets_done: Gana quien haya completado más billetes.

texts:
  last_round: A {player} solo [le quedan {player.wagons} vagones|le queda un vagón]. Todos tienen un último turno.

labels:
  # The score sheet
  routes: Rutas
  ticket: Billete
  longest_trail: Recorrido más largo
  spaces: Casillas
  tickets_done: Billetes completados
  route_points: Puntos por ruta
  deck: Mazo
  ticket_pile: Montón de billetes
  total: Total
  player: Jugador
  score: Puntuación
  winner: Ganador
  # Options and moves
  wagons: Vagones
  take: Tomar una carta
  take_second: Tomar una carta
  draw: Robar del mazo
  draw_second: Robar del mazo
  claim: Ocupar
  tickets: Billetes
  return: Devolver
  keep: Quedárselos
  pass: Pasar
  # The rulebook's tables
  length: Longitud
  colour: Color
  from: De
  to: A
  points: Puntos
  # What a map may have
  cards.wild: comodín
  cards.red: rojo
  cards.blue: azul
  cards.green: verde
  cards.yellow: amarillo
  cards.purple: morado
  cards.black: negro
  cards.white: blanco
  cards.orange: naranja
  cards.pink: rosa

display:
  layers:
    grey: {label: Cualquier color}
    claimed: {glyph: "J{owner.number}"}
    wanted: {label: En tus billetes}
  panels:
    last_round: {label: Últimos turnos}
    market: {label: Mercado}
    hand: {label: Tus cartas, their_label: "Cartas de {player}"}
    offered: {label: Billetes robados}
    tickets: {label: Tus billetes, their_label: "Billetes de {player}"}
    wagons: {label: Tus vagones, their_label: "Vagones de {player}"}
    others:
      label: Los demás
      text: "{other}: [{other.wagons} vagones|1 vagón], [{count(other.hand)} cartas|1 carta], [{count(other.tickets)} billetes|1 billete]"
    piles:
      label: Para robar
      text: "[{count(deck) + count(discards)} cartas|1 carta], [{count(ticket_pile) + count(returned)} billetes|1 billete]"
  sheet:
    parts:
      wagons: {label: Vagones usados}
  moves:
    claim: {touch: {route: Toca la ruta que quieres ocupar.}}
  words:
    {take: tomar, draw: robar, claim: ocupar, tickets: billetes, return: devolver, keep: conservar, pass: pasar,
     card: carta, cards: cartas, route: ruta, ticket: billete, hand: mano, wild: comodín, red: rojo, blue: azul,
     green: verde, yellow: amarillo, purple: morado, black: negro, white: blanco, orange: naranja, pink: rosa}
  tips:
    tickets: {text: "Un billete suma sus puntos si tus rutas unen sus dos pueblos, y los resta si no."}
    cards: {text: Una ruta pide una carta de su color por cada casilla. Las rutas largas son las que más puntúan.}
    ending: {text: "La partida acaba poco después de que alguien se quede con [{last_wagons} vagones|un vagón]."}

phrases:
  points: {words: los pueblos, one: el pueblo}
  links: {words: las rutas, one: la ruta}
  cards: {words: las cartas, one: la carta}
  tickets: {words: los billetes, one: el billete}
  links.parallel: las rutas paralelas a {it}
  links.length: la longitud de {it}
  links.colour: el color de {it}
  tickets.points: el valor de {it}
  tickets.from: el primer pueblo de {it}
  tickets.to: el segundo pueblo de {it}
  card: la carta
  route: la ruta
  ticket: el billete

  deck: el mazo
  discards: los descartes
  market: el mercado
  ticket_pile: el montón de billetes
  returned: el montón de billetes devueltos
  passes: {words: el número de pases seguidos, means: Cualquier otra jugada reinicia la cuenta.}
  ending: {words: han empezado los últimos turnos, not: no han empezado los últimos turnos, means: A alguien le quedan pocos vagones.}
  last_turns: {words: el número de últimos turnos que quedan, means: Se descuenta uno tras cada turno.}
  finished: {words: la partida ha terminado, not: la partida no ha terminado, means: Todos han mostrado sus billetes.}
  players.hand: {words: "la mano de {it}", yours: tu mano}
  players.tickets: {words: "los billetes de {it}", yours: tus billetes}
  players.offered: {words: "los billetes nuevos de {it}", yours: tus billetes nuevos, means: Los que aún se pueden devolver.}
  players.must_keep:
    words: el número de billetes nuevos que debe quedarse {it}
    yours: el número de billetes nuevos que debes quedarte
  players.routes:
    words: las rutas de {it}
    yours: tus rutas
    means: Las que ha ocupado. Cada una cuenta en ambos sentidos.
  players.wagons:
    words: el número de vagones que le quedan a {it}
    yours: el número de vagones que te quedan
    means: Una ruta lleva un vagón en cada casilla.

  claimed: las rutas ocupadas
  done:
    words: "{it} está completado"
    not: "{it} no está completado"
    those: que están completados
    means: Tus propias rutas unen sus pueblos.
  trail_length: {words: "la longitud del recorrido más largo de {it}", yours: la longitud de tu recorrido más largo}
  paid: el número de cartas del color que pagas
  wilds: el número de comodines que puedes añadir

guide:
  steps:
    tickets:
      text: >-
        Un billete nombra dos pueblos. Este da {Birkby_Quarry.points} si tus rutas unen {Birkby_Quarry.from} y
        {Birkby_Quarry.to}, y resta lo mismo si no.
    choosing:
      text: >-
        Basta con que te quedes {player.must_keep} de tus primeros billetes. Devuelve el largo, de {Highgill_Ashby.from}
        a {Highgill_Ashby.to}.
    market:
      text: >-
        Las rutas se pagan con cartas de un mismo color. Puedes dedicar un turno a tomar cartas. Toma del mercado la de
        color {green}.
    blind:
      text: >-
        Te toca una segunda carta, del mercado o del mazo, a ciegas. Róbala del mazo.
    claim:
      text: >-
        En vez de tomar cartas puedes ocupar una ruta, pagando una carta de su color por casilla. Ocupa la de color
        {purple} que está iluminada.
    grey:
      text: >-
        Tu rival ha ocupado una ruta, que ya no puede ser tuya. Una ruta gris admite cualquier color, pero uno solo.
        Paga esta en {green}.
    lengths:
      text: >-
        Las rutas largas son las que más puntúan. La primera te ha dado {route_points[2]}, y la segunda,
        {route_points[3]}.
    gap:
      text: >-
        Falta una ruta corta entre {Birkby_Quarry.from} y {Birkby_Quarry.to}. Ocúpala con tu última carta.
    done:
      text: >-
        El billete está completado, y vale {Birkby_Quarry.points}. Cuando quieras más billetes, dedica un turno a
        robarlos.
    farewell:
      text: >-
        Los últimos turnos empiezan cuando alguien se queda con [{last_wagons} vagones|un vagón]. Entonces el recorrido
        más largo da {longest_bonus}. Ya puedes jugar tu propia partida.
