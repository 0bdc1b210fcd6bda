# yaml-language-server: $schema=../schemas/game.json
format: 2
name: Metromania
about: Dig your lines across one shared city, then see whose trains carry the test trips.
credits: A game by Jean-Michel Maman, published by Spiel-ou-Face (2006). This version is unofficial.
edition: 1
players: {min: 2, max: 4}
map: hexford
include:
  - metromania/board.yaml
  - metromania/look.yaml
  - metromania/panels.yaml
  - metromania/sheet.yaml
  - metromania/phrases.yaml
  - metromania/bots.yaml
  - metromania/guide.yaml
  - metromania/mapmaking.yaml

options:
  sharp_turns_at_stations: {default: false, about: A line may bend sharply where a station already stands.}

# How the game goes.
flow:
  lay_listed_cells:
    says: >-
      Lines are dug between the city's points, through its triangular cells. The cells for home, work and leisure are
      called spots, even once a marker covers them. The lake and the park are not spots.
    do: for terrain in terrains do terrain.cells = terrain.listed
  lay_wedges:
    says: If the map comes with wedges, build the city from them.
    when: tiles is not empty
    steps:
      shuffle:
        says: Shuffle the wedges.
        do: "shuffle(wedges, tiles)"
      lay:
        says: Lay one in each part of the board, turned at random.
        for: slot in slots
        do: |
          wedge = draw(wedges)
          rotation = roll(orientations)
          for terrain in terrains do terrain.cells += placed(terrain.on_wedge, slot, rotation)
  choose_companies:
    says: Each player in turn chooses a company. Each has [{count(lines) / count(players)} lines|one line] to dig.
    for: chooser in players
    ask: chooser
    to: company
  choose_column:
    says: >-
      Two markers with the same letter make a trip. With {2} players, the first takes all the origins
      ({origins.markers}) or all the ends ({ends.markers}), and the other takes the rest.
    when: count(players) == 2
    ask: first(players)
    to: column
  deal_markers:
    says: >-
      With more than {2} players, deal the {count(markers)} markers out evenly. Their kinds are public, and their
      letters secret until they are placed.
    when: count(players) > 2
    deal: markers
    into: hand
    size: count(markers) / count(players)
    shows: kind
    require:
      every_kind:
        says: Each hand holds markers of [{3} kinds|one kind].
        rule: count(hand.kind) == 3
        else: A hand holds markers of [{three} kinds|one kind].
      no_letter_twice:
        says: No hand holds a letter twice.
        rule: count(hand.trip) == count(hand)
        else: A hand holds no letter twice.
  build:
    says: Take turns until building ends.
    until: ending != none and last_turns == 0
    steps:
      start_turn:
        says: Play goes round in the order of the seats.
        do: |
          active = next(active)
          tunnels_dug = 0
      turn:
        says: >-
          On your turn, dig [{tunnels_a_turn} tunnels|one tunnel], shared between your lines as you like, or else build one station.
        ask: active
        to: turn
      end_turn:
        says: Then your turn is over.
        do: |
          active.turns += 1
          if ending != none then last_turns -= 1
      look_for_the_end:
        says: >-
          If the turn has reached one of the endings, each other player has one last turn. If everyone has passed,
          building stops at once.
        when: ending == none
        reveals: hand # whether a line is blocked can depend on the letters that its owner holds
        do: |
          ending = first(way for way in endings if way.reached)
          if ending != none and ending != all_passed then last_turns = count(players) - 1
          if ending != none then say(texts.ending)
  run_trips:
    says: Run the {count(trips)} test trips, and score.
    do: building = false

# The moves.
actions:
  company:
    at: company
    about: Choose a company.
    notation: company {company}
    choose:
      company:
        says: It must be one that nobody has taken.
        from: companies - players.company
        else: "The {company} company is taken."
    effect: player.company = company
  column:
    at: column
    about: With {two @ flow.choose_column.when} players, take one column of markers and leave the other.
    notation: take {column}
    choose: {column: columns}
    effect: |
      for other in players do other.hand = markers - column.markers
      player.hand = column.markers
  dig:
    at: [turn, more_digging]
    about: Take a line to a neighbouring point, filling the cell to the left or right.
    says: >-
      Wherever two lines now meet, cross or part, your own two included, a station is made at once. Lines that only run
      side by side make none. You score {1} for each spot that touches the new station.
    notation: dig {line.rank} {tunnel} {marker}
    choose:
      line:
        says: Each tunnel adds to one of your own lines.
        from: player.lines
      tunnel: flanks
      marker:
        says: It may place a marker from your hand.
        from: player.hand
        optional: true
        else: "You do not hold {marker}."
    require:
      first_line_first:
        says: On your first turn, dig only line {1}.
        rule: line.rank == 1 or player.turns > 0
        else: On your first turn only line {1} may be dug.
      unfinished:
        says: A complete line goes no further.
        rule: not line.complete
        else: Line {line.rank} is complete.
      not_too_long:
        says: A line has at most [{longest_line} tunnels|one tunnel].
        rule: count(line.path) < longest_line
        else: Line {line.rank} has used [all its {longest_line} tunnels|its one tunnel].
      from_the_head:
        says: It goes on from its last point, and never branches.
        rule: not line.started or tunnel.from == line.head
        else: Line {line.rank} goes on from {line.head}, not from {tunnel.from}.
      from_an_entrance:
        says: >-
          A line starts at a free entrance. Line {2} starts on a far side from your first line's entrance, if one is
          free there. The far sides of a side are those that do not touch it.
        rule: line.started or tunnel.from in open_entrances
        else: Line {line.rank} must start at one of {open_entrances}.
      no_point_twice:
        says: It may not visit a point twice.
        rule: tunnel.to not in line.points
        else: Line {line.rank} has already been to {tunnel.to}.
      no_sharp_bend:
        says: >-
          It may not bend as sharply as {60}°{', except where a station already stands' if
          options.sharp_turns_at_stations else ''}.
        rule: angle(line.latest, tunnel.link) > 60 or (options.sharp_turns_at_stations and tunnel.from in stations)
        else: The bend at {tunnel.from} is too sharp.
      rim_only_at_a_far_exit:
        says: It may touch the rim again only at a free exit, on a far side from its own entrance.
        rule: tunnel.to not in map.rim or tunnel.to in open_exits
        else: "{tunnel.to} is on the rim, and is not a free exit on a far side."
      empty_cell:
        says: A cell holds one tunnel, so two lines can share an edge, one on each side.
        rule: tunnel.cell not in filled
        else: That cell already holds a tunnel.
      no_lake_or_park:
        says: No tunnel goes in the lake or the park.
        rule: tunnel.cell not in lake.cells | park.cells
        else: No tunnel goes in the lake or the park.
      enough_stations:
        says: A tunnel may not make more stations than are left of the {station_supply}.
        rule: stations_left >= 2 or count(new_stations) <= stations_left # a tunnel makes two at most
        else: This tunnel makes [{count(new_stations)} stations|a station], with {stations_left} left.
      spot_takes_a_marker:
        says: To dig in a spot, you must place one of your markers there.
        rule: marker != none or tunnel.cell not in spots
        else: That cell is a {first(t for t in terrains if tunnel.cell in t.cells)} spot. Name a marker of that kind.
      marker_fits:
        says: A marker goes only in a spot of its own kind.
        rule: marker == none or tunnel.cell in marker.kind.cells
        else: "{marker} goes only in a {marker.kind} spot."
      markers_apart:
        says: The two markers of a letter may not be in cells that share a corner.
        rule: not tunnel.cell.corners overlaps marker.partner.cell.corners
        else: "{marker} may not share a corner with {marker.partner}."
    effect:
      make_stations: |
        for point in new_stations do (stations += point; player.points += point.worth; say(texts.station_made))
      extend: |
        if not line.started then line.entrance = tunnel.from
        line.latest = tunnel.link
        line.path += tunnel.link
        line.edges += tunnel.link.both_ways
        line.points += set(tunnel.from, tunnel.to)
        line.cells += tunnel.cell
        filled += tunnel.cell
      place_marker: if marker != none then (player.hand -= marker; marker.cell = tunnel.cell; marker.placed_by = player)
      count: |
        tunnels_dug += 1
        passes = 0
  station:
    at: turn
    about: Build a station on an unfinished line of yours, between two of its stations.
    says: You score {1} for each spot that touches it.
    notation: station {point}
    choose: {point: points}
    require:
      one_left:
        says: One of the {station_supply} stations must be left.
        rule: stations_left > 0
        else: No station is left.
      no_station_yet:
        says: A point holds one station, which serves every line through it.
        rule: point not in stations
        else: "{point} already has a station."
      between_two_stations:
        says: It must lie between two stations of an unfinished line of yours.
        rule: point in set(line.between_stations for line in player.lines if not line.complete)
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
        says: It may go anywhere on that line but its entrance and exit.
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
    says: A line that reaches an exit is complete, and you may put a bonus station on it.
    after: dig
    when: tunnel.to in map.exits
    do: |
      line.complete = true
      player.finished = line
      say(texts.line_complete)
      offer(bonus)
  dig_on:
    says: Go on until you have dug [{tunnels_a_turn} tunnels|one tunnel], or can dig no more.
    after: dig
    when: tunnels_dug < tunnels_a_turn
    do: offer(more_digging)

scoring:
  stations:
    says: The points that you scored for stations while building.
    total: player.points
  unfinished:
    says: >-
      With [{2} complete lines|one complete line] you lose none of those points. With {1}, divide them by {2}, rounding
      down, and lose the rest. With none, you lose them all.
    when: not building
    total: points_kept - player.points
    notes:
      halved:
        speaks_of: define.points_kept
        when: player.complete_lines == 1
        text: "One complete line: the points so far are halved."
      zeroed:
        speaks_of: define.points_kept
        when: player.complete_lines == 0
        text: "No complete line: the points so far are lost."
  trip:
    says:
      total: Each trip takes the fastest route between stations at the corners of its two cells.
      fare: >-
        A hop to a line's next station takes {minutes_a_hop} min, and a change of line {minutes_a_change}. If a fastest
        route rides your line, you get {other_trip_fare}, or {own_trip_fare} if you placed one of the trip's markers.
        The trip from the lake to the park pays {lake_park_fare}.
      fine: >-
        If a trip is impossible, you lose {culprit_fine} if your marker for it is unplaced or has no station. If both
        have a station but no route joins them, both holders lose that much.
    when: not building
    for: trip in trips
    fare: >-
      0 if not rides
      else lake_park_fare if trip == lake_park
      else own_trip_fare if owns_trip
      else other_trip_fare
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
  says:
    complete_lines: The player with more complete lines wins.
  tie_breaks:
    complete_lines: player.complete_lines

# The terms that the rules above use.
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

  # Lines
  lines(player): set(line for line in lines if line.owner == player)
  complete_lines(player): count(line for line in player.lines if line.complete)
  started(line): line.path is not empty
  head(line): line.latest.to
  blocked(line): line.started and not line.complete and not can(line.owner, dig, line)

  # Entrances and exits. The six sides are numbered round the board.
  side_of(gate): first(side for side in map.sides if gate in side.points)
  are_apart(side, other): (side.number - other.number + 1) % 6 > 2
  far_from(gate): set(side for side in map.sides if gate != none and are_apart(side, gate.side_of)).points
  free_entrances: map.entrances - lines.points
  free_exits: map.exits - lines.points
  far_entrances: free_entrances & far_from(first(player.lines).entrance)
  open_entrances: far_entrances if line.rank == 2 and far_entrances is not empty else free_entrances
  open_exits: free_exits & far_from(line.entrance if line.started else tunnel.from)

  # Stations. Side by side is not a meeting: each line must have an edge at the point that the other lacks.
  stations_left: station_supply - count(stations)
  spots: set(terrain for terrain in terrains if terrain.spot).cells
  worth(point): count(point.cells & spots)
  differ(mine, theirs): not mine within theirs and not theirs within mine
  edges_with_the_tunnel: line.edges | tunnel.link.both_ways
  meets(point): any(differ(edges_with_the_tunnel & point.links, other.edges & point.links) for other in lines)
  new_stations: set(point for point in set(tunnel.from, tunnel.to) - stations if point.meets)
  after_a_station(line): reach(line.points & stations, line.path)
  before_a_station(line): reach(line.points & stations, line.path.reverse)
  between_stations(line): line.after_a_station & line.before_a_station

  # Markers
  markers(trip): set(trip.origin, trip.destination)
  partner(marker): first(marker.trip.markers - marker)
  held(player, terrain): count(marker for marker in player.hand if marker.kind == terrain)
  holds(marker): marker in player.hand or marker.placed_by == player

  # The test trips
  points_kept: player.points if player.complete_lines == 2 else player.points / 2 if player.complete_lines == 1 else 0
  served(cell): cell.corners & stations
  route(trip): >-
    cheapest(trip.start.served, trip.end.served, stations, line.edges for line in lines,
    minutes_a_hop, minutes_a_change)
  rides: trip.route.lines & player.lines
  owns_trip: any(marker.placed_by == player for marker in trip.markers)
  unserved(trip): set(marker for marker in trip.markers if not marker.cell.served)
  at_fault(trip): trip.markers if trip.unserved is empty else trip.unserved
  blamed: not trip.route.exists and any(marker.holds for marker in trip.at_fault)

# What is in the box.
pieces:
  companies: {red: {}, blue: {}, green: {}, yellow: {}}
  lines:
    first: {per: {owner: players}, name: "{owner}'s line {1}", rank: 1}
    second: {per: {owner: players}, name: "{owner}'s line {2}", rank: 2}
  terrains:
    each: {spot: true}
    home: {listed: map.home, on_wedge: wedge.home}
    work: {listed: map.work, on_wedge: wedge.work}
    leisure: {listed: map.leisure, on_wedge: wedge.leisure}
    lake: {spot: false, listed: map.lake, on_wedge: wedge.lake}
    park: {spot: false, listed: map.park, on_wedge: wedge.park}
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
    each: {trip: first(trip for trip in trips if this in trip.markers)}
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
    both_lines:
      name: both lines complete
      text: The player has completed [{2} lines|one line].
      reached: active.complete_lines == 2
    last_station:
      name: the last station is placed
      text: All {station_supply} stations are on the board.
      reached: stations_left == 0
    five_lines:
      name: "[{five} lines|one line] complete or blocked"
      text: With {4} players, [{5} lines are complete or have|one line is complete or has] no tunnel left to dig.
      reached: count(players) == 4 and count(line for line in lines if line.complete or line.blocked) >= 5
    all_passed:
      name: everyone passed
      text: Everyone has passed in a row.
      reached: passes == count(players)

# What changes during a game.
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

# What a player is asked.
prompts:
  company: Choose a company.
  column: Take the origins or the ends.
  turn: Dig [{tunnels_a_turn} tunnels|one tunnel], or build a station.
  more_digging: Dig tunnel {tunnels_dug + 1} of {tunnels_a_turn}.
  bonus: Put a bonus station on the finished line, or decline.
