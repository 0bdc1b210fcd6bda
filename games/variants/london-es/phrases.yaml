# yaml-language-server: $schema=../../../schemas/variant.json
# What the rulebook calls things when it has to put a formula into words.
format: 2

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

  round: {words: el número de la ronda, means: Las rondas se cuentan desde la primera.}
  turn: {words: el número del turno, means: Los turnos se cuentan de nuevo en cada ronda.}
  controller: {words: el controlador, means: Quien voltea las cartas.}
  deck: {words: las cartas que quedan en el mazo, means: Las que no han salido en esta ronda.}
  card: {words: la carta del turno, means: La última carta volteada.}
  goals: {words: los objetivos comunes, means: Los que se descubrieron al empezar.}
  spare_objectives: los objetivos sobrantes
  spare_powers: los poderes sobrantes
  switched: {words: el Desvío está en vigor, not: el Desvío no está en vigor, means: Ha salido en este turno y vale.}
  players.line: {words: "la línea actual de {it}", yours: tu línea actual, means: La que se traza en esta ronda.}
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
  lines.stations: {words: "las estaciones de {it}", means: Su estación de salida y todas las que ha alcanzado.}
  lines.ends:
    words: los extremos de {it}
    means: Las estaciones donde acaba. La de salida lo es hasta que sale de ella un segundo tramo.
  lines.sections: {words: "los tramos de {it}", means: Los que se han trazado para ella.}
  lines.latest: {words: "el último tramo de {it}", means: El último que se trazó para ella.}
  lines.circled: {words: "las estaciones rodeadas de {it}", means: Las que se rodearon con un poder.}
  lines.spent: {words: "{it} ha usado su poder", not: "{it} no ha usado su poder", means: El poder de su lápiz se usó en su ronda.}
  cards.symbol: el símbolo de {it}
  cards.underground: {words: "{it} es subterránea", not: "{it} no es subterránea", those: que son subterráneas}
  objectives.met: {words: "{it} se cumple", not: "{it} no se cumple"}

  solo: {words: juegas en solitario, not: hay varios jugadores}
  line: {words: tu línea actual, means: La que trazas en esta ronda.}
  players.lines: {words: "las líneas de {it}", yours: tus líneas, means: Cada jugador tiene una línea por lápiz.}
  visited: las estaciones que has alcanzado
  on_lines: las estaciones que están en al menos {number} de tus líneas
  holds: {words: "tienes sin usar el poder {power}", not: "no tienes sin usar el poder {power}"}
  round_over: {words: la ronda ha terminado, not: la ronda no ha terminado}
  switch_works: {words: en este turno vale un desvío, not: en este turno no vale un desvío}
  round_of_arrival:
    words: la ronda en que el lápiz de {it} llega a su dueño
    means: Los lápices pasan al asiento siguiente tras cada ronda, y los sobrantes esperan entre los asientos.
  stations_counted: la cuenta de estaciones en {it}
  branching: {words: la línea puede ramificarse, not: la línea no puede ramificarse}
  wanted: el símbolo pedido

labels: {departure: Salida, tourist_track: Puntos por visitas, underground: Subterránea, symbol: Símbolo, met: Se cumple}
