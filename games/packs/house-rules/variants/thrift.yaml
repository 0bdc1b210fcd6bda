# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: Thrift breaks ties
about: A tie goes first to whoever has dug fewer tunnels.
result:
  says: {fewest_tunnels: The player with fewer tunnels wins.}
  tie_breaks:
    new fewest_tunnels before complete_lines: -count(player.lines.cells)
labels: {fewest_tunnels: Fewest tunnels}
