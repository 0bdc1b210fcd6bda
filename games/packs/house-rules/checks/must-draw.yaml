# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:must-draw
checks:
  Draw if you can:
    - play: pass
    - deal: street-square
    - legal: [D3-D2, D3-G3]
