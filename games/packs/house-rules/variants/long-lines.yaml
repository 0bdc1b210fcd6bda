# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: A prize for long lines
about: Each line with enough sections earns a prize.
options:
  new long_line: {default: 8, min: 2, max: 14, about: How many sections make a line long.}
  new long_line_prize: {default: 5, min: 1, max: 20, about: What a long line pays.}
scoring:
  new long_lines:
    says: Score {options.long_line_prize} for each line of {options.long_line} sections or more.
    total: >-
      options.long_line_prize
      * count(line for line in player.lines if count(line.sections) >= options.long_line)
labels:
  long_lines: Long lines
  long_line: Sections in a long line
  long_line_prize: Prize for a long line
