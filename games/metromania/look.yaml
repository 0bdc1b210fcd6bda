# yaml-language-server: $schema=../../schemas/variant.json
# How the board and the pieces look. Nothing here changes the rules.
format: 2

pieces:
  companies:
    each: {second_colour: this.colour}
    red: {glyph: r, colour: "#e5484d", second_colour: "'#e560a8'"}
    blue: {glyph: b, colour: "#3e8ef7", second_colour: "'#12a5b0'"}
    green: {glyph: g, colour: "#30a46c", second_colour: "'#8db31d'"}
    yellow: {glyph: y, colour: "#d9a400", second_colour: "'#ef6c1a'"}
  lines:
    first: {glyph: "1"}
    second: {glyph: "2"}
  markers:
    each: {suit: this.trip.name} # the two markers of a trip are printed in one colour
  terrains:
    home: {glyph: h, colour: "#e08a3c"}
    work: {glyph: w, colour: "#8e8ea0"}
    leisure: {glyph: l, colour: "#c267d6"}
    lake: {glyph: "≈", ascii: "~", colour: "#4aa3df"}
    park: {glyph: "♣", ascii: "&", colour: "#4caf50"}

define:
  shade(line): line.owner.company.colour if line.rank == 1 else line.owner.company.second_colour

display:
  layers:
    terrain:
      for: terrain in terrains
      cells: terrain.cells - filled
      style: glyph
      colour: "{terrain.colour}"
      glyph: "{terrain.glyph}"
      ascii: "{terrain.ascii}"
      label: "{terrain}"
    tunnels:
      for: line in lines if line.path
      cells: line.cells
      style: fill
      colour: "{line.shade}"
      glyph: "{line.owner.company.glyph}{line.rank}"
      label: "{line}"
    tracks:
      for: line in lines if line.path
      links: line.path
      beside: line.cells
      colour: "{line.shade}"
    markers:
      for: marker in markers if marker.cell
      cells: marker.cell
      style: glyph
      glyph: "{marker.trip}"
      colour: "{marker.kind.colour}"
    entrances: {points: free_entrances, style: badge, glyph: "▸", ascii: ">", colour: "#30a46c", label: Free entrance}
    exits: {points: free_exits, style: badge, glyph: "×", ascii: x, colour: "#e5484d", label: Free exit}
    stations: {points: stations, style: ring, label: Station}
