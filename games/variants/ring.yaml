# yaml-language-server: $schema=../../schemas/variant.json
format: 2
extends: london
name: Ring
about: A loop line is already built. Serve its stations, and find your way round it.
credits: A variant by the Linework project of a game by Matthew Dunstan. It is unofficial.

map: ringstead
board:
  require:
    new ring:
      rule: networks(map.ring) == 1 and all(count(p.links & map.ring) == 2 for p in map.ring.points)
      else: The map needs a mark 'ring', whose sections make one closed loop.

pieces:
  cards:
    new side_by_side before switch:
      name: Side by side
      text: Go to any symbol. The section may run beside one of another colour.
      glyph: "∥"
      ascii: "="
  objectives:
    interchanges:
      text: Have at least [{8} stations that are|one station that is] on {2} or more lines, counting the ring.
    thames: # two sections side by side are two
      name: "[{Six} sections|One section] under the river"
      text: Draw at least [{6} sections|one section] under the river. Two side by side both count.
      met: sum(count(l.sections & map.river) for l in player.lines) >= 6

define:
  new ring_stations: map.ring.points
  new on_own_lines(number): overlap(l.stations for l in player.lines, number)
  new tracks(number): overlap(l.sections.both_ways for l in player.lines, number)
  new taken: tracks(1) | map.ring
  new full: tracks(2) | tracks(1) & map.ring
  # The ring is a fifth line at every interchange, though it has no score of its own.
  on_lines(number): on_own_lines(number) | on_own_lines(number - 1) & ring_stations

actions:
  draw:
    require:
      not_drawn:
        says: It may run beside the ring, or beside a section of yours, only with the Side by side card.
        rule: section not in taken or card == side_by_side
        else: "{section} is already drawn, or is part of the ring."
      new two_at_most after not_drawn:
        says: At most [{2} lines run|one line runs] side by side, counting the ring.
        rule: section not in full
        else: "[{Two} lines already run|A line already runs] along {section}."
      new clear_of_the_ring:
        says: It may not cross the ring, except at a station.
        rule: not crosses(section, map.ring)
        else: "{section} would cross the ring."

scoring:
  interchanges:
    says:
      two_lines: Score {2} for each station on exactly {2} lines. The ring counts as a line.
      three_lines: Score {5} for each station on exactly {3}.
      four_lines: Score {9} for each station on exactly {4}.
      five_lines: Score {14} for each station on {5} or more.
    four_lines: 9 * count(on_lines(4) - on_lines(5))
    new five_lines: 14 * count(on_lines(5))
  new hubs after interchanges:
    says: Score {2} for each district with an interchange.
    total: 2 * count(d for d in map.districts if d.points & on_lines(2)) # once a district
  new ring after hubs:
    says: Lose {3} for each station of the ring that none of your lines reaches.
    total: -3 * count(ring_stations - visited)

labels:
  five_lines: On [{five @ on_lines(5)} lines|one line]
  hubs: Hub districts
  ring: Ring stops missed

display:
  layers:
    new ring before lines: {links: map.ring, colour: "#8e8ea0", glyph: o, label: The ring}
