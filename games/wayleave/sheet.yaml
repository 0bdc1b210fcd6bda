# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  cards: {deck: cards, tickets: tickets}
  sheet:
    shared: true
    colour: "#7a2e1d"
    parts:
      wagons:
        label: Wagons used
        for: who in players
        boxes: options.wagons
        filled: options.wagons - who.wagons
