# How the rules that test_studio_sentences.py builds must play. Each check's game is a file that the studio writes.
format: 2
checks:
  A line that touches all four edges pays 7:
    game: our-london.yaml
    map: &small
      name: Small
      grid: |
        T T T
        T T S
        C C C
      regions: {districts: {All: "A1:C3"}}
      marks: {tourist_sites: B1}
      pieces: {pencils: {red: {departure: A1}}}
    steps:
      - force: A1-B1-C1-C2
      - score: {edge_to_edge: 0}
      - force: C2-C3
      - score: {edge_to_edge: 7}
  Five triangles on one line meet the objective:
    game: our-london.yaml
    map: *small
    options: {objectives: true}
    steps:
      - set: goals = objectives.five_triangles
      - force: A1-B1-C1-C2-B2
      - score: {objective: 0}
      - force: B2-A2
      - score: {objective: 10}
  No two diagonals in a row:
    game: our-london.yaml
    map: *small
    cards: [street-triangle, street-joker, underground-joker]
    steps:
      - play: A1-B2
      - legal: {including: [B2-B3, B2-C2], excluding: [B2-C3, B2-C1, B2-A3]}
      - refused:
          B2-C3:
            rule: diagonal_follow_diagonal_section
            message: A section may not be diagonal and follow a diagonal section.
      - play: B2-B3
      - legal: {including: [B3-C2]}
  The card reaches only tourist sites:
    game: our-london.yaml
    map: *small
    cards: [sightseeing, street-joker]
    steps:
      - legal: [A1-B1, pass]
      - play: pass
      - legal: [A1-B1, A1-A2, A1-B2, pass]
  The power allows one crossing:
    game: our-london.yaml
    map: *small
    options: {powers: true}
    cards: {deck: [street-joker]}
    steps:
      - set: line.pencil.power = powers.bridge
      - force: A1-B2-B1
      - refused: {B1-A2: no_crossing}
      - play: bridge B1-A2
      - expect: line.spent and count(line.sections) == 3
      - legal: {starting: bridge, count: 0}
  Each station beside the park pays 2:
    game: our-metromania.yaml
    steps:
      - set: stations = first(park.cells.corners) | first(points - park.cells.corners)
      - score: {park_side: 2}
      - set: stations += first(park.cells).corners
      - score: {park_side: 6}
  The most towns pay 10:
    game: our-wayleave.yaml
    steps:
      - score: {most_towns: 0}
      - set: player1.routes += set(set of links, "Skerry-Norwick").both_ways
      - {player: 1, score: {most_towns: 10}}
      - set: player2.routes += set(set of links, "Kiln-Highgill", "Highgill-Orrel").both_ways
      - {player: 1, score: {most_towns: 0}}
      - {player: 2, score: {most_towns: 10}}
  Each empty village costs 2:
    game: our-byways.yaml
    steps:
      - score: {ghost_villages: -16}
      - set: player.filled += set(first(map.villages), first(cells))
      - score: {ghost_villages: -14}
