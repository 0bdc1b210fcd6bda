# yaml-language-server: $schema=../../schemas/variant.json
# What is printed. Nothing here changes the rules.
format: 2

display:
  cards: markers
  sheet:
    shared: true
    colour: "#14505c"
    parts:
      companies:
        label: While building
        for: who in players
        table:
          company: {label: Company, text: "{who.company.name}"}
          points: {label: Points for stations, text: "{who.points}"}
