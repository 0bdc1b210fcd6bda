# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:shared-map
checks:
  One shared map:
    players: 2
    steps:
      - deal: street-joker
      - to_act: 1
      - play: D3-D7
      - {player: 2, refused: {C6-E4: no_crossing}}
