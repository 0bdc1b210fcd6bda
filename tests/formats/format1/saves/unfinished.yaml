# A saved game. 'linework replay FILE' shows it, and 'linework play --resume FILE' goes on with it.
format: 1
title: "Ropeways in summer on The Ridge"
players: 3
options: {rounds: 5, tolls: true}
seats:
  - {name: "One \"1\""}
  - {name: "二"}
  - {name: "Three", bot: "random"}
seed: 2024
manual: false
challenge: "game+variant:1FE8-39VS-G"
definition:
  format: 1
  rules: [[0], [0, 1]]
  map: [0]
  files:
    - name: "game.yaml"
      text: |2+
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
    - name: "variant.yaml"
      text: |2+
        format: 1
        extends: game.yaml
        name: Ropeways in summer
        options:
          rounds: {default: 5}
        scoring:
          masts: 2 * count(masts)
          peaks: remove
length: 11
moves:
  - deal_peaks: "B2 C2 / A1 D1 / A4 D4"
  - deck: "plain-circle"
  - 1: "C2-B2"
  - 2: "B2-D4"
  - 3: "D1-C1"
  - deck: "plain-square-2"
  - 1: "A3-B3"
  - 2: "A4-B3"
  - 3: "D1-C2"
  - deck: "plain-circle-3"
  - 1: "A1-B2"
