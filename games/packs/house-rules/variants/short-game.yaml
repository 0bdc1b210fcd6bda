# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: A short game
about: The game ends after fewer rounds.
options:
  new rounds: {default: 2, min: 1, max: 4, about: How many lines each player draws.}
flow:
  rounds:
    says: >-
      Play [{min(options.rounds, count(pencils))} rounds|one round]. In a round, you draw one line
      with one pencil.
    until: round == min(options.rounds, count(pencils))
display:
  panels:
    round:
      text: "{round} of {min(options.rounds, count(pencils))}, turn {turn}, {line} pencil"
labels: {rounds: Rounds}
