# yaml-language-server: $schema=../schemas/game.json
format: 1
name: Metromania
about: Dig two lines across one shared city, then see whose trains carry the seven test trips.
credits: A game by Jean-Michel Maman, published by Spiel-ou-Face (2006). This version is unofficial.
players: {min: 2, max: 4}

options:
  sharp_turns_at_stations: {default: false, about: A line may bend sharply where a station already stands.}

map: hexford
board:
  optional:
    home: set of cells
    work: set of cells
    leisure: set of cells
    lake: set of cells
    park: set of cells
  require:
    triangles:
      rule: cells
      else: The map needs a board of triangular cells.
    entrances:
      rule: map.entrances and not map.entrances - map.rim
      else: The map needs entrances, all on the rim.
    exits:
      rule: map.exits and not map.exits - map.rim and not map.exits & map.entrances
      else: The map needs exits, all on the rim and apart from the entrances.
    no_gate_at_a_corner:
      for: gate in (map.entrances | map.exits) & overlap(side.points for side in map.sides, 2)
      rule: false
      else: "{gate} is a corner of the board, so it cannot be an entrance or an exit."
    lake_apart_from_park:
      rule: not map.lake.corners & map.park.corners
      else: The lake and the park may not share a corner.
  warn:
    enough_entrances:
      rule: count(map.entrances) >= count(lines)
      else: The map has {count(map.entrances)} entrances for {count(lines)} lines.
    spots_of_each_kind:
      rule: (map.home or tiles.home) and (map.work or tiles.work) and (map.leisure or tiles.leisure)
      else: The map lacks home, work or leisure spots, so some trips can never be run.

pieces:
  companies:
    red: {colour: "#e5484d"}
    blue: {colour: "#3e8ef7"}
    green: {colour: "#30a46c"}
    yellow: {colour: "#d9a400"}
  lines:
    first: {per: {owner: players}, name: "{owner}'s line 1", rank: 1}
    second: {per: {owner: players}, name: "{owner}'s line 2", rank: 2}
  terrains:
    each: {spot: true}
    home: {glyph: h, colour: "#e08a3c", listed: map.home, on_wedge: wedge.home}
    work: {glyph: w, colour: "#8e8ea0", listed: map.work, on_wedge: wedge.work}
    leisure: {glyph: l, colour: "#c267d6", listed: map.leisure, on_wedge: wedge.leisure}
    lake: {glyph: "≈", ascii: "~", colour: "#4aa3df", spot: false, listed: map.lake, on_wedge: wedge.lake}
    park: {glyph: "♣", ascii: "&", colour: "#4caf50", spot: false, listed: map.park, on_wedge: wedge.park}
  trips:
    each: {start: this.origin.cell, end: this.destination.cell, origin: one of markers, destination: one of markers}
    A: {origin: A_home, destination: A_work}
    B: {origin: B_work, destination: B_leisure}
    C: {origin: C_leisure, destination: C_home}
    D: {origin: D_home, destination: D_work}
    E: {origin: E_work, destination: E_leisure}
    F: {origin: F_leisure, destination: F_home}
    lake_park: {name: lake-park, start: first(lake.cells), end: first(park.cells)}
  markers:
    each: {trip: first(t for t in trips if this in t.markers)}
    A_home: {name: A-home, kind: home}
    A_work: {name: A-work, kind: work}
    B_work: {name: B-work, kind: work}
    B_leisure: {name: B-leisure, kind: leisure}
    C_leisure: {name: C-leisure, kind: leisure}
    C_home: {name: C-home, kind: home}
    D_home: {name: D-home, kind: home}
    D_work: {name: D-work, kind: work}
    E_work: {name: E-work, kind: work}
    E_leisure: {name: E-leisure, kind: leisure}
    F_leisure: {name: F-leisure, kind: leisure}
    F_home: {name: F-home, kind: home}
  columns:
    origins: {markers: trips.origin}
    ends: {markers: trips.destination}
  endings:
    both_lines: {name: both lines complete, reached: active.complete_lines == 2}
    last_station: {name: the last station is placed, reached: stations_left == 0}
    five_lines:
      name: five lines complete or blocked
      reached: count(players) == 4 and count(l for l in lines if l.complete or l.blocked) >= 5
    all_passed: {name: everyone passed, reached: passes == count(players)}

state:
  game:
    wedges: set of tiles
    wedge: one of tiles
    rotation: one of orientations
    active: one of players
    tunnels_dug: 0
    passes: 0
    filled: set of cells
    stations: set of points
    ending: one of endings
    last_turns: 0
    building: true
  players:
    company: one of companies
    hand: set of markers
    points: 0
    turns: 0
    finished: one of lines
  terrains:
    cells: set of cells
  markers:
    cell: one of cells
    placed_by: one of players
  lines:
    entrance: one of points
    latest: one of links
    path: set of links # in the direction of digging
    edges: set of links # in both directions
    points: set of points
    cells: set of cells
    complete: false

define:
  tunnels_a_turn: 3
  longest_line: 18
  station_supply: 30
  minutes_a_hop: 1
  minutes_a_change: 3
  own_trip_fare: 6
  other_trip_fare: 3
  lake_park_fare: 5
  culprit_fine: 6

  lines(player): set(l for l in lines if l.owner == player)
  complete_lines(player): count(l for l in player.lines if l.complete)
  held(player, terrain): count(m for m in player.hand if m.kind == terrain)
  head(line): line.latest.to
  blocked(line): line.path and not line.complete and not can(line.owner, dig, line)
  spots: set(t for t in terrains if t.spot).cells
  stations_left: station_supply - count(stations)
  side_of(gate): first(s for s in map.sides if gate in s.points)
  far_from(gate): set(s for s in map.sides if gate and (s.number - gate.side_of.number + 1) % 6 > 2).points
  free_entrances: map.entrances - lines.points
  free_exits: map.exits - lines.points
  far_entrances: free_entrances & far_from(first(player.lines).entrance)
  open_entrances: far_entrances if line.rank == 2 and far_entrances else free_entrances
  # Side by side is not a meeting: each line must have an edge at the point that the other lacks.
  differ(mine, theirs): mine - theirs and theirs - mine
  meets(point): any(differ((line.edges | tunnel.link.both_ways) & point.links, l.edges & point.links) for l in lines)
  new_stations: set(p for p in set(tunnel.from, tunnel.to) - stations if p.meets)
  between_stations(line): reach(line.points & stations, line.path) & reach(line.points & stations, line.path.reverse)
  worth(point): count(point.cells & spots)

  markers(trip): set(trip.origin, trip.destination)
  partner(marker): first(marker.trip.markers - marker)
  served(cell): cell.corners & stations
  route(trip): >-
    cheapest(trip.start.served, trip.end.served, stations, l.edges for l in lines, minutes_a_hop, minutes_a_change)
  holds(marker): marker in player.hand or marker.placed_by == player
  unserved(trip): set(m for m in trip.markers if not m.cell.served)
  at_fault(trip): trip.unserved if trip.unserved else trip.markers
  rides: trip.route.lines & player.lines
  owns_trip: any(m.placed_by == player for m in trip.markers)
  blamed: not trip.route.exists and any(m.holds for m in trip.at_fault)

  # The rest serves only the bots' heuristic. Chances are percentages, and the weights hundredths of a point.
  _inland: set(k for k in links if k.from not in map.rim)
  _closed: filled | lake.cells | park.cells | (spots - player.hand.kind.cells)
  _onward(line, barred): >-
    set(k for k in line.head.links if k.to not in barred and k.cells - _closed and angle(line.latest, k) > 60).to
  _odds(spare, to_go): 0 if spare < to_go else max(70 - 4 * to_go + 3 * min(spare - to_go, 4), 20 - to_go / 2)
  _odds_by(line, ways, goals): >-
    _odds(longest_line - count(line.path), 1 + min(distance(p, goals, _inland) for p in ways)) + count(ways)
    if ways else 0
  _odds_to(line, goals): _odds_by(line, _onward(line, line.points | (map.rim - goals)), goals)
  _chance(line): 100 if line.complete else _odds_to(line, free_exits & far_from(line.entrance)) if line.path else 60
  _placed_value(marker): -250 if not marker.cell.served else 300 if marker.partner.cell.served else 100
  _spots_at_hand: set(l.head for l in player.lines if not l.complete).cells & (player.hand.kind.cells - filled)
  _to_come: >-
    sum(l._chance for l in player.lines) * (24 + player.points) / 2 - 100 * player.points - 1000
    + sum(m._placed_value for m in markers if m.placed_by == player)
    + 40 * count(_spots_at_hand) - 550 * count(player.hand)

flow:
  lay_listed_cells:
    do: for terrain in terrains do terrain.cells = terrain.listed
  lay_wedges:
    when: tiles
    steps:
      shuffle: {do: "shuffle(wedges, tiles)"}
      lay:
        for: slot in slots
        do: |
          wedge = draw(wedges)
          rotation = roll(orientations)
          for terrain in terrains do terrain.cells += placed(terrain.on_wedge, slot, rotation)
  choose_companies:
    for: chooser in players
    ask: chooser
    to: company
  choose_column:
    when: count(players) == 2
    ask: first(players)
    to: column
  deal_markers:
    when: count(players) > 2
    deal: markers
    into: hand
    size: count(markers) / count(players)
    shows: kind
    require:
      every_kind: {rule: count(hand.kind) == 3, else: A hand holds a marker of every kind.}
      no_letter_twice: {rule: count(hand.trip) == count(hand), else: A hand holds no letter twice.}
  build:
    until: ending and last_turns == 0
    steps:
      start_turn:
        do: |
          active = next(active)
          tunnels_dug = 0
      turn: {ask: active, to: turn}
      end_turn:
        do: |
          active.turns += 1
          if ending then last_turns -= 1
      look_for_the_end:
        when: not ending
        do: |
          ending = first(e for e in endings if e.reached)
          if ending and ending != all_passed then last_turns = count(players) - 1
          if ending then say(texts.ending)
  run_trips:
    do: building = false

prompts:
  company: Choose a company.
  column: Take the six origins or the six ends.
  turn: Dig {tunnels_a_turn} tunnels, or build a station.
  more_digging: Dig tunnel {tunnels_dug + 1} of {tunnels_a_turn}.
  bonus: Put a bonus station on the finished line, or decline.

actions:
  company:
    at: company
    about: Choose a company.
    notation: company {company}
    choose:
      company: {from: companies - players.company, else: "The {company} company is taken."}
    effect: player.company = company
  column:
    at: column
    about: With two players, take one column of markers and leave the other.
    notation: take {column}
    choose: {column: columns}
    effect: for p in players do p.hand = column.markers if p == player else markers - column.markers
  dig:
    at: [turn, more_digging]
    about: Take a line to a neighbouring point, filling the cell to the left or right.
    notation: dig {line.rank} {tunnel} {marker}
    choose:
      line: player.lines
      tunnel: flanks
      marker: {from: player.hand, optional: true, else: "You do not hold {marker}."}
    require:
      first_line_first:
        rule: line.rank == 1 or player.turns > 0
        else: On your first turn only line 1 may be dug.
      unfinished:
        rule: not line.complete
        else: Line {line.rank} is complete.
      not_too_long:
        rule: count(line.path) < longest_line
        else: Line {line.rank} has used all its {longest_line} tunnels.
      from_the_head:
        rule: not line.path or tunnel.from == line.head
        else: Line {line.rank} goes on from {line.head}, not from {tunnel.from}.
      from_an_entrance:
        rule: line.path or tunnel.from in open_entrances
        else: Line {line.rank} must start at one of {open_entrances}.
      no_point_twice:
        rule: tunnel.to not in line.points
        else: Line {line.rank} has already been to {tunnel.to}.
      no_sharp_bend:
        rule: angle(line.latest, tunnel.link) > 60 or options.sharp_turns_at_stations and tunnel.from in stations
        else: The bend at {tunnel.from} is too sharp.
      rim_only_at_a_far_exit:
        rule: tunnel.to not in map.rim or tunnel.to in free_exits & far_from(line.entrance if line.path else tunnel.from)
        else: "{tunnel.to} is on the rim, and is not a free exit on a far side."
      empty_cell:
        rule: tunnel.cell not in filled
        else: That cell already holds a tunnel.
      no_lake_or_park:
        rule: tunnel.cell not in lake.cells | park.cells
        else: No tunnel goes in the lake or the park.
      enough_stations:
        rule: stations_left >= 2 or count(new_stations) <= stations_left
        else: This tunnel makes {count(new_stations)} stations, with {stations_left} left.
      spot_takes_a_marker:
        rule: marker or tunnel.cell not in spots
        else: That cell is a {first(t for t in terrains if tunnel.cell in t.cells)} spot. Name a marker of that kind.
      marker_fits:
        rule: not marker or tunnel.cell in marker.kind.cells
        else: "{marker} goes only in a {marker.kind} spot."
      markers_apart:
        rule: not tunnel.cell.corners & marker.partner.cell.corners
        else: "{marker} may not share a corner with {marker.partner}."
    effect:
      make_stations: |
        for point in new_stations do (stations += point; player.points += point.worth; say(texts.station_made))
      extend: |
        if not line.path then line.entrance = tunnel.from
        line.latest = tunnel.link
        line.path += tunnel.link
        line.edges += tunnel.link.both_ways
        line.points += set(tunnel.from, tunnel.to)
        line.cells += tunnel.cell
        filled += tunnel.cell
      place_marker: if marker then (player.hand -= marker; marker.cell = tunnel.cell; marker.placed_by = player)
      count: |
        tunnels_dug += 1
        passes = 0
  station:
    at: turn
    about: Build a station on an unfinished line of yours, between two of its stations.
    notation: station {point}
    choose: {point: points}
    require:
      one_left: {rule: stations_left > 0, else: No station is left.}
      no_station_yet: {rule: point not in stations, else: "{point} already has a station."}
      between_two_stations:
        rule: point in set(l.between_stations for l in player.lines if not l.complete)
        else: "{point} does not lie between two stations of an unfinished line of yours."
    effect: |
      stations += point
      player.points += point.worth
      passes = 0
  bonus:
    like: station
    at: bonus
    about: Put a bonus station on the line that you have just completed.
    notation: bonus {point}
    require:
      between_two_stations: remove
      on_the_line:
        rule: point in player.finished.points - map.rim
        else: "{point} is not on the finished line, or is its entrance or exit."
  decline:
    at: bonus
    about: Go without the bonus station.
    notation: decline
    pass: always
  pass:
    at: turn
    about: Pass, if you can neither dig nor build.
    notation: pass
    pass: when stuck
    else: You may pass only if you can neither dig nor build.
    effect: passes += 1

triggers:
  complete_line:
    after: dig
    when: tunnel.to in map.exits
    do: |
      line.complete = true
      player.finished = line
      say(texts.line_complete)
      offer(bonus)
  dig_on:
    after: dig
    when: tunnels_dug < tunnels_a_turn
    do: offer(more_digging)

scoring:
  stations: player.points
  unfinished:
    when: not building
    total: 0 if player.complete_lines == 2 else (player.points / 2 if player.complete_lines == 1 else 0) - player.points
    notes:
      halved: {when: player.complete_lines == 1, text: "One complete line: the points so far are halved."}
      zeroed: {when: player.complete_lines == 0, text: "No complete line: the points so far are lost."}
  trip:
    when: not building
    for: trip in trips
    fare: 0 if not rides else lake_park_fare if trip == lake_park else own_trip_fare if owns_trip else other_trip_fare
    fine: -culprit_fine if blamed else 0
    notes:
      route:
        when: trip.route.exists
        text: "{trip.route}; minutes: {trip.route.cost}, changes: {trip.route.changes}."
      impossible: {when: not trip.route.exists, text: The trip is impossible.}
      own_trip: {when: rides and owns_trip, text: "{player} is paid for {rides}, and placed a marker of the trip."}
      carried: {when: rides and not owns_trip, text: "{player} is paid for {rides}."}
      unplaced:
        for: marker in trip.markers & player.hand
        text: "{player} is blamed: {marker} was never placed."
      no_station:
        for: marker in trip.unserved if marker.placed_by == player
        text: "{player} is blamed: {marker} has no station at a corner."
      not_joined:
        when: blamed and not trip.unserved
        text: "{player} is blamed: no route joins the two markers."

result:
  tie_breaks:
    complete_lines: player.complete_lines

# What the bots expect a player to finish with. It has no effect on the rules.
heuristic: (100 * score(player) + (_to_come if building else 0)) / 100

texts:
  station_made: A station at {point} scores {point.worth} for {player}.
  line_complete: "{line} is complete."
  ending: "Building ends: {ending}."

labels:
  stations: Stations
  unfinished: Unfinished lines
  trip: Trip
  fare: Fare
  fine: Fine

display:
  cards: markers
  layers:
    terrain:
      for: terrain in terrains
      cells: terrain.cells
      style: glyph
      colour: "{terrain.colour}"
      glyph: "{terrain.glyph}"
      ascii: "{terrain.ascii}"
      label: "{terrain}"
    tunnels:
      for: line in lines if line.path
      cells: line.cells
      style: fill
      colour: "{line.owner.company.colour}"
      glyph: "{line.owner.number}{'a' if line.rank == 1 else 'b'}"
      label: "{line}"
    tracks:
      for: line in lines if line.path
      links: line.path
      colour: "{line.owner.company.colour}"
    markers:
      for: marker in markers if marker.cell
      cells: marker.cell
      style: glyph
      glyph: "{marker.trip}"
    entrances: {points: free_entrances, style: badge, glyph: "▸", ascii: ">", colour: "#30a46c", label: Free entrance}
    exits: {points: free_exits, style: badge, glyph: "×", ascii: x, colour: "#e5484d", label: Free exit}
    stations: {points: stations, style: ring, label: Station}
  panels:
    company: {label: Company, when: player.company, text: "{player.company}"}
    hand: {label: Your markers, when: player.hand, text: "{player.hand}"}
    other_hands:
      label: Other hands
      for: other in players if other != player and other.hand
      text: "{other}: {held(other, home)}{home.glyph} {held(other, work)}{work.glyph} {held(other, leisure)}{leisure.glyph}"
    lines:
      label: Your lines
      for: line in player.lines if line.path
      text: "{line.rank}: at {line.head}, {count(line.path)}/{longest_line}{' ✓' if line.complete else ''}"
    stations: {label: Stations left, text: "{stations_left}"}
    ending: {label: Last turns, when: ending and building, text: "{ending}"}
