format: 2
name: Causeways
about: Roll the tide, then join two islands before your rivals do. Collect goods, and reach your secret harbours.
players: {min: 2, max: 4}

# Try another value with --option rounds=5
options:
  rounds: {default: 8, min: 1, max: 12, about: How many turns each player has.}

# The board. A letter is an island with that good, and a dot is open sea.
# Links run from each island to the nearest one in each of the eight directions.
map:
  name: The Skerries
  symbols:
    fish: {letter: F, shape: diamond}
    salt: {letter: S, shape: square}
    wool: {letter: W, shape: circle}
  grid: |
    +  A  B  C  D  E  F  G
    1  F  .  S  W  .  F  .
    2  .  W  .  .  S  .  W
    3  S  .  F  .  W  F  .
    4  .  F  .  S  .  .  S
    5  W  .  S  .  F  W  .
    6  .  S  .  W  .  .  F
    7  F  .  W  F  .  S  .
  marks:
    harbours: A1 D1 G2 G4 F7 D7 A7 A3

# The things in the box. You name the kinds, and their fields.
pieces:
  tides: # the faces of the die
    high: {name: High tide, span: 1}
    half: {name: Half tide, span: 2, copies: 3}
    low: {name: Low tide, span: 3, copies: 2}
  crews:
    red: {colour: "#e5484d", glyph: r}
    blue: {colour: "#3e8ef7", glyph: b}
    green: {colour: "#30a46c", glyph: g}
    yellow: {colour: "#d9a400", glyph: "y"}

# All that changes during play, and how it starts.
state:
  game:
    round: 0
    tide: one of tides
    builder: one of players
    over: false
  players:
    secrets: set of points
    causeways: set of links

# Names for formulas, so that the rules below read well. `player` is whoever is moving or being scored.
define:
  crew(player): first(c for c in crews if c.number == player.number)
  islands: player.causeways.points
  built: players.causeways
  shared: overlap(p.causeways.points for p in players, 2)

# The steps of a game, in order.
flow:
  deal_harbours: {deal: map.harbours, into: secrets, size: 2}
  rounds:
    until: round == options.rounds
    steps:
      roll_the_tide: # each round starts one seat further on
        do: |
          round += 1
          tide = roll(tides)
          builder = next(builder)
      turns:
        for: seat in players
        steps:
          build: {ask: builder, to: turn}
          hand_on: {do: builder = next(builder)}
  show_harbours: {do: over = true}

prompts:
  turn: Build a causeway of length {tide.span} or less, or pass.

# The moves. Each requirement also says what to tell a player who breaks it.
actions:
  build:
    at: turn
    about: Join two islands.
    notation: "{causeway}"
    choose: {causeway: links}
    require:
      short_enough:
        rule: causeway.length <= tide.span
        else: "{causeway} has length {causeway.length}, and the tide allows {tide.span}."
      free:
        rule: not causeway.both_ways & built
        else: "{causeway} is already built."
      no_crossing:
        rule: not crosses(causeway, built)
        else: "{causeway} would cross {causeway.crossing & built}."
    effect: player.causeways += causeway
  pass:
    at: turn
    about: Build nothing.
    pass: always

# A player's score is the sum of these rows.
scoring:
  islands:
    alone: 2 * count(islands - shared)
    with_others: count(islands & shared)
  cargoes: 4 * min(count(islands & good.points) for good in symbols) # for each set of fish, salt and wool
  networks: -5 * max(0, networks(player.causeways) - 1) # for each after the first
  harbours:
    when: over # or the score would give them away
    total: 4 * count(player.secrets & islands)

result:
  tie_breaks:
    length: sum(causeway.length for causeway in player.causeways)

labels:
  cargoes: Full cargoes
  networks: Separate networks
  harbours: Secret harbours

# The look, in the terminal and on paper. Without this section you get a plain one.
display:
  cards: tides
  layers:
    harbours: {points: map.harbours, colour: "#7fb8e0", label: Harbour}
    causeways:
      for: p in players
      links: p.causeways
      colour: "{p.crew.colour}"
      glyph: "{p.crew.glyph}"
      label: "{p}"
  panels:
    round: {label: Round, text: "{round} of {options.rounds}"}
    tide: {label: Tide, text: "{tide}: up to {tide.span}"}
    secrets: {label: Your harbours, their_label: "{player}'s harbours", text: "{player.secrets}"}
