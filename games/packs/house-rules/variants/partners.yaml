# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: Two against two
about: Four play. Partners sit opposite each other, and add up their scores.
players: {min: 4}
teams:
  new odd: [1, 3]
  new even: [2, 4]
labels: {odd: Odd seats, even: Even seats}
