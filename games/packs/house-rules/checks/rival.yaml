# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:rival
checks:
  An automated rival:
    players: 2
    steps:
      - deal: street-triangle
      - to_act: 1
      - play: pass
      - expect: {player2.line.ends: [E4, C6]} # a new district, under the river
