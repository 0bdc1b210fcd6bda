# yaml-language-server: $schema=../../../../schemas/check.json
format: 2
game: house:overheads
checks:
  Overhead crossings:
    - play: pass
    - deal: street-joker
    - force: D3-D7-E6-F5-E4
    - force: E4-F4
    - legal: {including: [F4-E5]}
    - score: {overheads: 2}
    - play: F4-E5
    - score: {overheads: 6}
    - deal: underground-joker
    - refused: {E5-C5: no_crossing} # the map marks no crossing there
  With other numbers:
    options: {overhead_half: 1, overhead_whole: 10}
    steps:
      - play: pass
      - deal: street-joker
      - force: D3-D7-E6-F5-E4
      - force: E4-F4
      - legal: {including: [F4-E5]}
      - score: {overheads: 1}
      - play: F4-E5
      - score: {overheads: 10}
      - deal: underground-joker
      - refused: {E5-C5: no_crossing} # the map marks no crossing there
