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
