# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:under-the-lake
map: trigate
checks:
  Under the lake:
    - play: [company red, company blue, take origins]
    - force: dig 1 I1-I2-I3 left
    - legal: {including: [dig 1 I3-I4 left]}
