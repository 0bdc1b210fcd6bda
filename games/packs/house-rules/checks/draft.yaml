# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:draft
checks:
  A draft:
    players: 2
    steps:
      - deal: [street-square, street-pentagon, street-circle]
      - legal: [pick street-square, pick street-pentagon, pick street-circle]
      - play: pick street-square
      - legal: [D3-D2, D3-G3, pass]
      - play: [pass, pass]
      - deal: switch
      - to_act: 2
      - legal: [pick switch, pick street-pentagon, pick street-circle]
  With other numbers:
    options: {face_up: 5}
    steps:
      - play: pass
      - expect: {count(market): 5}
