format: 1
extends: london
name: Spring tide
scoring:
  line: {river: 5 * count(line.sections & map.river)}
