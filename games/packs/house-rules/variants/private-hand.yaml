# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: A private hand
about: Nothing is flipped. You hold cards from a deck of your own, and play one with each section.
options:
  new hand_size: {default: 3, min: 1, max: 5, about: How many cards you hold.}
  new hand_turns: {default: 8, min: 4, max: 10, about: How many turns make a round.}
state:
  players:
    new own: {pile of: cards}
    new hand: {hand of: cards, size: options.hand_size, refills_from: own}
define: {round_over: turn == options.hand_turns}
flow:
  rounds:
    steps:
      take_pencils:
        says: >-
          Take your pencil for the round, and shuffle a whole deck of your own. The line starts at
          the departure station of its colour.
        do: {new deal: deck = none; player.hand = none; player.own = cards}
      turns:
        says: Play {options.hand_turns} turns.
        steps:
          flip:
            says: Fill your hand to [{options.hand_size} cards|one card] from your own deck.
            do: turn += 1; for player in players do refill(player.hand)
actions:
  draw: # a move is typed as in `D3-C4 street-pentagon`
    choose:
      new play:
        says: Play a card from your hand. The Switch is a joker that lets the line branch.
        from: player.hand
    define: {wanted: play.symbol, branching: play == switch}
    require:
      from_an_end: {says: "It starts at an end of the line, unless the line may branch."}
      matches_card: {says: It ends at a station that matches the card played.}
triggers:
  new discard: {says: Discard the card., after: draw, do: player.hand -= play}
display:
  panels:
    new hand: {label: Hand, pieces: player.hand, text: "{player.hand}"}
phrases:
  new play: the card played
  new players.own: the deck of {it}
  new players.hand: the hand of {it}
labels:
  hand_size: Cards in a hand
  hand_turns: Turns in a round
