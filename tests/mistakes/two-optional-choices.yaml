format: 1
extends: london
name: Mine
actions:
  new two_circles:
    at: circle
    choose:
      one_station: {from: line.stations, optional: true}
      another: {from: line.ends, optional: true}
# ^ A move with just one of 'one_station' and 'another' would not say which.
#   Put a word between them
