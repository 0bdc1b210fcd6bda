# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Dearer interchanges
about: A station on two of your lines pays more.
options:
  new junction_points: {default: 3, min: 3, max: 9, about: What a station on two lines pays.}
scoring:
  interchanges:
    says:
      two_lines: Score {options.junction_points} for each station on exactly {2} of your lines.
    two_lines: options.junction_points * count(on_lines(2) - on_lines(3))
labels: {junction_points: Points for an interchange}
