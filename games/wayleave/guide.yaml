# yaml-language-server: $schema=../../schemas/variant.json
# The guided first game. Nothing here changes the rules.
format: 2

guide:
  seed: 1
  steps:
    tickets:
      speaks_of: scoring.ticket
      holds: Birkby_Quarry in player.offered
      text: >-
        A ticket names two towns. This one pays {Birkby_Quarry.points} if your routes join {Birkby_Quarry.from} and
        {Birkby_Quarry.to}, and costs as much if they do not.
      points: set(Birkby_Quarry.from, Birkby_Quarry.to)
    choosing:
      speaks_of: actions.return.require.keep_enough
      text: You need keep only {player.must_keep} of your first tickets. Return the long one, from {Highgill_Ashby.from} to {Highgill_Ashby.to}.
      points: set(Highgill_Ashby.from, Highgill_Ashby.to)
      move: return Highgill_Ashby
    market:
      played: keep
      speaks_of: [actions.take, actions.claim.require.right_colour]
      text: You pay for routes with cards of one colour. A turn may be spent on taking cards. Take the {green} one from the market.
      move: take green
    blind:
      speaks_of: [actions.take.effect.go_on, actions.draw_second]
      text: You get a second card, from the market or unseen from the deck. Draw it blind.
      move: draw
    claim:
      played: [draw, draw]
      speaks_of: [actions.claim.require.right_colour, actions.claim.require.enough_cards]
      text: Instead of taking cards you may claim a route, for a card of its colour for each space. Claim the lit {purple} one.
      move: claim Birkby-Coldwell/2 purple
    grey:
      played: claim Norwick-Birkby black
      speaks_of: [actions.claim.require.right_colour, actions.claim.choose.route]
      text: Your rival has claimed a route, which is now closed to you. A grey route takes any one colour. Pay for this one in {green}.
      move: claim Merrow-Quarry/2 green
    lengths:
      played: [draw, draw]
      speaks_of: scoring.routes
      text: Long routes score best. Your first paid {route_points[2]}, and your second {route_points[3]}.
      links: player.routes
    gap:
      text: One short route is missing between {Birkby_Quarry.from} and {Birkby_Quarry.to}. Claim it with your last card.
      holds: count(player.hand) == 1
      move: claim Coldwell-Merrow yellow
    done:
      played: [draw, draw]
      speaks_of: actions.tickets
      holds: Birkby_Quarry.done
      text: The ticket is complete, and worth {Birkby_Quarry.points}. When you want more tickets, spend a turn on drawing them.
      links: player.routes
    farewell:
      speaks_of: [flow.turns.steps.look_for_the_end.when, scoring.longest_trail]
      text: >-
        The last turns begin when someone is down to [{last_wagons} wagons|one wagon]. The longest trail then earns
        {longest_bonus}. You are ready for a game of your own.
