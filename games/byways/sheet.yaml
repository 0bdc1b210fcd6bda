# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  sheet:
    columns: {network: 6}
    colour: "#2f5d34"
    icons: {longest_road: car, longest_rail: train, villages: village}
    parts:
      round: {label: Round, track: options.rounds, filled: round}
      specials: {label: Special tiles drawn, boxes: options.specials, filled: player.specials_used}
    layout:
      above: [round, specials]
