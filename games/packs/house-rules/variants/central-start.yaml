# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: london
name: Start in the middle
about: The green line leaves from F4, the central station of the London map.
pieces:
  pencils:
    green: {departure: F4}
