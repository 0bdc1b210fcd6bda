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

# The words that the studio offers for new rules, beside those that it makes from the names above.
sentences:
  things:
    station(s): points
    station(s) that you have reached: visited
    "{named SYMBOLS} station(s)": SYMBOLS.points
    tourist site(s): map.tourist_sites
    tourist site(s) that you have reached: map.tourist_sites & visited
    interchange(s) of two or more of your lines: on_lines(2)
    departure station(s): pencils.departure
    end(s) of your lines: player.lines.ends
    line(s) of yours: set(l for l in player.lines if l.stations is not empty)
    section(s): player.drawn
    district(s): map.districts
    corner district(s): set(d for d in map.districts if any(edges_touched(p) > 1 for p in d.points))
    district(s) that you have reached: set(d for d in map.districts if d.points overlaps visited)
    station(s) of this round's line: {formula: player.line.stations, only: moves}
    section(s) of this round's line: {formula: player.line.sections, only: moves}
  parts:
    lines: [it.stations, it.sections]
  qualities:
    points:
      is on one of your lines: it in visited
      is on {N=2} or more of your lines: it in on_lines(N)
      is on exactly {N=2} of your lines: it in on_lines(N) - on_lines(N + 1)
      is on a line of another player: it in (players - player).lines.stations
      is north of the river:
        formula: it in reach(first(points), links - map.river)
        note: The north is the bank that has the map's top left station.
      is south of the river:
        formula: it not in reach(first(points), links - map.river)
        note: The north is the bank that has the map's top left station.
      is beside the river: it.links overlaps map.river
      is a {named SYMBOLS}: it.symbol == SYMBOLS
      is in a district that this round's line has reached:
        formula: any(it in d.points and d.points overlaps player.line.stations for d in map.districts)
        only: before
    links:
      goes under the river: it in map.river
      stays within one district: any(it.points within d.points for d in map.districts)
      follows {a LINKS} on its line:
        formula: (it.from.links.both_ways & player.line.sections).both_ways overlaps LINKS
        only: before
      follows a diagonal section:
        formula: any(s.diagonal and it.from in s.points for s in player.line.sections)
        only: before
      goes straight on from the section before it:
        formula: any(angle(s, it) == 180 for s in player.line.sections.both_ways if s.to == it.from)
        only: before
      turns by more than a right angle:
        formula: any(angle(s, it) < 90 for s in player.line.sections.both_ways if s.to == it.from)
        only: before
    lines:
      touches all four edges of the board: edges_touched(it.stations) == 4
      touches {TEST} edge(s) of the board: {formula: TEST(edges_touched(it.stations)), not: ""}
      visits {TEST} district(s): {formula: TEST(count(d for d in map.districts if d.points overlaps it.stations)), not: ""}
      visits every symbol: {formula: symbols within it.stations.symbol, note: "A ? station counts as no symbol."}
      visits {TEST} different symbol(s):
        formula: TEST(count(it.stations.symbol))
        not: ""
        note: A ? station counts as no symbol.
      has {TEST} station(s) in some one district:
        formula: any(TEST(count(d.points & it.stations)) for d in map.districts)
        not: ""
      ends at {a POINTS}: it.ends overlaps POINTS
      meets {TEST} of your other lines:
        formula: TEST(count(l for l in player.lines - it if l.stations overlaps it.stations))
        not: ""
      has {TEST} end(s): {formula: TEST(count(ends(it.sections))), not: ""}
      scores {TEST}: {formula: "TEST(score(player, line, it))", not: "", only: scores}
      is the {named PENCILS} one: it.pencil == PENCILS
    districts:
      is visited by {TEST} of your lines: {formula: TEST(count(l for l in player.lines if l.stations overlaps it.points)), not: ""}
      is visited by one of your lines: it.points overlaps visited
    cards:
      is a joker: it.symbol == none
      shows a {named SYMBOLS}: it.symbol == SYMBOLS
  facts:
    the card {IS of cards}: {formula: IS(card), only: moves}
    this round's line {IS of lines}: {formula: IS(player.line), only: moves}
    you can draw a section: {formula: "can(player, draw)", before: pass}
    the Switch is in force: {formula: switched, not: the Switch is not in force, only: moves}
  amounts:
    the round's number: {formula: round, only: moves}
    the turn's number: {formula: turn, only: moves}
    the score of your best line: {formula: "max(score(player, line, l) for l in player.lines)", only: scores}
    the score of your weakest line: {formula: "min(score(player, line, l) for l in player.lines)", only: scores}
  effects:
    you may draw another section: {formula: offer(turn), after: draw}
    you may draw another section, though only once in a turn:
      after: draw
      formula: if player.NAME_turn != 100 * round + turn then (player.NAME_turn = 100 * round + turn; offer(turn))
      writes: {state: {players: {NAME_turn: 0}}}
    your pencil's power is ready again: {formula: line.spent = false, after: draw}
  moves:
    draw:
      words: draw a section
      choices: {section: a section}
      may:
        no_crossing: cross your other sections
        matches_card: end it at any symbol
        from_an_end: start it anywhere
        new_station: return to a station of its line
        not_drawn: run it beside a section that you have drawn
    pass: {words: pass}
  lists:
    DECK: {an Underground: true, a Street: false}
    FACE: {is a joker: any of symbols, "shows a {named SYMBOLS}": SYMBOLS}
  rules:
    restriction:
      The sections of one line may not {be IS of links} more than {N=2} time(s):
        before: draw
        writes:
          actions:
            draw:
              require:
                NAME: {says: SAYS, rule: not IS(section) or count(s for s in line.sections if IS(s)) < N, else: SAYS}
    event:
      At the end of each round, {EFFECT}:
        after: ""
        writes: {flow: {rounds: {steps: {NAME: {says: SAYS, for: player in players, do: EFFECT()}}}}}
      At the end of each round, if {FACT}, {EFFECT}:
        after: ""
        writes: {flow: {rounds: {steps: {NAME: {says: SAYS, for: player in players, do: if FACT then EFFECT()}}}}}
    objectives:
      It is met if {FACT}:
        note: Objectives are dealt only while the option “Objectives” is on.
        writes: {pieces: {objectives: {NAME: {name: TITLE, text: SAYS, met: FACT}}}}
    cards:
      It is {DECK} card that {FACE}:
        writes: {pieces: {cards: {NAME: {name: TITLE, text: SAYS, underground: DECK, symbol: FACE}}}}
      It is {DECK} card that {FACE}, and its section {BAN of links}:
        before: draw
        writes:
          pieces: {cards: {NAME: {name: TITLE, text: SAYS, underground: DECK, symbol: FACE}}}
          actions:
            draw:
              require:
                NAME:
                  says: With the card “TITLE”, the section BAN.
                  rule: card != cards.NAME or BAN(section)
                  else: With the card “TITLE”, the section BAN.
      It is {DECK} card that {FACE}, and with it you may {FREEDOM}:
        before: draw
        writes:
          pieces: {cards: {NAME: {name: TITLE, text: SAYS, underground: DECK, symbol: FACE}}}
          labels: {NAME: TITLE}
          actions:
            NAME:
              like: draw
              about: Draw with the card “TITLE”.
              notation: NAME {section}
              require:
                has_card: {says: It must be the turn's card., rule: card == cards.NAME, else: The card is not “TITLE”.}
      It is {DECK} card that {FACE}, and after its section {EFFECT}:
        after: draw
        writes:
          pieces: {cards: {NAME: {name: TITLE, text: SAYS, underground: DECK, symbol: FACE}}}
          triggers:
            NAME:
              says: After a section with the card “TITLE”, EFFECT.
              after: draw
              when: card == cards.NAME
              do: EFFECT()
    powers:
      This pencil's line scores {N=2} for each {one POINTS} on it:
        note: Powers are dealt to the pencils only while the option “Powers” is on.
        writes:
          pieces: {powers: {NAME: {name: TITLE, text: SAYS}}}
          labels: {NAME: TITLE}
          scoring:
            NAME:
              says: The line with this power scores N for each POINTS on it.
              total: N * sum(count(l.stations & POINTS) for l in player.lines if l.pencil.power == powers.NAME)
      This pencil's line scores {N=2} for each {one LINKS} in it:
        note: Powers are dealt to the pencils only while the option “Powers” is on.
        writes:
          pieces: {powers: {NAME: {name: TITLE, text: SAYS}}}
          labels: {NAME: TITLE}
          scoring:
            NAME:
              says: The line with this power scores N for each LINKS in it.
              total: N * sum(count(l.sections & LINKS) for l in player.lines if l.pencil.power == powers.NAME)
      Once in this pencil's round, you may draw a section and {FREEDOM}:
        note: Powers are dealt to the pencils only while the option “Powers” is on.
        before: draw
        writes:
          pieces: {powers: {NAME: {name: TITLE, text: SAYS}}}
          labels: {NAME: TITLE}
          actions:
            NAME:
              like: draw
              when: options.powers
              about: Draw with the power “TITLE”.
              notation: NAME {section}
              require:
                has_power:
                  says: Your pencil must have this power, still unused.
                  rule: holds(powers.NAME)
                  else: This pencil has no power “TITLE” to use.
              effect: {spend: line.spent = true}
  leave_out: [
    links, cards, pencils, lines, objectives, powers, round, turn, deck, card, switched, goals, spare_objectives,
    spare_powers, players.line, players.order, players.drawn, players.lines, players.seat, line, round_over, switch_works,
    sites_visited, map.river, lines.round, lines.latest, lines.round_of_arrival, lines.spent, new pencils,
    districts.stations_counted]
