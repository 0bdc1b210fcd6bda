# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:busy-stations
map: trigate
checks:
  Stations are worth more:
    - play: [company red, company blue, take origins]
    - force: [dig 1 J1-J2 right, dig 2 K2-J2 left] # they meet at J2, beside one home spot
    - score: {stations: 2}
  With other numbers:
    options: {station_extra: 3}
    steps:
      - play: [company red, company blue, take origins]
      - force: [dig 1 J1-J2 right, dig 2 K2-J2 left] # they meet at J2, beside one home spot
      - score: {stations: 4}
