# Stock is bought and sold at the price that a die shows. It has close decisions, which bots learn differently.
format: 2
extends: turns.yaml
name: Market
options: {turns: 8}
flow:
  turns:
    steps:
      new price before move: {for: player in players, do: player.die = roll(faces)}
actions:
  new buy: {at: act, when: player.held < 3, effect: player.coins -= pips; player.held += 1}
  new sell: {at: act, when: player.held > 0, effect: player.coins += pips * player.held; player.held = 0}
