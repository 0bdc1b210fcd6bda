# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:junctions
checks:
  Dearer interchanges:
    - play: pass
    - force: D3-G3
    - set: for l in lines if l.round == 2 do l.stations += G3
    - score: {interchanges: 3}
  With other numbers:
    options: {junction_points: 7}
    steps:
      - play: pass
      - force: D3-G3
      - set: for l in lines if l.round == 2 do l.stations += G3
      - score: {interchanges: 7}
