# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:no-bonus
map: trigate
checks:
  No bonus station:
    - play: [company red, company blue, take origins]
    - force: dig 1 A7-B7-C7-D7-E7-F7-G6-H5-I5-J4 left
    - play: dig 1 J4-K4 right
    - legal: {excluding: [decline]}
