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
      speaks_of: scoring.ticket
      text: Join these towns for [{this.points} points|a point].

define:
  _livery(owner): >- # none is the colour of a card
    '#0b7f8c' if owner.number == 1 else '#ee6a10' if owner.number == 2 else '#c2187a' if owner.number == 3
    else '#7a4a21' if owner.number == 4 else '#2b3a8f'

display:
  seats: {colour: "{player._livery}"}
  layers:
    grey: {links: set(route for route in links if not route.colour), style: spaces, colour: "#b0aca2", label: Any colour}
    coloured:
      for: card in links.colour
      links: set(route for route in links if route.colour == card)
      style: spaces
      colour: "{card.colour}"
      icon: card
      glyph: "{card.glyph}"
      label: "{card}"
    claimed:
      for: owner in players
      links: owner.routes
      colour: "{owner._livery}"
      glyph: "P{owner.number}"
      label: "{owner}"
    wanted:
      points: set(set(ticket.from, ticket.to) for ticket in player.tickets if not ticket.done)
      style: ring
      colour: "#d9a400"
      label: On your tickets

  icons: # each colour has a shape too, on its cards and on its routes
    heart: {of: red, path: M12 22 L2.5 12 A5.6 5.6 0 0 1 12 5 A5.6 5.6 0 0 1 21.5 12 Z}
    drop: {of: blue, path: M12 0 L18.8 11.8 A8 8 0 1 1 5.2 11.8 Z}
    fir: {of: green, path: M12 0 L20 10 H16.5 L23 19 H14.5 V24 H9.5 V19 H1 L7.5 10 H4 Z}
    bolt: {of: yellow, path: M16 0 L14 9.5 H22 L8 24 L10 14.5 H2 Z}
    crown: {of: purple, path: M0 4 L7 10 L12 1 L17 10 L24 4 L21 21 H3 Z}
    coal: {of: black, path: M6 1 H18 L24 11 L18 21 H6 L0 11 Z}
    star: {of: wild, path: M12 0 L15 9 L24 12 L15 15 L12 24 L9 15 L0 12 L9 9 Z}
