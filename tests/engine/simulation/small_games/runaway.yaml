# The first turn hands one of two players 100, and the other turns cannot make that up.
format: 2
extends: turns.yaml
name: Runaway
players: {min: 2}
state:
  game: {new heir: one of players}
flow:
  new inherit before turns:
    do: |
      heir = roll(players)
      heir.coins += 100
actions:
  new work: {at: act, choose: {hours: 1 to 2}, effect: player.coins += hours}
