# yaml-language-server: $schema=../../schemas/variant.json
# What the rulebook calls things when it has to put a formula into words.
format: 2

phrases:
  points: {words: the towns, one: the town}
  links: {words: the routes, one: the route}
  links.parallel: the routes that run beside {it}
  tickets.points: the value of {it}

  returned: the pile of returned tickets
  passes: {words: the number of passes in a row, means: Any other move starts the count again.}
  ending: {words: the last turns have begun, not: the last turns have not begun, means: Someone is low on wagons.}
  last_turns: {words: the number of last turns left, means: They are counted down after each turn.}
  finished: {words: the game is over, not: the game is not over, means: Everyone has shown their tickets.}
  players.offered: {words: "the new tickets of {it}", yours: your new tickets, means: Those that may still be returned.}
  players.must_keep:
    words: the number of new tickets that {it} must keep
    yours: the number of new tickets that you must keep
  players.routes:
    words: the routes of {it}
    yours: your routes
    means: Those that have been claimed. Each counts in both directions.
  players.wagons:
    words: the number of wagons left to {it}
    yours: the number of wagons that you have left
    means: A route takes a wagon for each of its spaces.

  claimed: the claimed routes
  done:
    words: "{it} is completed"
    not: "{it} is not completed"
    those: that are completed
    means: Your own routes join its towns.
  trail_length: {words: "the length of the longest trail of {it}", yours: the length of your longest trail}
  paid: the number of cards of the colour that you pay
  wilds: the number of wild cards that you can add

# The words that the studio offers for new rules, beside those that it makes from the names above.
sentences:
  things:
    town(s): points
    town(s) on your routes: player.routes.points
    ticket(s) of yours: player.tickets
    completed ticket(s): set(t for t in player.tickets if t.done)
    card(s) in your hand: player.hand
    "{named CARDS} card(s) in your hand": player.hand & CARDS
    route(s) of yours: set(r for r in player.routes if r.forward)
    route(s) of other players: set(r for r in claimed - player.routes if r.forward)
  parts:
    tickets: ["set(it.from, it.to)"]
  qualities:
    points:
      is on one of your routes: it in player.routes.points
      is on a route of another player: it in (claimed - player.routes).points
      is at an end of {TEST} of your routes: {formula: TEST(count(it.links & player.routes)), not: ""}
      is joined to {named POINTS} by your routes: it in reach(POINTS, player.routes) - POINTS
      is the furthest north: it.y == min(p.y for p in points)
      is the furthest south: it.y == max(p.y for p in points)
      is the furthest west: it.x == min(p.x for p in points)
      is the furthest east: it.x == max(p.x for p in points)
    links:
      is paid for with any wild card: {formula: it == route and (card == wild or paid < route.length), before: claim}
      is {named CARDS}: it.colour == CARDS
      is grey: it.colour == none
      is half of a double route: it.parallel is not empty
      touches one of your other routes: it.points overlaps (player.routes - it.both_ways).points
      touches {named POINTS}: POINTS in it.points
    tickets:
      is worth {TEST}: {formula: TEST(it.points), not: ""}
    cards:
      is {named CARDS}: it == CARDS
  facts:
    your routes join {named POINTS} to {named POINTS2}: POINTS2 in reach(POINTS, player.routes)
    your routes join {a POINTS} to {a POINTS2}: reach(POINTS, player.routes) overlaps POINTS2
    your routes make a loop: >-
      count(r for r in player.routes if r.forward) + networks(player.routes) > count(player.routes.points)
  amounts:
    the total value of the {many TICKETS}: {formula: sum(x.points for x in TICKETS), only: scores}
    the size of your hand: count(player.hand)
    the number of tickets that you hold: count(player.tickets)
    the number of different colours among your routes: count(player.routes.colour)
  effects:
    you draw {N} card(s) from the deck: draw N from deck to player.hand
    every other player draws {N} card(s): for p in players - player do draw N from deck to p.hand
    you discard {N} card(s) at random: draw N from player.hand to discards
    you gain {N} wagon(s): player.wagons += N
    you lose {N} wagon(s): player.wagons = max(player.wagons - N, 0)
    you may take one more card: offer(second_card)
    you take another turn: {formula: offer(turn), after: claim}
  moves:
    claim:
      words: claim a route
      choices: {route: a route that you claim, card: the card that you pay with}
      may:
        right_colour: pay in any one colour
        not_both: take the other half of your double route
        double_open: take the other half of a double route with any number of players
    take: {words: take a card from the market, choices: {card: a card that you take from the market}, may: {}}
    draw: {words: draw a card from the deck, may: {}}
    tickets: {words: draw tickets, may: {}}
  rules:
    tickets:
      Join {named POINTS} and {named POINTS2} for {N=8} point(s):
        writes: {pieces: {tickets: {NAME: {name: TITLE, text: SAYS, from: POINTS, to: POINTS2, points: N}}}}
  leave_out: [
    cards, tickets, deck, discards, ticket_pile, returned, passes, last_turns, finished, players.offered,
    players.must_keep, tickets.points, tickets.from, tickets.to, new cards, is diagonal, is horizontal, is vertical,
    "the most {many POINTS} in any one {one TICKETS}", "the fewest {many POINTS} in any one {one TICKETS}",
    is on the top edge, is on the bottom edge, is on the left edge, is on the right edge, is in a corner of the board,
    is on the edge of the board, "ends at {a POINTS}", "starts at {a POINTS}", joins two of the same symbol,
    "the number of different symbols among the {many POINTS}", "the number of full sets of symbols among the {many POINTS}"]
