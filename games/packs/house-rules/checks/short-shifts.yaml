# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:short-shifts
map: trigate
checks:
  Short shifts:
    - play: [company red, company blue, take origins, dig 1 K5-J5-I5 right]
    - to_act: 2
  With other numbers:
    options: {shift: 1}
    steps:
      - play: [company red, company blue, take origins, dig 1 K5-J5 right]
      - to_act: 2
