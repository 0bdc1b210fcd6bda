# yaml-language-server: $schema=../../schemas/variant.json
# How `new map` makes a map for this game, and what `tune` aims for. None of it changes play.
format: 2

mapmaking:
  network: # the counts are for as many towns as the game's own map has
    border: water
    lengths: {1: 4, 2: 11, 3: 11, 4: 9, 5: 5, 6: 4}
    doubles: 8
    colours:
      kind: cards
      field: colour
      without: 14
      pieces:
        red: {colour: "#e5484d", glyph: r, copies: 12}
        blue: {colour: "#3e8ef7", glyph: b, copies: 12}
        green: {colour: "#30a46c", glyph: g, copies: 12}
        yellow: {colour: "#d9a400", glyph: "y", copies: 12}
        purple: {colour: "#9d5bd2", glyph: p, copies: 12}
        black: {colour: "#6b6b76", glyph: k, copies: 12}
    journeys: {kind: tickets, ends: [from, to], worth: points, count: 28, fewest: 15, shortest: 4, longest: 16}
  tuning:
    bot: greedy
    games: 1000
    trials: 12
    free:
      tickets: {journeys: true}
    aims:
      seats: {says: Fair seats, measure: seats, at_most: 14}
      towns: {says: No dead town, measure: least used point, at_least: 20}
      tickets: {says: No hopeless ticket, measure: rarest, row: ticket, at_least: 55}
