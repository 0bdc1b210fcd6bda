# A bet that costs 3 and pays 12 on a six loses 1 on average, so the best is 0. If it pays 30, six bets gain 12.
format: 2
extends: turns.yaml
name: Wager
options:
  new prize: {default: 12, min: 0, max: 30}
actions:
  new bet:
    at: act
    effect: |
      player.die = roll(faces)
      player.coins += (options.prize if pips == 6 else 0) - 3
