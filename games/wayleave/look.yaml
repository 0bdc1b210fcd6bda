# yaml-language-server: $schema=../../schemas/variant.json
# How the board and the pieces look. Nothing here changes the rules.
format: 2

pieces:
  cards:
    each: {colour: "{this}"} # unless the map gives one, a card called red is red
    wild: {glyph: "✱", ascii: "*", colour: "#d6409f"}
  tickets:
    each:
      name: "{this.from.label}-{this.to.label}"
      glyph: "{this.points}"
      colour: "#3b5b7a"
      text: Join these towns for {this.points} points.

display:
  layers:
    grey: {links: set(route for route in links if not route.colour), style: spaces, colour: "#b4b4bc", label: Any colour}
    coloured:
      for: card in links.colour
      links: set(route for route in links if route.colour == card)
      style: spaces
      colour: "{card.colour}"
      glyph: "{card.glyph}"
      label: "{card}"
    claimed:
      for: owner in players
      links: owner.routes
      glyph: "P{owner.number}"
      label: "{owner}"
    wanted:
      points: set(set(ticket.from, ticket.to) for ticket in player.tickets if not ticket.done)
      style: ring
      colour: "#d9a400"
      label: On your tickets
