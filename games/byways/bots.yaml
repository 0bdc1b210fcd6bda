# yaml-language-server: $schema=../../schemas/variant.json
# What the bots expect a player to finish with. It has no effect on the rules.
format: 1
heuristic: score(player)
