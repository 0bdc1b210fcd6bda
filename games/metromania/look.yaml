# yaml-language-server: $schema=../../schemas/variant.json
# How the board and the pieces look. Nothing here changes the rules.
format: 2

pieces:
  companies: # from dark to light, so that they differ in grey too
    each: {second_colour: this.colour} # of line 2
    red: {glyph: r, colour: "#e23b3f", second_colour: this.colour}
    blue: {glyph: b, colour: "#1c56c9", second_colour: this.colour}
    green: {glyph: g, colour: "#17a05e", second_colour: this.colour}
    yellow: {glyph: y, colour: "#f2b200", second_colour: this.colour}
  lines:
    first: {glyph: "1"}
    second: {glyph: "2"}
  markers:
    each: {suit: this.trip.name} # the two markers of a trip are printed in one colour
  terrains:
    home: {glyph: "⌂", ascii: h, colour: "#c2621a"}
    work: {glyph: "▦", ascii: w, colour: "#55627d"}
    leisure: {glyph: "★", ascii: l, colour: "#a244c0"}
    lake: {glyph: "≈", ascii: "~", colour: "#1e9be0"}
    park: {glyph: "♣", ascii: "&", colour: "#3f9b35"}

define:
  shade(line): line.owner.company.colour if line.rank == 1 else line.owner.company.second_colour

display:
  seats: {colour: "{player.company.colour if player.company else ''}"}
  layers:
    terrain:
      for: terrain in terrains
      cells: terrain.cells - filled
      style: glyph
      colour: "{terrain.colour}"
      icon: terrain
      glyph: "{terrain.glyph}"
      ascii: "{terrain.ascii}"
      label: "{terrain}"
    tunnels:
      for: line in lines if line.path
      cells: line.cells
      style: fill
      pattern: hatched
      colour: "{line.shade}"
      glyph: "{line.owner.company.glyph}{line.rank}"
      label: "{line}"
    tracks:
      for: line in lines if line.path
      links: line.path
      beside: line.cells
      colour: "{line.shade}"
      pattern: "{'hollow' if line.rank == 2 else 'plain'}"
      icon: line.owner.company
    markers:
      for: marker in markers if marker.cell
      cells: marker.cell
      style: glyph
      icon: marker
      glyph: "{marker.trip}"
      colour: "{marker.kind.colour}"
    entrances:
      points: free_entrances
      style: badge
      icon: arrow
      turned: inward
      glyph: "▸"
      ascii: ">"
      colour: "#17855a"
      label: Free entrance
    exits: {points: free_exits, style: badge, icon: flag, glyph: "×", ascii: x, colour: "#3a4256", label: Free exit}
    termini:
      for: line in lines if line.path
      points: line.points & map.rim
      icon: line.owner.company
      text: "{line.rank}"
      colour: "{line.shade}"
    stations: {points: stations, style: ring, label: Station}
    heads: # where each line goes on
      for: line in lines if line.path and not line.complete
      points: line.head
      style: token
      glyph: "{line.rank}"
      colour: "{line.shade}"

  icons:
    house:
      of: home
      beside: set(marker for marker in markers if marker.kind == home)
      path: M12 1 L24 12 H20.5 V22 H14.5 V15 H9.5 V22 H3.5 V12 H0 Z
    factory:
      of: work
      beside: set(marker for marker in markers if marker.kind == work)
      path: M1 22 V8 L8 12 V8 L15 12 L16.5 1 H21 L23 12 V22 Z M4.5 15.5 v3 h3 v-3 Z m6 0 v3 h3 v-3 Z m6 0 v3 h3 v-3 Z
    star:
      of: leisure
      beside: set(marker for marker in markers if marker.kind == leisure)
      path: M12 0 L15.5 7.6 L24 8.7 L17.8 14.5 L19.4 22.8 L12 18.7 L4.6 22.8 L6.2 14.5 L0 8.7 L8.5 7.6 Z
    waves:
      of: lake
      path: >-
        M0 3 q3 -4 6 0 t6 0 t6 0 t6 0 v4 q-3 4 -6 0 t-6 0 t-6 0 t-6 0 Z
        M0 12 q3 -4 6 0 t6 0 t6 0 t6 0 v4 q-3 4 -6 0 t-6 0 t-6 0 t-6 0 Z
    tree: {of: park, path: M12 0 L18 8 H15.5 L21 15 H18 L22 20 H14 V24 H10 V20 H2 L6 15 H3 L8.5 8 H6 Z}
    arrow: M12 0 L23 13 H16 V22 H8 V13 H1 Z
    flag: >-
      M0 0 H22 V15 H2.4 V24 H0 Z M2.4 1 v4.3 h6.2 V1 Z M14.8 1 v4.3 H21 V1 Z M8.6 5.3 v4.4 h6.2 V5.3 Z
      M2.4 9.7 V14 h6.2 V9.7 Z M14.8 9.7 V14 H21 V9.7 Z
    # Each company's emblem runs along its lines.
    square: {of: red, path: M3 0 H7 Q10 0 10 3 V7 Q10 10 7 10 H3 Q0 10 0 7 V3 Q0 0 3 0 Z}
    diamond: {of: blue, path: M5 0 L10 5 L5 10 L0 5 Z}
    triangle: {of: green, path: M5 0 L10 9 H0 Z}
    bolt: {of: yellow, path: M17 0 L15 8.5 H23 L7 24 L9 15.5 H1 Z}
