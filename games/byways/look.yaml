# yaml-language-server: $schema=../../schemas/variant.json
# How the board and the pieces look. Nothing here changes the rules.
format: 2

display:
  layers:
    villages: {cells: map.villages, style: fill, colour: "#d9a400", glyph: "⌂", ascii: v, label: Village}
    roads: {links: player.roads, style: line, mark: road, colour: "#e08a3c", label: Road}
    rails: {links: player.rails, style: rail, mark: rail, colour: "#3e8ef7", label: Rail}
    road_exits: {points: map.road_exits, style: glyph, colour: "#e08a3c", glyph: "●", ascii: o, label: Road exit}
    rail_exits: {points: map.rail_exits, style: glyph, colour: "#3e8ef7", glyph: "■", ascii: "#", label: Rail exit}
