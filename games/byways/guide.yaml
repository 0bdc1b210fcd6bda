# yaml-language-server: $schema=../../schemas/variant.json
# The guided first game. Nothing here changes the rules.
format: 2

guide:
  seed: 3
  steps:
    exits:
      speaks_of: [scoring.network, flow.rounds.steps.roll]
      text: The valley has {count(exits)} exits. Each round the dice give you tiles, which you draw to join the exits together.
      points: exits
    first_tile:
      speaks_of: actions.draw.require.continues
      text: A tile must continue an exit or a track. In the lit square, draw the road bend from the exit above to the right.
      move: A1 road-bend-ne
    turning:
      speaks_of: actions.draw.choose.layout
      text: You may turn a tile as you like. Go on with the road fork, so that it runs left, right and down.
      move: B1 road-fork-esw
    rail:
      speaks_of: actions.draw.require.edges_match
      text: A road may not run into a rail. The exit beside the lit square is for rails, so draw the straight rail there.
      move: A3 rail-ew
    halt:
      speaks_of: actions.done.require.all_dice_drawn
      text: You must draw every die that has a place. The last is a halt, where rail turns into road. Put it at the end of your rail.
      move: B3 halt-e-w
    special:
      speaks_of: [actions.special.require.one_a_round, actions.special.require.some_left]
      text: >-
        You may add a special tile in a round, and {options.specials} in a game. Draw the market here, with its rail at
        the top, to join road and rail.
      move: C1 market-esw-n
    network:
      speaks_of: scoring.network
      holds: round == 2 and count(joined_to(A1_north)) == 2
      text: Two joined exits make a network, which scores {network_points[2]}. The dice have been rolled for the next round.
      links: reach(A1_north, tracks).links & tracks
    third_exit:
      played: D1 road-fork-esw
      speaks_of: scoring.network
      text: A third exit makes it {network_points[3]}. We have drawn a fork for you. Join it to the exit above with the road bend.
      move: E1 road-bend-nw
    village:
      speaks_of: scoring.villages
      holds: D2 in map.villages
      text: A village with a tile in it scores {1}. Draw the other fork in this one, so that it runs up, right and down.
      move: D2 road-fork-nes
    loose_ends:
      speaks_of: scoring.loose_ends
      holds: loose_ends is not empty
      text: Each track that still stops short when the game ends costs {1}. You have {count(loose_ends)} to tidy up.
      points: loose_ends
    farewell:
      speaks_of: [scoring.longest_road, scoring.longest_rail, flow.rounds.until]
      text: Your longest road and your longest rail score too, after [{options.rounds} rounds|one round]. You are ready for a game of your own.
      links: trail(run_weight(piece, player.roads) for piece in player.roads)
