format: 1
game: port-ellery
checks:
  wrong:
    steps:
      - expect: {round: 9}
