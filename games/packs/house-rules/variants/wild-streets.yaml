# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Another deck
about: A second Street joker goes in, and the Street circle comes out.
pieces:
  cards:
    street_joker: {copies: 2}
    street_circle: remove
