# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:tangle
checks:
  Sections may cross:
    - play: pass
    - deal: street-joker
    - force: D3-D7-E6-E5
    - legal: {including: [E5-C5]}
