# yaml-language-server: $schema=../../../../schemas/variant.json
format: 2
extends: metromania
name: Under the lake
about: Tunnels may go in the lake, but still not in the park.
actions:
  dig:
    require:
      no_lake_or_park:
        says: No tunnel goes in the park.
        rule: tunnel.cell not in park.cells
        else: No tunnel goes in the park.
