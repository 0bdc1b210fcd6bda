# yaml-language-server: $schema=../../schemas/variant.json
# What the rulebook calls things when it has to put a formula into words.
format: 2

phrases:
  points: {words: the stations, one: the station}
  links: {words: the sections, one: the section}
  map.river: the sections under the river
  map.districts: the districts
  map.tourist_sites: the tourist sites
  map.centre: the stations of the central district
  districts.points: the stations in {it}
  chosen: the next line

  round: {words: the round's number, means: Count the rounds from the first.}
  turn: {words: the turn's number, means: Count the turns afresh in each round.}
  controller: {words: the controller, means: The player who flips the cards.}
  deck: {words: the cards left in the deck, means: The cards that have not come up in this round.}
  card: {words: the turn's card, means: The card that was flipped last.}
  goals: {words: the shared objectives, means: The objectives that were turned up at the start.}
  switched: {words: the Switch is in force, not: the Switch is not in force, means: It came up in this turn and works.}
  players.line:
    words: the current line of {it}
    yours: your current line
    means: The line that is being drawn in this round.
  players.order:
    words: the lines that {it} put in order
    yours: the lines that you have put in order
    means: Those whose pencil has been chosen for a round.
  players.drawn:
    words: the sections drawn by {it}
    yours: the sections that you have drawn
    means: All the sections on the sheet, in any colour.
  pencils.departure: the departure station of {it}
  pencils.power: {words: "the power of {it}", means: The power that it was given at the start.}
  lines.round: {words: "the round of {it}", means: The number of the round in which it is drawn.}
  lines.stations: {words: "the stations of {it}", means: Its departure station and every station that it has reached.}
  lines.ends:
    words: the ends of {it}
    means: The stations where it stops. Its departure station is one until a second section leaves it.
  lines.sections: {words: "the sections of {it}", means: Those that have been drawn for it.}
  lines.latest: {words: "the newest section of {it}", means: The one that was drawn for it last.}
  lines.circled: {words: "the circled stations of {it}", means: Any station that was circled with the Circle power.}
  lines.spent:
    words: "{it} has used its power"
    not: "{it} has not used its power"
    means: Its pencil's power was used in its round.
  cards.underground:
    words: "{it} is an Underground card"
    not: "{it} is not an Underground card"
    those: that are Underground cards

  solo: {words: you play alone, not: there are several players}
  line: {words: your current line, means: The line that you are drawing in this round.}
  players.lines: {words: "the lines of {it}", yours: your lines, means: A player has a line for each pencil.}
  visited: the stations that you have reached
  on_lines: the stations on at least {number} of your lines
  holds: {words: "you have the power {power} unused", not: "you do not have the power {power} unused"}
  round_over: {words: the round is over, not: the round is not over}
  switch_works: {words: a switch may be used in this turn, not: a switch may not be used in this turn}
  round_of_arrival:
    words: the round in which the pencil of {it} reaches its owner
    means: The pencils move on to the next seat after each round, and spare ones wait between the seats.
  stations_counted: the count of stations in {it}
  branching: {words: the line may branch, not: the line may not branch}
  wanted: the wanted symbol
