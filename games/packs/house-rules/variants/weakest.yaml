# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: The weakest line counts again
about: Your lowest line is scored again, so no round can be thrown away.
options:
  new weakest_again: {default: 1, min: 1, max: 3, about: How many more times it is scored.}
scoring:
  new weakest_line: # `score` reads another row of the sheet
    says: Score your lowest line [{options.weakest_again} more times|once more].
    total: options.weakest_again * min(score(player, line, l) for l in player.lines if l.stations)
labels:
  weakest_line: Weakest line
  weakest_again: Repeats of the weakest line
