# yaml-language-server: $schema=../../schemas/variant.json
# What the rulebook calls things when it has to put a formula into words.
format: 2

phrases:
  links: {words: the edges, one: the edge}
  flanks: {words: the tunnels, one: the tunnel}
  tiles: {words: the wedges, one: the wedge}
  slots: {words: the parts of the board, one: the part of the board}
  map.rim: the points on the rim
  map.entrances: the entrances
  map.exits: the exits
  map.sides: the sides of the board
  flanks.link: the edge of {it}

  active: {words: the player whose turn it is, means: Play goes round in the order of the seats.}
  tunnels_dug: {words: the number of tunnels dug in this turn, means: Count them afresh in each turn.}
  passes: {words: the number of passes in a row, means: Digging or building a station starts the count again.}
  filled: {words: the cells that hold a tunnel, means: Each tunnel fills the cell beside it.}
  stations: {words: the stations, means: The points where a station stands.}
  ending: {words: the ending that has been reached, means: The first of the endings to come about.}
  last_turns: {words: the number of last turns left, means: They are counted down once an ending has been reached.}
  building: {words: building is going on, not: building is over, means: It is over when the test trips are run.}
  wedges: the wedges not yet laid
  wedge: the wedge being laid
  players.company: {words: "the company of {it}", yours: your company, means: The one that was chosen at the start.}
  players.hand: {words: "the markers held by {it}", yours: the markers that you hold, means: Those not yet placed.}
  players.points:
    words: the station points of {it}
    yours: your score for stations
    means: The points that were scored for stations while building.
  players.turns:
    words: the number of turns taken by {it}
    yours: the number of turns that you have taken
    means: Only finished turns count.
  players.finished:
    words: the line last completed by {it}
    yours: the line that you last completed
    means: The latest to reach an exit.
  terrains.cells: {words: "the cells of {it}", means: Those that the board shows as such.}
  terrains.listed: {words: "the cells that the map gives to {it}", means: See the map.}
  terrains.on_wedge: {words: "the cells of {it} on the wedge", means: See the wedge.}
  terrains.spot: {words: "{it} is a kind of spot", not: "{it} is not a kind of spot", those: that are spots}
  markers.cell: {words: "the cell of {it}", means: "The spot where it was placed, if it has been."}
  markers.placed_by: {words: "the player who placed {it}", means: "Nobody, until it is placed."}
  lines.rank: the number of {it}
  lines.entrance: {words: "the entrance of {it}", means: The point where it starts.}
  lines.latest: {words: "the newest edge of {it}", means: The one along which its last tunnel was dug.}
  lines.path: {words: "the tunnels of {it}", means: Each is taken in the direction in which it was dug.}
  lines.edges: {words: "the edges of {it}", means: Those along which it runs. Each counts in both directions.}
  lines.points: {words: "the points of {it}", means: Those that it has been to.}
  lines.cells: {words: "the cells of {it}", means: Those that its tunnels fill.}
  lines.complete: {words: "{it} is complete", not: "{it} is not complete", those: that are complete, means: It has reached an exit.}

  players.lines: {words: "the lines of {it}", yours: your lines, means: The lines that the player digs.}
  complete_lines: {words: "the number of complete lines of {it}", yours: the number of your complete lines}
  started: {words: "{it} has been started", not: "{it} has not been started"}
  head: the last point of {it}
  side_of: the side of {it}
  far_from: {words: "the points on the far sides from {it}", means: The far sides are those that do not touch its side.}
  free_entrances: the free entrances
  free_exits: the free exits
  far_entrances: the free entrances that are far from your first line's
  open_entrances: the entrances open to the line
  open_exits: the exits open to the line
  stations_left: the number of stations left
  spots: the spots
  worth: the worth of a station at {it}
  meets:
    words: lines meet at {it}
    not: no lines meet at {it}
    means: With the new tunnel, its line and another each have an edge there that the other lacks.
  new_stations: the stations that the tunnel makes
  between_stations:
    words: the points between the stations of {it}
    means: Those along the line from its first station to its last.
  trips.markers: the markers of {it}
  partner: the partner of {it}
  holds: {words: "{it} is yours", not: "{it} is not yours"}
  points_kept: the part of your score for stations that you keep
  served: the stations at the corners of {it}
  route: the fastest route for {it}
  rides: the lines of yours that the trip rides
  owns_trip: {words: you placed a marker of the trip, not: you placed no marker of the trip}
  unserved: the markers of {it} that have no station
  at_fault: the markers at fault in {it}
  blamed: {words: you are to blame for the trip, not: you are not to blame for the trip}

# The words that the studio offers for new rules, beside those that it makes from the names above.
sentences:
  things:
    station(s): stations
    station(s) on your lines: stations & player.lines.points
    line(s) of yours: player.lines
    tunnel(s) of yours: player.lines.path
    cell(s) that you have dug: player.lines.cells
    point(s) on your lines: player.lines.points
    "{named TERRAINS} cell(s)": TERRAINS.cells
    spot(s): spots
    marker(s) that you have placed: set(m for m in markers if m.placed_by == player)
    marker(s) that you still hold: player.hand
    test trip(s): {formula: trips, only: scores}
    tunnel(s) of other players: (lines - player.lines).path
  parts:
    lines: [it.points, it.cells, it.path]
  qualities:
    points:
      is beside the park: it.cells overlaps park.cells
      is beside the lake: it.cells overlaps lake.cells
      is on one of your lines: it in player.lines.points
      is on a line of another player: it in (lines - player.lines).points
      is on {TEST} line(s): {formula: TEST(count(l for l in lines if it in l.points)), not: ""}
      is on the rim: it in map.rim
      is within {N=2} step(s) of {a POINTS}: distance(it, POINTS, links) <= N
    lines:
      is complete: it.complete
      has {TEST} station(s): {formula: TEST(count(it.points & stations)), not: ""}
      has {TEST} tunnel(s): {formula: TEST(count(it.path)), not: ""}
      meets a line of another player: it.points overlaps (lines - player.lines).points
      meets your other line: it.points overlaps (player.lines - it).points
      passes the park: it.points overlaps park.cells.corners
      passes the lake: it.points overlaps lake.cells.corners
      has {TEST} bend(s):
        formula: TEST(count(a for a in it.path if any(b.from == a.to and b.bearing != a.bearing for b in it.path)))
        not: ""
      is your first line: it.rank == 1
    cells:
      holds a tunnel: it in filled
      has {a POINTS} at a corner: it.corners overlaps POINTS
    flanks:
      goes straight on: {formula: "line.started and angle(line.latest, it.link) == 180", before: dig}
      makes a bend: {formula: "angle(line.latest, it.link) < 180", before: dig}
      makes a station: {formula: new_stations is not empty, before: dig}
      places a marker: marker != none
      completes its line: it.to in map.exits
      touches the park: it.link.points overlaps park.cells.corners
      touches the lake: it.link.points overlaps lake.cells.corners
    trips:
      is possible: it.route.exists
      rides one of your lines: it.route.lines overlaps player.lines
      needs a change of line: it.route.changes > 0
    markers:
      is for {named TERRAINS}: it.kind == TERRAINS
      has a station at a corner: it.cell.corners overlaps stations
  facts:
    the line {IS of lines}: {formula: IS(line), only: moves}
  amounts:
    the number of tunnels dug in this turn: {formula: tunnels_dug, only: moves}
  effects:
    you may dig {N} more tunnel(s) in this turn:
      formula: if tunnels_dug == tunnels_a_turn then offer(more_digging); tunnels_dug -= N
      after: dig
    you take another turn: {formula: offer(turn), after: station}
    you add {N} to your score for stations: player.points += N
  moves:
    dig:
      words: dig a tunnel
      choices: {tunnel: a tunnel}
      may:
        no_sharp_bend: bend sharply
        no_lake_or_park: go in the lake or the park
        spot_takes_a_marker: go in a spot without placing a marker
        not_too_long: go beyond the line's greatest length
        markers_apart: place a marker next to its partner
    station:
      words: build a station
      choices: {point: a station that you build}
      may: {between_two_stations: put it on any free point}
  rules:
    event:
      At the end of each of your turns, {EFFECT}:
        after: ""
        writes: {flow: {build: {steps: {NAME: {says: SAYS, for: player in active, do: EFFECT()}}}}}
      At the end of each of your turns, if {FACT}, {EFFECT}:
        after: ""
        writes: {flow: {build: {steps: {NAME: {says: SAYS, for: player in active, do: if FACT then EFFECT()}}}}}
    endings:
      Building ends if, after your turn, {FACT}:
        writes:
          pieces: {endings: {NAME: {name: TITLE, text: SAYS, reached: NAME_reached(active)}}}
          define: {NAME_reached(player): FACT}
  leave_out: [
    links, companies, terrains, trips, markers, columns, endings, map.home, map.work, map.leisure, map.lake, map.park,
    filled, wedges, wedge, rotation, tunnels_dug, passes, ending, last_turns, building, players.company, players.finished,
    players.lines, far_entrances, points_kept, points.side_of, points.far_from, lines.entrance, lines.latest, lines.head,
    lines.rank, lines.owner, markers.cell, markers.placed_by, markers.partner, markers.trip, markers.kind, markers.suit,
    trips.origin, trips.destination, trips.start, trips.end, trips.markers, trips.unserved, trips.at_fault,
    cells.served, points.worth, new companies, new terrains, new trips, new markers, new columns,
    "the most {many POINTS} in any one {one SIDES}", "the fewest {many POINTS} in any one {one SIDES}",
    is diagonal, is vertical, is on the top edge, is on the bottom edge, is on the left edge, is on the right edge,
    is in a corner of the board, is on the edge of the board, "has a length of {TEST}", "crosses {TEST} {many LINKS}",
    "the length of the longest {one LINKS}", "the total length of the {many LINKS}", joins two of the same symbol,
    "the number of different symbols among the {many POINTS}", "the number of full sets of symbols among the {many POINTS}"]
