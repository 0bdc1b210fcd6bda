# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:branches
checks:
  Branch at any time:
    - play: pass
    - deal: street-circle
    - force: D3-G3-J3
    - legal: {including: [G3-G4]}
