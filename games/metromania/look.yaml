# yaml-language-server: $schema=../../schemas/variant.json
# How the game is shown. Nothing here changes the rules.
format: 1

pieces:
  companies:
    red: {colour: "#e5484d"}
    blue: {colour: "#3e8ef7"}
    green: {colour: "#30a46c"}
    yellow: {colour: "#d9a400"}
  terrains:
    home: {glyph: h, colour: "#e08a3c"}
    work: {glyph: w, colour: "#8e8ea0"}
    leisure: {glyph: l, colour: "#c267d6"}
    lake: {glyph: "≈", ascii: "~", colour: "#4aa3df"}
    park: {glyph: "♣", ascii: "&", colour: "#4caf50"}

texts:
  station_made: A station at {point} scores {point.worth} for {player}.
  line_complete: "{line} is complete."
  ending: "Building ends: {ending}."

labels:
  stations: Stations
  unfinished: Unfinished lines
  trip: Trip
  fare: Fare
  fine: Fine

display:
  cards: markers
  sheet: {shared: true}
  layers:
    terrain:
      for: terrain in terrains
      cells: terrain.cells
      style: glyph
      colour: "{terrain.colour}"
      glyph: "{terrain.glyph}"
      ascii: "{terrain.ascii}"
      label: "{terrain}"
    tunnels:
      for: line in lines if line.path
      cells: line.cells
      style: fill
      colour: "{line.owner.company.colour}"
      glyph: "{line.owner.number}{'a' if line.rank == 1 else 'b'}"
      label: "{line}"
    tracks:
      for: line in lines if line.path
      links: line.path
      beside: line.cells
      colour: "{line.owner.company.colour}"
    markers:
      for: marker in markers if marker.cell
      cells: marker.cell
      style: glyph
      glyph: "{marker.trip}"
    entrances: {points: free_entrances, style: badge, glyph: "▸", ascii: ">", colour: "#30a46c", label: Free entrance}
    exits: {points: free_exits, style: badge, glyph: "×", ascii: x, colour: "#e5484d", label: Free exit}
    stations: {points: stations, style: ring, label: Station}
  panels:
    company: {label: Company, when: player.company, text: "{player.company}"}
    hand: {label: Your markers, when: player.hand, text: "{player.hand}"}
    other_hands:
      label: Other hands
      for: other in players if other != player and other.hand
      text: "{other}: {held(other, home)}{home.glyph} {held(other, work)}{work.glyph} {held(other, leisure)}{leisure.glyph}"
    lines:
      label: Your lines
      for: line in player.lines if line.path
      text: "{line.rank}: at {line.head}, {count(line.path)}/{longest_line}{' ✓' if line.complete else ''}"
    stations: {label: Stations left, text: "{stations_left}"}
    ending: {label: Last turns, when: ending and building, text: "{ending}"}
