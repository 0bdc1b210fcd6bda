# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  cards: {deck: cards, tickets: tickets}
  sheet: {shared: true}
