# yaml-language-server: $schema=../schemas/game.json
format: 2
edition: 2
name: Byways
about: Dice give road and rail tiles. Everyone draws them on a sheet of their own, to join the valley's exits.
credits: The Linework project, after the roll-and-write games of roads and rails, such as Railroad Ink.
players: {min: 1, max: 6}
map: fernhollow
include:
  - byways/board.yaml
  - byways/look.yaml
  - byways/panels.yaml
  - byways/sheet.yaml
  - byways/phrases.yaml
  - byways/bots.yaml
  - byways/guide.yaml

options:
  rounds: {default: 7, min: 1, max: 10, about: How often the dice are rolled.}
  specials: {default: 3, min: 0, max: 5, about: How many special tiles a player may draw in a game.}

pieces:
  dice: # the map names them
    each: {faces: set of tiles, text: "It shows one of these tiles: {this.faces}."}

state:
  game:
    round: 0
  dice:
    face: one of tiles
  players:
    filled: set of cells
    roads: set of links
    rails: set of links
    road_ends: map.road_exits # every side that a road or a road exit touches
    rail_ends: map.rail_exits
    dice_left: set of dice
    specials_used: set of tiles
    special_round: 0 # when the latest one was drawn

define:
  exits: map.road_exits | map.rail_exits
  specials: tiles - dice.faces
  tracks: player.roads | player.rails
  joined_to(exit): reach(exit, tracks) & exits
  loose_ends: ends(tracks) - map.rim
  # A run has a square for each edge that it crosses, and one more unless it is a closed loop. So an edge weighs 2000,
  # half from either side. A dead end or a fork, which no closed loop has, weighs just enough to round the total up.
  run_weight(piece, pieces): sum(_weight_at(point, count(point.links & pieces)) for point in piece.points)
  _weight_at(point, ways): 1000 if point in cells.sides and ways > 1 else ways % 2
  squares_along(pieces): (longest_trail(run_weight(piece, pieces) for piece in pieces) + 1999) / 2000
  network_points: [0, 0, 4, 8, 12, 16, 21, 26, 31, 37, 43, 50, 58]

flow:
  rounds:
    says: The game lasts [{options.rounds} rounds|one round].
    until: round == options.rounds
    steps:
      start_round:
        says: Each round, you have all the dice to draw again.
        do: |
          round += 1
          for player in players do player.dice_left = dice
      roll:
        says: Roll the {count(dice)} dice. They count for everyone.
        for: die in dice
        do: die.face = roll(die.faces)
      draw:
        says: Everyone draws the tiles that the dice show, each once and in any order, on their own sheet.
        ask: players
        to: turn

prompts:
  turn: "{texts.draw_a_die if can(player, draw) else texts.draw_a_special}"

actions:
  draw:
    at: turn
    about: Draw the tile of a die, turned or mirrored as you like.
    notation: "{cell} {layout}"
    choose:
      cell:
        says: A tile goes in an empty square that lies at an exit, or at the end of a track.
        from: (player.road_ends | player.rail_ends).cells - player.filled
        else: "{texts.square_taken if cell in player.filled else texts.out_of_reach}"
      layout:
        says: ""
        from: on_offer.layouts
        else: "{layout.tile} is not among the tiles that you may draw now: {on_offer}."
    define:
      on_offer: player.dice_left.face
      road: layout.road & cell.links
      rail: layout.rail & cell.links
    require:
      edges_match:
        says: A road may not run into a rail or a rail exit, nor a rail into a road or a road exit.
        rule: not road.points & player.rail_ends and not rail.points & player.road_ends
        else: A road would meet a rail at the edge of {cell}.
      continues:
        says: At least one of its tracks must continue an exit or a track.
        rule: road.points & player.road_ends or rail.points & player.rail_ends
        else: Turned that way, the tile continues nothing.
    effect:
      draw: |
        player.filled += cell
        player.roads += road
        player.rails += rail
        player.road_ends += road.points & cell.sides
        player.rail_ends += rail.points & cell.sides
      use_up: player.dice_left -= first(die for die in player.dice_left if die.face == layout.tile)
      go_on: offer(turn)
  special:
    like: draw
    when: options.specials > 0
    about: Draw a special tile, which no die shows. Each may be drawn once.
    says: "The special tiles are: {specials}."
    define: {on_offer: specials - player.specials_used}
    require:
      one_a_round:
        says: You may draw one special tile in a round.
        rule: player.special_round < round
        else: You have already drawn a special tile in this round.
      some_left:
        says: You may draw {options.specials} in the whole game.
        rule: count(player.specials_used) < options.specials
        else: You have drawn your [{options.specials} special tiles|special tile].
    effect:
      use_up: |
        player.specials_used += layout.tile
        player.special_round = round
  done:
    at: turn
    about: End your round.
    notation: done
    pass: always
    require:
      all_dice_drawn:
        says: You must draw every die for which you have a place.
        rule: not can(player, draw)
        else: "You must still draw: {player.dice_left.face}."

scoring:
  network:
    says: >-
      Each network scores by the exits that it joins: {network_points[2]} for two, {network_points[3]} for three,
      {network_points[4]} for four, and up to {network_points[12]} for twelve. Road and rail join where they meet in a
      square, but not at a bridge.
    for: exit in exits if exit == first(joined_to(exit)) and count(joined_to(exit)) > 1
    joined: count(joined_to(exit))
    total: network_points[joined]
  longest_road:
    says: >-
      Your longest road scores a point for each square along it. It uses no piece of track twice, but may come back
      through a square, which then counts again.
    total: squares_along(player.roads)
  longest_rail:
    says: Your longest rail is counted in the same way as your longest road.
    total: squares_along(player.rails)
  villages:
    says: Each village with a tile in it scores {1}.
    total: count(player.filled & map.villages)
  loose_ends:
    says: Each track that stops short, anywhere but at the edge of the sheet, costs {1}.
    total: -count(loose_ends)

result:
  says:
    fewest_loose_ends: The player with fewer loose ends wins.
  tie_breaks:
    fewest_loose_ends: -count(loose_ends)

texts:
  square_taken: "{cell} already has a tile."
  out_of_reach: No exit or track leads to {cell}.
  draw_a_die: "Draw a tile: {player.dice_left.face}."
  draw_a_special: Draw a special tile, or end your round.

labels:
  network: Network
  joined: Exits
  longest_road: Longest road
  longest_rail: Longest rail
  villages: Villages
  loose_ends: Loose ends
  fewest_loose_ends: Fewest loose ends
