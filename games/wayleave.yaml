# yaml-language-server: $schema=../schemas/game.json
format: 2
edition: 1
name: Wayleave
about: Collect cards of a colour, claim the routes between towns, and join the towns on your secret tickets.
credits: A game of our own, after the route-claiming games such as Ticket to Ride.
players: {min: 2, max: 5}
map: saltmark
include:
  - wayleave/board.yaml
  - wayleave/look.yaml
  - wayleave/panels.yaml
  - wayleave/sheet.yaml
  - wayleave/phrases.yaml
  - wayleave/bots.yaml
  - wayleave/guide.yaml
  - wayleave/mapmaking.yaml

options:
  wagons: {default: 30, min: 6, max: 99, about: How many wagons each player has.}

pieces:
  cards: # the map adds the colours
    wild: {copies: 10}
  tickets: # the map names them
    each: {from: one of points, to: one of points, points: 0}

state:
  game:
    deck: {pile of: cards, starts_with: cards, refills_from: discards}
    market: {row of: cards, size: 5, refills_from: deck}
    discards: {bag of: cards}
    ticket_pile: {pile of: tickets, starts_with: tickets, refills_from: returned}
    returned: {pile of: tickets}
    passes: 0
    ending: false
    last_turns: 0
    finished: false
  players:
    hand: {hand of: cards}
    offered: {hand of: tickets}
    tickets: {hand of: tickets}
    must_keep: 2
    routes: set of links # in both directions
    wagons: options.wagons

define:
  route_points: [0, 1, 3, 5, 8, 11, 15]
  longest_bonus: 10
  last_wagons: 2
  players_for_doubles: 3

  claimed: players.routes
  done(ticket): ticket.to in reach(ticket.from, player.routes)
  trail_length(owner): longest_trail(route.length for route in owner.routes)

flow:
  deal:
    says: Each player has {options.wagons} wagons. Deal each [{4} cards|a card] and [{3} tickets|a ticket], face down.
    for: player in players
    do: |
      draw 4 from deck to player.hand
      draw 3 from ticket_pile to player.offered
  open_market:
    says: Turn up [{5} cards|one card] as the market.
    do: refill(market)
  first_tickets:
    says: Everyone keeps at least {two @ state.players.must_keep} of their tickets, and returns any other unseen.
    ask: players
    to: tickets
  keep_first_tickets:
    says: Add the tickets that you keep to your own. From now on you need keep only {1} of those that you draw.
    for: player in players
    do: move player.offered to player.tickets; player.must_keep = 1
  turns:
    says: In turn, take two cards, claim a route or draw tickets, until the last turns are over or all pass in a row.
    in_turn: players
    until: ending and last_turns == 0 or passes == count(players)
    steps:
      move:
        says: Make one of the moves below.
        ask: player
        to: turn
      end_turn:
        says: Any tickets that you drew and kept join your own.
        do: |
          move player.offered to player.tickets
          if ending then last_turns -= 1
      look_for_the_end:
        says: >-
          If you are the first to be down to [{last_wagons} wagons|one wagon] or fewer, everyone has one last turn, and yours comes
          last.
        when: not ending and player.wagons <= last_wagons
        do: |
          ending = true
          last_turns = count(players)
          say(texts.last_round)
  show_tickets:
    says: Everyone shows their tickets.
    for: player in players
    do: reveal(player.tickets); finished = true

prompts:
  turn: Take a card, claim a route, or draw tickets.
  second_card: Take a second card.
  tickets: Return a ticket, or keep them all. You must keep {player.must_keep}.

actions:
  take:
    at: turn
    about: Take a card from the market, which is refilled at once. Unless it is wild, take a second.
    notation: take {card}
    choose:
      card: {from: market, else: "The market has no {card} card."}
    effect:
      take: move card from market to player.hand; refill(market)
      go_on: if card != wild then offer(second_card)
  take_second:
    like: take
    at: second_card
    about: Take your second card from the market.
    require:
      not_wild:
        says: It may not be a wild one.
        rule: card != wild
        else: A wild card from the market must be your only card of the turn.
    effect: {go_on: remove}
  draw:
    at: turn
    about: Draw the top card of the deck, and then take a second. An empty deck is made anew from the discards.
    notation: draw
    require:
      cards_left: {says: There must be a card to draw., rule: deck or discards, else: No card is left to draw.}
    effect:
      take: draw 1 from deck to player.hand
      go_on: offer(second_card)
  draw_second:
    like: draw
    at: second_card
    about: Draw your second card from the deck.
    effect: {go_on: remove}
  claim:
    at: turn
    about: Claim a route. Discard a card for each of its spaces, all of one colour; wild cards make up what you lack.
    notation: claim {route} {card}
    choose:
      route:
        says: The route must be free.
        from: links - claimed
        either_way: true
        else: "{route} is taken."
      card:
        says: Name the colour that you pay with, from your hand. You may also pay with wild cards alone.
        from: player.hand
        else: "You have no {card} card."
    define:
      paid: min(count(player.hand & card), route.length)
      wilds: 0 if card == wild else count(player.hand & wild)
    require:
      not_both:
        says: Nobody may own both halves of a double route.
        rule: not route.parallel overlaps player.routes
        else: You own the other half of this double route.
      double_open:
        says: With fewer than [{players_for_doubles} players|one player], only one half of a double route may be claimed.
        rule: count(players) >= players_for_doubles or not route.parallel overlaps claimed
        else: With {count(players)} players, only one half of a double route may be claimed.
      enough_wagons:
        says: You need a wagon for each space.
        rule: player.wagons >= route.length
        else: "{route} takes [{route.length} wagons|one wagon], and you have {player.wagons}."
      right_colour:
        says: The cards must have the route's colour. A grey route takes any one colour.
        rule: card == wild or card matches route.colour
        else: "{route} takes {route.colour} cards."
      enough_cards:
        says: You must pay in full.
        rule: paid + wilds >= route.length
        else: "{route} takes [{route.length} cards|one card], and you can pay {paid + wilds}."
    effect:
      pay: |
        move route.length - paid of wild from player.hand to discards
        move route.length of card from player.hand to discards
        refill(market)
      build: |
        player.routes += route.both_ways
        player.wagons -= route.length
  tickets:
    at: turn
    about: Draw tickets.
    says: Take the top {3}, and keep at least {one @ flow.keep_first_tickets}.
    notation: tickets
    require:
      tickets_left:
        says: There must be a ticket to draw. The returned ones are used once the pile is empty.
        rule: ticket_pile or returned
        else: No ticket is left to draw.
    effect: draw 3 from ticket_pile to player.offered; offer(tickets)
  return:
    at: tickets
    about: Return one of the tickets that you have just drawn, unseen.
    notation: return {ticket}
    choose:
      ticket:
        says: A ticket from an earlier turn cannot be returned.
        from: player.offered
        else: "You have not just drawn {ticket}."
    require:
      keep_enough:
        says: >-
          You must keep {two @ state.players.must_keep} at the start of the game, and {one @ flow.keep_first_tickets}
          later.
        rule: count(player.offered) > player.must_keep
        else: You must keep {player.must_keep}.
    effect: move ticket from player.offered to returned; offer(tickets)
  keep:
    at: tickets
    about: Keep the tickets that you still hold.
    notation: keep
    pass: always
    effect: move player.offered to player.tickets
  pass:
    at: turn
    about: Pass, if you can do nothing else.
    notation: pass
    pass: when stuck
    else: You may pass only if you can do nothing else.
    effect: passes += 1

triggers:
  play_goes_on:
    says: ""
    after: [take, draw, claim, tickets]
    do: passes = 0

scoring:
  routes:
    says: >-
      A route scores by its length: {route_points[1]}, {route_points[2]}, {route_points[3]}, {route_points[4]},
      {route_points[5]} or {route_points[6]}.
    total: sum(route_points[route.length] for route in player.routes if route.forward)
  ticket:
    says: A ticket scores its points if your own routes join its two towns, and costs as much if they do not.
    for: ticket in player.tickets
    total: ticket.points if ticket.done else -ticket.points
  longest_trail:
    says: >-
      The longest trail scores {longest_bonus}, for each who has one that long. A trail is counted in spaces. It may
      return to a town, but uses no route twice.
    when: finished
    spaces: player.trail_length
    total: longest_bonus if spaces > 0 and spaces == max(other.trail_length for other in players) else 0

result:
  says:
    tickets_done: The player with more completed tickets wins.
  tie_breaks:
    tickets_done: count(ticket for ticket in player.tickets if ticket.done)
