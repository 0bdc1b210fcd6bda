# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:partners
map: trigate
checks:
  Two against two:
    players: 4
    steps:
      - set: [player1.points = 1, player2.points = 2, player3.points = 4]
      - scores: [5, 2, 5, 2]
