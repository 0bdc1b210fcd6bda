# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  icons:
    bars: M0 14 h6 v10 H0 Z M9 0 h6 v24 H9 Z M18 9 h6 v15 h-6 Z
    route: M0 17 h7 L15 3 h9 v4 h-6.7 L9.3 21 H0 Z
    cup: M5 0 h14 v7 a7 7 0 0 1 -5.5 6.8 V19 H18 v4 H6 v-4 h4.5 v-5.2 A7 7 0 0 1 5 7 Z
  cards:
    deck: cards
    objectives: objectives if options.objectives else none
    powers: powers if options.powers else none
  sheet:
    paid_by: {objectives: objective}
    tally: london-tally
    colour: "#1b3a82"
    icons:
      line: route
      districts: districts
      busiest: bars
      river: waves
      tourist_sites: camera
      interchanges: interchange
      objective: cup
      powers: twice
    parts:
      powers:
        label: Power used
        when: options.powers
        for: l in player.lines
        colour: "{l.pencil.colour}"
        boxes: 1
        filled: l.spent
    layout:
      below: [line, tourist_sites, interchanges, objective, powers, total, rating]
