# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: A short game
about: The game ends after fewer rounds.
options:
  new rounds: {default: 2, min: 1, max: 4, about: How many lines each player draws.}
flow:
  choose_order:
    says: Alone, you may first choose a pencil for each round.
    while: count(lines - players.order) > 1 and count(players.order) < options.rounds
  last_pencil: {says: "Alone, a pencil that is left over is used only if a round still needs one."}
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
