format: 1
players: 3
options: {rounds: 5, tolls: true}
checks:
  unfinished after move 6:
    seed: 2024
    steps:
      - deal: B2 C2 / A1 D1 / A4 D4
      - deal: plain-circle
      - {player: 1, play: C2-B2}
      - {player: 2, play: B2-D4}
      - {player: 3, play: D1-C1}
      - deal: plain-square-2
      - {player: 1, play: A3-B3}
      - {player: 2, play: A4-B3}
      - {player: 3, play: D1-C2}
      - deal: plain-circle-3
      - to_act: [1, 2, 3]
      - player: 1
        legal: [B1-A1, A2-A1, A1-B2, B2-A1, B1-C1, B1-B2, C1-B2, B2-C1, C2-C1, C1-D2, D2-C1, D1-D2, A2-B2, A2-A3, B2-A3,
          A3-B2, B3-B2, C2-D2, D3-D2, D2-B4, B4-D2, A4-A3, A3-B4, B4-A3, B3-B4, D3-D4, A4-B4, C4-B4, C4-D4, pass]
      - player: 2
        legal: [B1-A1, A2-A1, A1-B2, B2-A1, B1-C1, B1-B2, C1-B2, B2-C1, C2-C1, C1-D2, D2-C1, D1-D2, A2-B2, A2-A3, B2-A3,
          A3-B2, B3-B2, C2-D2, D3-D2, D2-B4, B4-D2, A4-A3, A3-B4, B4-A3, B3-B4, D3-D4, A4-B4, C4-B4, C4-D4, pass]
      - player: 3
        legal: [B1-A1, A2-A1, A1-B2, B2-A1, B1-C1, B1-B2, C1-B2, B2-C1, C2-C1, C1-D2, D2-C1, D1-D2, A2-B2, A2-A3, B2-A3,
          A3-B2, B3-B2, C2-D2, D3-D2, D2-B4, B4-D2, A4-A3, A3-B4, B4-A3, B3-B4, D3-D4, A4-B4, C4-B4, C4-D4, pass]
      - player: 1
        score:
          masts: 8
          tolls: -2
          total: 6
      - player: 2
        score:
          masts: 8
          tolls: -2
          total: 6
      - player: 3
        score:
          masts: 6
          tolls: -2
          total: 4
definition:
  format: 1
  files:
    - name: game.yaml
      text: |
        format: 1
        name: Ropeways
        about: Draw a card, then string a rope between two masts. Reach your secret masts.
        players: {min: 1, max: 3}

        options:
          rounds: {default: 4, min: 1, max: 6, about: How many cards are drawn.}
          tolls: {default: false, about: Each rope costs a point.}

        map:
          name: The Ridge
          symbols: {circle: C, square: S}
          grid: |
            C S C S
            S C S C
            C S . S
            S C S C
          marks:
            peaks: A1 D1 A4 D4 B2 C2

        pieces:
          cards:
            each: {symbol: one of symbols}
            plain: {per: {symbol: symbols}, copies: 3}

        state:
          game: {round: 0, deck: cards, card: one of cards, over: false}
          players: {secrets: set of points, ropes: set of links}

        define:
          masts: player.ropes.points

        flow:
          deal_peaks: {deal: map.peaks, into: secrets, size: 2}
          rounds:
            until: round == options.rounds
            steps:
              flip:
                do: |
                  round += 1
                  card = draw(deck)
              string: {ask: players, to: turn}
          show_peaks: {do: over = true}

        prompts:
          turn: String a rope to a {card.symbol}.

        actions:
          string:
            at: turn
            notation: "{rope}"
            choose: {rope: links}
            require:
              matches: {rule: rope.to.symbol == card.symbol, else: "{rope.to} is not a {card.symbol}."}
              free: {rule: not rope.both_ways & players.ropes, else: "{rope} is taken."}
            effect: player.ropes += rope
          pass: {at: turn, pass: always}

        scoring:
          masts: count(masts)
          tolls: {when: options.tolls, total: -count(player.ropes)}
          peaks: {when: over, total: 3 * count(player.secrets & masts)}

        result:
          tie_breaks:
            length: sum(rope.length for rope in player.ropes)

        display:
          layers:
            ropes: {for: p in players, links: p.ropes, label: "{p}"}
          panels:
            card: {label: Card, text: "{card.symbol}"}
            secrets: {label: Your peaks, text: "{player.secrets}"}
    - name: variant.yaml
      text: |
        format: 1
        extends: game.yaml
        name: Ropeways in summer
        options:
          rounds: {default: 5}
        scoring:
          masts: 2 * count(masts)
          peaks: remove
  rules:
    - - 0
    - - 0
      - 1
  map:
    - 0
