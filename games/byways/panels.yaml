# yaml-language-server: $schema=../../schemas/variant.json
# What a player reads beside the board. Nothing here changes the rules.
format: 2

display:
  words: {layout: tile}
  panels:
    round: {label: Round, text: "{round} of {options.rounds}", progress: round, goal: options.rounds}
    dice:
      label: To draw
      for: die in player.dice_left if die.face
      text: "{first(die.face.layouts).glyph} {die.face}"
      pieces: die.face
      as: die
    specials:
      label: Specials ({options.specials - count(player.specials_used)} left)
      for: tile in specials - player.specials_used if count(player.specials_used) < options.specials
      text: "{first(tile.layouts).glyph} {tile}"
      pieces: tile
      as: tile
      caller: false
      long: true
  scores:
    network: {links: "reach(exit, tracks).links & tracks"}
    longest_road: {links: "trail(run_weight(piece, player.roads) for piece in player.roads)"}
    longest_rail: {links: "trail(run_weight(piece, player.rails) for piece in player.rails)"}
    villages: {cells: player.filled & map.villages}
    loose_ends: {points: loose_ends}
  moves:
    draw: {touch: {cell: Touch the square to draw in.}}
    special:
      asks: Spend a special tile?
      touch: {cell: Touch the square to draw in.}
  tips:
    start: {speaks_of: [actions.draw.require.edges_match, actions.draw.require.continues], text: Start at an exit. A road goes on from a car and a rail from a train.}
    halts: {speaks_of: scoring.network, when: round > 1, text: "A halt joins road to rail. Large networks score best."}
    ends:
      speaks_of: scoring.loose_ends
      when: round == options.rounds
      text: Tracks that stop short cost a point each. The edge of the sheet is free.
