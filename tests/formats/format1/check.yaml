format: 1
game: game.yaml
players: 2
options: {rounds: 1}
setups:
  dealt:
    - deal: A1 D1 / A4 D4
    - deal: plain-square
checks:
  A rope ends at the card's symbol:
    - use: dealt
    - to_act: [1, 2]
    - refused: {B1-A1: matches}
    - legal: {including: [A1-B1, pass], excluding: [B1-C1]}
    - {player: 1, sees: {player.secrets: [A1, D1]}}
  A secret peak is worth three:
    - use: dealt
    - {player: 1, play: A1-B1}
    - {player: 2, play: pass}
    - over: true
    - score: {masts: 2, peaks: 3, total: 5}
    - winners: [1]
