# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  cards:
    deck: cards
    objectives: objectives if options.objectives else none
    powers: powers if options.powers else none
  sheet:
    paid_by: {objectives: objective}
    tally: london-tally
