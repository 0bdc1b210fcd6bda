# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: A die after each dig
about: Roll a die after each tunnel. A cave-in ends your turn, and a find pays.
options:
  new find_points: {default: 1, min: 1, max: 5, about: What a find pays.}
pieces:
  new faces:
    cave_in: {name: a cave-in}
    rock: {name: rock, copies: 4}
    find: {name: a find}
state:
  game: {new die: one of faces}
texts:
  new rolled: "{player} rolls {die}."
triggers:
  new roll_the_die before dig_on:
    says: >-
      Roll the die. A cave-in ends your digging for this turn, and a find pays
      {options.find_points}.
    after: dig
    do: |
      die = roll(faces)
      say(texts.rolled)
      if die == cave_in then tunnels_dug = tunnels_a_turn
      if die == find then player.points += options.find_points
phrases:
  new faces: the faces of the die
  new die: the roll
labels: {faces: Die, find_points: Points for a find}
