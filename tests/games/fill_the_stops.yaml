# A flip-and-write game on printed routes, which uses lists, zones and data on a map, and has no `display`.
format: 1
name: Fill the Stops
players: {min: 1, max: 4}
map:
  name: Crossway
  grid: |
    . . ? . . ?
    ? ? ? ? ? ?
    . ? ? . ? .
    ? ? ? ? ? ?
    . ? . . ? .
  links: []
  routes:
    red: {path: A2-B2-C2-D2-E2-F2, windows: 2, first: 4, later: 2}
    blue: {path: A4-B4-C4-D4-E4-F4, windows: 2, first: 4, later: 2}
    green: {path: C1-C2-C3-C4-B5, windows: 2, first: 3, later: 1}
    gold: {path: F1-E2-E3-E4-E5, windows: 2, first: 3, later: 2}
    loop: {path: B2-B3-B4-C4-D4-E3-D2, windows: 3, first: 5, later: 3}

pieces:
  cards:
    each: {number: 1, skips: false}
    two: {number: 2}
    three: {number: 3, copies: 3}
    four: {number: 4, copies: 2}
    six: {number: 6}
    skip: {number: 2, skips: true, copies: 2}
    star: {copies: 2}
    free:
  sheets:
    sheet: {per: {owner: players, route: routes}}

state:
  game:
    deck: {pile of: cards, starts_with: cards, refills_from: discards}
    discards: {bag of: cards}
    card: one of cards
    claimed: set of routes
  players:
    filled: set of points
    done: set of routes
    bonus: 0
    stars: 0
  sheets:
    used: 0

define:
  sheet(route): first(s for s in sheets if s.owner == player and s.route == route)
  open_routes: set(route for route in routes if route.sheet.used < route.windows)
  empty_stops(route): list(stop for stop in route.stops if stop not in player.filled)
  ahead(route): part(route.stops, position(route.stops, first(route.empty_stops)), card.number)
  blocked_at(route): position(route.ahead, first(stop for stop in route.ahead if stop in player.filled))
  to_fill(route): part(route.empty_stops, 0, card.number) if card.skips else part(route.ahead, 0, route.blocked_at)

flow:
  turns:
    until: all(s.used == s.route.windows for s in sheets)
    steps:
      flip:
        do: |
          card = draw(deck)
          discards += card
          if card == six then move discards to deck
      fill: {ask: players, to: fill}
      completions:
        for: player in players
        do: |
          for route in routes - player.done if route.points within player.filled do (
            player.done += route;
            player.bonus += route.later if route in claimed else route.first
          )
      claim: {do: claimed = players.done}

prompts:
  fill: Use the {card} card.

actions:
  ride:
    at: fill
    when: card != free
    choose: {route: open_routes}
    effect: |
      route.sheet.used += 1
      if card == star then player.stars += 2 * count(first(route.empty_stops).routes)
      player.filled += route.to_fill
  free:
    at: fill
    when: card == free
    choose: {stop: points - player.filled}
    effect: player.filled += stop

scoring:
  routes: player.bonus
  stars: player.stars
  empty: -count(points - player.filled) / 2

result:
  tie_breaks: {fewest_empty: count(player.filled)}
