# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:wild-streets
checks:
  Another deck:
    - expect:
        count(cards): 11
        count(c for c in cards if c.symbol == symbols.circle): 1
        count(c for c in cards if not c.symbol): 4
