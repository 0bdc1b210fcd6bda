# yaml-language-server: $schema=../../schemas/variant.json
# How the board and the pieces look. Nothing here changes the rules.
format: 2

display:
  layers:
    villages: {cells: map.villages, style: fill, colour: "#6aa83a", icon: village, glyph: "⌂", ascii: v, label: Village}
    roads: {links: player.roads, style: line, pattern: striped, mark: road, colour: "#d9731f", label: Road}
    rails: {links: player.rails, style: rail, mark: rail, colour: "#2563c9", label: Rail}
    road_exits: {points: map.road_exits, style: glyph, colour: "#d9731f", icon: car, glyph: "●", ascii: o, label: Road exit}
    rail_exits: {points: map.rail_exits, style: glyph, colour: "#2563c9", icon: train, glyph: "■", ascii: "#", label: Rail exit}

  icons:
    village: >-
      M0 22 V13 L6 7.5 L12 13 V22 H8 V16 H4 V22 Z M13.5 22 V8 L18 0 L22.5 8 V22 Z M16.6 9 v4 h2.8 V9 Z
    car: >-
      M5 2 H19 L22 10 L24 12 V22 H19.5 V19 H4.5 V22 H0 V12 L2 10 Z M6.6 4.3 L4.6 10 H19.4 L17.4 4.3 Z
      M3 13 v3 h4 v-3 Z M17 13 v3 h4 v-3 Z
    train: >-
      M7 0 H17 Q21 0 21 4 V16 Q21 19 18 19 L21.5 24 H18 L15 19 H9 L6 24 H2.5 L6 19 Q3 19 3 16 V4 Q3 0 7 0 Z
      M5.6 4 v6.5 H18.4 V4 Z M5.6 13.3 v3 h3 v-3 Z M15.4 13.3 v3 h3 v-3 Z
