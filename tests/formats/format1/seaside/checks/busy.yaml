format: 1
game: busy
checks:
  Every line earns ten more:
    - force: Quay-Well-Cliff
    - score: {line: {red: {districts: 2, busiest: 2, total: 14}}}
