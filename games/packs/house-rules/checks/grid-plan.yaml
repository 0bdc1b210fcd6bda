# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:grid-plan
checks:
  No diagonals:
    - play: pass
    - deal: street-pentagon
    - legal: [D3-D7, pass]
  With other numbers:
    options: {diagonals: 1}
    steps:
      - play: pass
      - deal: street-pentagon
      - play: D3-C4
      - deal: street-joker
      - refused: {D3-E4: straight}
