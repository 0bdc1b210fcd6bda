# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:gentle
map: trigate
checks:
  A gentler ending:
    - play: [company red, company blue, take origins]
    - force: dig 1 A7-B7-C7-D7-E7-F7-G6-H5-I5-J4-K4 left
    - set: player.points = 6; player.hand = set of markers; building = false
    - score: 10
  With other numbers:
    options: {line_prize: 9}
    steps:
      - play: [company red, company blue, take origins]
      - force: dig 1 A7-B7-C7-D7-E7-F7-G6-H5-I5-J4-K4 left
      - set: player.points = 6; player.hand = set of markers; building = false
      - score: 15
