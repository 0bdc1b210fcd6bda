# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: A gentler ending
about: Unfinished lines cost nothing, and each complete one earns a prize.
options:
  new line_prize: {default: 4, min: 0, max: 12, about: What a complete line pays.}
scoring:
  unfinished: remove
  new complete after stations:
    says: Score {options.line_prize} for each complete line.
    total: options.line_prize * player.complete_lines
labels: {complete: Complete lines, line_prize: Prize for a complete line}
