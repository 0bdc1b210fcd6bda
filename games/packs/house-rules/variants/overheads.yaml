# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Overhead crossings
about: Sections may cross at two marked places on the London map, and score there.
map: {extends: london, crossings: {new overheads: [E4-F5 F4-E5, F5-H7 H6-G7]}}
board:
  require:
    new overheads:
      rule: map.overheads is not empty
      else: This map has no overhead crossings.
options:
  new overhead_half: {default: 2, min: 0, max: 9, about: What one section there pays.}
  new overhead_whole: {default: 6, min: 0, max: 20, about: What both sections pay together.}
define:
  new under_overhead: set(c for c in map.overheads if section in c.links).links
  new blocking: (section.crossing - under_overhead) & player.drawn
  new used(c): count(s for s in player.drawn if s in c.links)
actions:
  draw:
    require:
      no_crossing:
        says: It may cross your sections only at a station or an overhead crossing.
        rule: blocking is empty
        else: "{section} would cross {blocking}."
scoring:
  new overheads:
    says: >-
      An overhead crossing pays {options.overhead_half} with one of its sections drawn, and
      {options.overhead_whole} with both.
    total: >-
      sum(options.overhead_half if c.used == 1 else options.overhead_whole
      for c in map.overheads if c.used > 0)
labels:
  overheads: Overhead crossings
  overhead_half: Points for half a crossing
  overhead_whole: Points for a whole crossing
