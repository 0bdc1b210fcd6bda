# Each job pays what the dealt tool earns: 6, 6 or 24 in all. So the plough is worth 18 more than the others.
format: 2
extends: turns.yaml
name: Tools
pieces:
  new tools:
    spade: {earns: 1}
    rake: {earns: 1}
    plough: {earns: 4}
state:
  players: {new tool: one of tools}
flow:
  new deal before turns: {for: player in players, do: player.tool = roll(tools)}
actions:
  new work: {at: act, effect: player.coins += player.tool.earns}
