# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:early-switch
checks:
  An early Switch:
    - play: pass
    - deal: [switch, street-circle]
    - force: D3-G3-J3
    - legal: {including: [G3-G4]}
