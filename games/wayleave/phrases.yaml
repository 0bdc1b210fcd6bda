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
