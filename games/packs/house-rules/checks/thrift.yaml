# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:thrift
map: trigate
checks:
  Thrift breaks ties:
    - play: [company red, company blue, take origins]
    - force: dig 1 K5-J5 right
    - set: for p in players do p.hand = set of markers
    - set: ending = all_passed; last_turns = 1; tunnels_dug = 2
    - play: dig 1 J5-I5 right
    - {scores: [0, 0], winners: [2]}
