# yaml-language-server: $schema=../../schemas/variant.json
# The guided first game. Nothing here changes the rules.
format: 2

guide:
  seed: 122
  steps:
    city:
      played: [company red, company blue, take origins]
      speaks_of: actions.dig.require.rim_only_at_a_far_exit
      text: You run the {player.company} company. Each of your lines will cross the city, from an entrance to an exit on a far side.
      points: map.entrances | map.exits
    first_tunnel:
      played: [dig 1 J1-J2 left D-home, dig 1 J2-J3 right C-leisure]
      speaks_of: [actions.dig.choose.tunnel, triggers.dig_on]
      text: >-
        You dig [{tunnels_a_turn} tunnels|one tunnel] a turn, and we have begun for you. A tunnel takes the line one step,
        and fills a cell beside it. Dig the one that is lit.
      move: dig 1 J3-J4 right
    trips:
      played: [dig 1 A9-B9 right A-work, dig 1 B9-C9 right, dig 1 C9-D9 left]
      speaks_of: define.route
      holds: A_work.placed_by == next(player) and A_home in player.hand
      text: >-
        Your rival has placed the marker {A_work}, and you hold {A_home}. At the end, a test trip runs between the two
        markers of each letter.
      cells: A_work.cell
    marker:
      speaks_of: [actions.dig.require.spot_takes_a_marker, actions.dig.require.marker_fits]
      text: You place a marker by digging in a spot of its kind. Dig in the lit {work} spot, and choose {E_work}.
      move: dig 1 J4-J5 right E-work
    second_line:
      speaks_of: actions.dig.require.from_an_entrance
      text: You may share a turn's tunnels between your lines. Start your second line at the lit entrance.
      move: dig 2 G10-F10 right
    stations:
      played:
        - dig 2 F10-E10 right F-leisure
        - dig 1 D9-D10 left C-home
        - dig 1 D10-E10 right
        - dig 2 K5-J5 right
      speaks_of: [define.new_stations, define.served]
      holds: count(stations) > 1 and stations within player.lines.points
      text: Your rival has dug up to your lines. Wherever two lines meet there is a station, and trips start and end only at stations.
      points: stations
    meeting:
      played:
        - dig 2 E10-E9 left
        - dig 2 E9-E8 left B-work
        - dig 2 E8-D8 right
        - dig 2 J5-I6 right
        - dig 2 I6-H7 right D-work
        - dig 2 H7-G8 left
        - dig 2 D8-C8 left A-home
      speaks_of: [define.new_stations, define.worth, actions.dig.effect.make_stations]
      text: A few tunnels later, you can meet your rival's line. The new station scores for each spot that touches it.
      move: dig 2 C8-B9 left
    exit:
      speaks_of: [scoring.unfinished, actions.dig.require.not_too_long]
      text: A line must reach an exit within [{longest_line} tunnels|one tunnel], or it costs you points. Dig to the lit exit.
      move: dig 2 B9-A10 right
    bonus:
      speaks_of: [triggers.complete_line, define.served]
      holds: D8 in A_home.cell.corners and not A_home.cell.served
      text: A complete line earns a bonus station. Put it at a corner of your marker {A_home}, so that its trip can start there.
      move: bonus D8
    last_line:
      played: [station D10, dig 1 J5-I6 left, dig 1 I6-I7 right]
      speaks_of: [pieces.endings.both_lines.reached, flow.build.steps.look_for_the_end]
      text: Your other line is nearly across too. Complete it, and your rival will have one last turn.
      move: dig 1 I7-J7 right
    fine:
      speaks_of: scoring.trip.fine
      holds: trips.C.unserved == set(C_leisure) and trips.D.unserved == set(D_home)
      text: >-
        Careful! Your markers {C_leisure} and {D_home} have no station, so their trips cannot run. You would be fined
        {culprit_fine} for each.
      cells: set(C_leisure.cell, D_home.cell)
    rescue:
      holds: J2 in C_leisure.cell.corners & D_home.cell.corners
      text: One corner touches both markers. Put your bonus station there.
      move: bonus J2
    fare:
      speaks_of: scoring.trip.fare
      holds: trips.D.route.lines overlaps player.lines
      text: >-
        Trip {trips.D} now rides your line, in {trips.D.route.cost} min. It pays you {own_trip_fare}, since you placed
        one of its markers.
      links: trips.D.route.links
      cells: set(trips.D.start, trips.D.end)
    count:
      played: [dig 2 G8-F8 left F-home, dig 2 F8-E9 right, dig 1 E10-F9 left]
      holds: not building and all(score(player, trip, each) >= 0 for each in trips)
      text: Luckily, your rival's last tunnels serve your other trips, so you pay no fine. Now the trains run, and you are ready for a game of your own.
