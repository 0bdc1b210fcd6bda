# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:cave-in
map: trigate
checks:
  A die after each dig:
    - play: [company red, company blue, take origins]
    - play: dig 1 A7-B6 left
    - deal: find
    - expect: {player1.points: 1, active: player1}
    - play: dig 1 B6-C5 left A-home
    - deal: cave-in
    - to_act: 2
  With other numbers:
    options: {find_points: 4}
    steps:
      - play: [company red, company blue, take origins]
      - play: dig 1 A7-B6 left
      - deal: find
      - expect: {player1.points: 4, active: player1}
      - play: dig 1 B6-C5 left A-home
      - deal: cave-in
      - to_act: 2
