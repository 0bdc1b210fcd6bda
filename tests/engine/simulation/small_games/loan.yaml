# A trap. Working throughout gives 12. The loan pays 10 in place of 2, and 25 is taken back, so it loses 17.
format: 2
extends: turns.yaml
name: Loan
actions:
  new work: {at: act, effect: player.coins += 2}
  new borrow: {at: act, when: options.offered and turn == 1, effect: player.coins += 10; player.held = 1}
flow:
  new repay: {for: player in players, do: player.coins -= 25 * player.held}
