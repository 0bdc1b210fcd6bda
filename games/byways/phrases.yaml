# yaml-language-server: $schema=../../schemas/variant.json
# What the rulebook calls things when it has to put a formula into words.
format: 2

phrases:
  cells: {words: the squares, one: the square}
  links: {words: the pieces of track, one: the piece of track}
  points: {words: the track ends, one: the track end}
  dice: {words: the dice, one: the die}
  layouts: {words: the ways to lay a tile, one: the way to lay it}
  map.rim: the track ends at the edge of the sheet
  map.road_exits: the road exits
  map.rail_exits: the rail exits
  map.villages: the villages
  tiles.layouts: the ways to turn or mirror {it}
  layouts.road: the road pieces of {it}
  layouts.rail: the rail pieces of {it}
  cell: the square
  layout: the tile as it lies

  round: {words: the round's number, means: Count the rounds from the first.}
  dice.face: {words: "the tile shown by {it}", means: The one that it rolled in this round.}
  players.filled: {words: "the filled squares of {it}", yours: your filled squares, means: Those that have a tile.}
  players.roads: {words: "the roads of {it}", yours: your roads, means: The pieces of road on the sheet.}
  players.rails: {words: "the rails of {it}", yours: your rails, means: The pieces of rail on the sheet.}
  players.road_ends: {words: "the road ends of {it}", yours: your road ends, means: The sides that a road touches.}
  players.rail_ends: {words: "the rail ends of {it}", yours: your rail ends, means: The sides that a rail touches.}
  players.dice_left:
    words: the dice left to {it}
    yours: the dice that you have still to draw
    means: Each die is drawn once in a round.
  players.specials_used:
    words: the special tiles drawn by {it}
    yours: the special tiles that you have drawn
    means: Count those of the whole game.
  players.special_round:
    words: the round of the last special tile of {it}
    yours: the round of your last special tile
    means: It is 0 until a special tile is drawn.

  exits: the exits
  specials: the special tiles
  tracks: your tracks
  joined_to: the exits that are joined to {it}
  loose_ends: your loose ends
  squares_along:
    words: the number of squares in the longest run along {it}
    means: A run may cross itself, but uses no piece of track twice.
  on_offer: the tiles on offer
  road: the tile's road pieces
  rail: the tile's rail pieces

# The words that the studio offers for new rules, beside those that it makes from the names above.
sentences:
  things:
    square(s): cells
    village(s): map.villages
    village(s) with a tile: map.villages & player.filled
    filled square(s): player.filled
    empty square(s): cells - player.filled
    exit(s): exits
    network(s): set(e for e in exits if e == first(joined_to(e)) and count(joined_to(e)) > 1)
    special tile(s) that you have drawn: player.specials_used
    special tile(s) that you have not drawn: specials - player.specials_used
    complete row(s): set(c for c in cells if c.x == 0 and all(d in player.filled for d in cells if d.y == c.y))
    complete column(s): set(c for c in cells if c.y == 0 and all(d in player.filled for d in cells if d.x == c.x))
  qualities:
    cells:
      is empty: it not in player.filled
      has a tile: it in player.filled
      has a road: it.links overlaps player.roads
      has a rail: it.links overlaps player.rails
      has a halt, where a road meets a rail: it.middle in player.roads.points & player.rails.points
      has {TEST} track(s) that meet in its middle: {formula: TEST(count(it.middle.links & tracks)), not: ""}
      has a bend: >-
        count(it.middle.links & tracks) > 1
        and all(all(a.bearing != b.reverse.bearing for b in it.middle.links & tracks) for a in it.middle.links & tracks)
      has a bridge: it.links overlaps player.roads and it.links overlaps player.rails and it.middle not in player.rails.points
      is joined to {a POINTS}: it.links overlaps reach(POINTS, tracks).links & tracks
      is joined to another village: (reach((it.links & tracks).points, tracks).links & tracks).cells overlaps map.villages - it
      is on the edge of the sheet: it.sides overlaps map.rim
      is in a corner of the sheet: count(it.sides & map.rim) > 1
      is in the centre, {N=2} or more squares in from the edge: >-
        min(it.x, it.y, max(c.x for c in cells) - it.x, max(c.y for c in cells) - it.y) >= N
      is in a row with {TEST} {many CELLS}: {formula: TEST(count(c for c in CELLS if c.y == it.y)), not: ""}
      is in a column with {TEST} {many CELLS}: {formula: TEST(count(c for c in CELLS if c.x == it.x)), not: ""}
      is beside {a POINTS}: it.sides overlaps POINTS
    points:
      has a track at it: it in tracks.points
      joins {TEST} exit(s), counting itself: {formula: TEST(count(joined_to(it))), not: ""}
      is joined to {a POINTS}: reach(it, tracks) - it overlaps POINTS
      is joined to {a POINTS} by road alone: reach(it, player.roads) - it overlaps POINTS
      is joined to {a POINTS} by rail alone: reach(it, player.rails) - it overlaps POINTS
    layouts:
      has a road: it.road is not empty
      has a rail: it.rail is not empty
      is a {named TILES}: it.tile == TILES
      is a special tile: it.tile in specials
      is mirrored: it.mirrored
  facts:
    the tile {IS of layouts}: {formula: IS(layout), only: moves}
  amounts:
    the number of squares in your longest road: squares_along(player.roads)
    the number of squares in your longest rail: squares_along(player.rails)
    the number of closed loops in your tracks: count(t for t in tracks if t.forward) + networks(tracks) - count(tracks.points)
    the most exits in one network: max(count(joined_to(e)) for e in exits)
    the round's number: {formula: round, only: moves}
  effects:
    you may draw one more special tile in this round: player.special_round = 0
  moves:
    draw:
      words: draw a tile
      choices: {layout: a tile, cell: the square of a tile}
      may: {edges_match: let a road run into a rail, continues: turn it so that it continues nothing}
    special:
      words: draw a special tile
      choices: {layout: a special tile, cell: the square of a special tile}
      may: {one_a_round: ignore the limit for the round, some_left: ignore the limit for the game}
  rules:
    event:
      At the end of each round, {EFFECT}:
        after: ""
        writes: {flow: {rounds: {steps: {NAME: {says: SAYS, for: player in players, do: EFFECT()}}}}}
      At the end of each round, if {FACT}, {EFFECT}:
        after: ""
        writes: {flow: {rounds: {steps: {NAME: {says: SAYS, for: player in players, do: if FACT then EFFECT()}}}}}
  leave_out: [
    points, links, dice, layouts, map.rim, round, tracks, specials, players.roads, players.rails, players.road_ends,
    players.rail_ends, players.dice_left, players.special_round, points.joined_to, new dice, is diagonal,
    is on the edge of the board, is in a corner of the board, "is next to {a POINTS}", "is next to {TEST} {many POINTS}",
    "the number of different symbols among the {many POINTS}", "the number of full sets of symbols among the {many POINTS}"]
