# yaml-language-server: $schema=../../schemas/variant.json
# What a player reads beside the board. Nothing here changes the rules.
format: 2

define:
  unplaced(trip): set(m for m in trip.markers if not m.cell)

texts:
  station_made: A station at {point} scores {point.worth} for {player}.
  line_complete: "{line} is complete."
  ending: "Building ends: {ending}."
  trip_runs: "{trip}: {trip.route.cost} min by {trip.route.lines}"
  trip_unplaced: "{trip.unplaced} not placed"
  trip_unserved: "{trip.unserved - trip.unplaced} {'have' if count(trip.unserved - trip.unplaced) > 1 else 'has'} no station"
  trip_spoilt: >-
    {texts.trip_unplaced if trip.unplaced else ''}{', ' if trip.unplaced and trip.unserved - trip.unplaced else
    ''}{texts.trip_unserved if trip.unserved - trip.unplaced else ''}
  trip_not_joined: "{trip} has no route"
  trip_points: " (you {'+' if score(player, trip, trip) > 0 else ''}{score(player, trip, trip)})"
  # No panel here uses these two, but a variant may.
  each: " each"
  trip_fines_both: "{trip} has no route"

labels:
  stations: Stations
  unfinished: Unfinished lines
  trip: Trip
  fare: Fare
  fine: Fine
  wedges: Wedge
  orientations: Turned
  deal_markers: Markers
  orientations.orientation1: first way
  orientations.orientation2: second way
  orientations.orientation3: third way

display:
  forecast: building = false
  panels:
    company: {label: Company, when: player.company, text: "{player.company}", colour: "{player.company.colour}", caller: false}
    hand:
      label: Your markers
      their_label: "{player}'s markers"
      when: player.hand
      text: "{player.hand}"
      pieces: player.hand
      as: counter
      caller: false
    other_hands:
      label: Other hands
      for: other in players if other != player and other.hand
      text: "{other}: {held(other, home)}{home.glyph} {held(other, work)}{work.glyph} {held(other, leisure)}{leisure.glyph}"
      hidden: count(other.hand)
      as: counter
      long: true
      caller: false
    lines:
      label: Your lines
      their_label: "{player}'s lines"
      for: line in player.lines if line.path
      text: "{line.rank}: {count(line.path)}/{longest_line}{' ✓' if line.complete else ''}"
      colour: "{line.shade}"
      progress: count(line.path)
      goal: longest_line
      links: line.path
    stations: {label: Stations left, text: "{stations_left}", caller: false}
    ending: {label: Last turns, when: ending and building, text: "{ending}", stands_out: true}
    trips:
      label: Trips, if they ran now
      forecast: true
      when: filled
      for: trip in trips
      text: >-
        {texts.trip_runs if trip.route.exists else texts.trip_spoilt if trip.unserved else
        texts.trip_not_joined}{texts.trip_points if score(player, trip, trip) != 0 else ''}
      links: trip.route.links
      cells: set(trip.start, trip.end)
      long: true
  scores:
    stations: {points: stations & player.lines.points}
    unfinished: {links: set(l for l in player.lines if not l.complete).path}
    trip: {links: trip.route.links, cells: "set(trip.start, trip.end)", train: trip.route}
  moves:
    dig:
      touch:
        tunnel.from: Touch the end of a line, or a free entrance.
        tunnel.cell: Touch the cell to dig.
        tunnel.to: Touch the corner that the tunnel leads to.
    bonus: {touch: {point: Touch a point on that line.}}
  tips:
    aim:
      when: not player.company
      text: You dig two lines across the city. At the end, test trips pay the lines that carry them, and fine whoever spoilt them.
    markers:
      speaks_of: scoring.trip.fine
      when: player.company and not player.hand and not filled
      text: Each trip runs between the two markers of one letter. A marker that you never place costs you {culprit_fine}.
    first_tunnel:
      speaks_of: actions.dig.choose.tunnel
      when: player.hand and not player.lines.path
      text: Start at a free entrance. A tunnel takes the line one step, and fills the cell on its left or its right.
    far_exit:
      speaks_of: [actions.dig.require.not_too_long, actions.dig.require.rim_only_at_a_far_exit, scoring.unfinished]
      when: player.lines.path
      text: Each line must reach an exit on a far side within [{longest_line} tunnels|one tunnel]. An unfinished line costs points.
    spots:
      speaks_of: [actions.dig.require.spot_takes_a_marker, define.served]
      when: player.lines.head.cells & (player.hand.kind.cells - filled)
      text: Digging in a home, work or leisure spot places one of your markers. It will need a station at a corner.
    stations:
      speaks_of: [define.new_stations, define.worth, define.served]
      when: player.turns > 0 and player.lines.path
      text: Where two lines meet there is a station. It scores a point for each spot around it, and trips start only at stations.
    second_line:
      speaks_of: actions.dig.require.first_line_first
      when: player.turns > 0 and any(not l.path for l in player.lines)
      text: You may now start line {2 @ pieces.lines.second.rank}, and share each turn's tunnels between your lines.
    trips:
      when: any(m.cell for m in markers)
      text: The forecast is the score if building ended now. The trips decide most games.
    bonus:
      speaks_of: pieces.endings.both_lines.reached
      when: player.complete_lines > 0
      text: Building ends soon after somebody completes [{two} lines|a line], so place and serve your markers first.
