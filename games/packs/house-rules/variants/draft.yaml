# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: A draft
about: Several cards lie face up, and the players take turns to pick the one that everybody uses.
options:
  new face_up: {default: 3, min: 2, max: 5, about: How many cards there are to pick from.}
state:
  game: {new market: {row of: cards, size: options.face_up, refills_from: deck}}
define: {round_over: not any(left.underground for left in deck | market)}
flow:
  rounds:
    steps:
      start_round:
        says: The next player becomes the controller, and shuffles all {count(cards)} cards.
        do: {new clear: market = none}
      turns:
        says: Play turns until every Underground card has been picked.
        steps:
          flip:
            says: Turn up cards until {options.face_up} lie face up.
            do: turn += 1; refill(market)
          new pick after flip:
            says: The controller picks the card for this turn.
            ask: controller
            to: pick
prompts:
  new pick: "Pick everyone's card: {market}."
actions:
  new pick:
    at: pick
    about: Pick the card that everybody uses.
    says: The Switch is a joker that lets a line branch.
    choose:
      picked: {says: It must lie face up., from: market}
    effect: card = picked; market -= picked; switched = picked == switch
triggers:
  new next:
    says: The next player then becomes the controller.
    after: pick
    do: controller = next(controller)
phrases:
  new market: the face-up cards
  new picked: the picked card
labels: {face_up: Cards face up, pick: Pick}
