# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:two-crews
map: trigate
checks:
  Both lines from the start:
    - play: [company red, company blue, take origins, dig 1 A9-B9 right]
    - legal: {including: [dig 2 K3-J3 left]}
