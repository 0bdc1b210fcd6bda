# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Another deck
about: A second Street joker goes in, and the Street circle comes out.
pieces:
  cards:
    new second_joker after street_joker: {name: Second Street joker, glyph: "✱", ascii: "*"}
    street_circle: remove
display:
  icons:
    joker: {of: [underground_joker, street_joker, second_joker, powers.joker]}
