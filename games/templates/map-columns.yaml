# How `linework new map --from FILE` reads a table.
format: 1

# The usual headers of each role, the likeliest first. Capitals, accents, spaces and punctuation do not count.
headers:
  x: [x coordinate, x coord, pos x, x pos, easting, east, column, col]
  y: [y coordinate, y coord, pos y, y pos, row]
  north: [northing]
  longitude: [lon, lng, long, stop lon, longitud, longitudine, längengrad]
  latitude: [lat, stop lat, latitud, latitudine, breitengrad]
  at: [grid, grid square, grid ref, cell, square]
  name: [station, station name, stop name, stop, point, place, title, nom, nombre, nome, naam, estación, stazione, haltestelle, id, code, key]
  label: [full name, proper name, long name]
  symbol: [shape, station symbol, symbole, símbolo, simbolo, forme, forma, icon]
  region: [district, districts, borough, quarter, neighbourhood, neighborhood, area, zone, bezirk, stadtteil, quartier, barrio, distrito, quartiere, group]
  bank: [river bank, river side, side of river, side, shore, river, ufer, rive, orilla, riva]
  marks: [mark, tags]
  links: [linked to, neighbours, neighbors, connections, connects to]

words:
  yes: [yes, y, true, "1", x, ja, oui, si, wahr, vrai, verdadero, vero, ✓, ✔, "*"]
  no: [no, n, false, "0", nein, non, falsch, faux, falso, none]
  blank: ["-", –, —, na, "null", nan]
  no_symbol: ["?", "*", any, all, wild, joker, central, none]
  totals: [total, totals, grandtotal, sum]

# The first game is also the one that `linework new map` starts a map for.
games:
  london:
    family: districts
    border: river
    marks: [tourist_sites, centre]
    symbols: [circle, triangle, square, pentagon]
    kind: pencils
    start: departure
    pieces: 4
    headers:
      tourist_sites: [tourist site, tourist, is tourist site, sight, attraction, landmark]
      centre: [center, central, central district]
      departure: [departures, departure station, start, starts, pencil]
    colours:
      green: {colour: "#30a46c", glyph: g}
      pink: {colour: "#e8609f", glyph: k}
      purple: {colour: "#9a62d9", glyph: u}
      blue: {colour: "#3e8ef7", glyph: b}
      orange: {colour: "#f07f2e", glyph: o}
      red: {colour: "#e5484d", glyph: r}
      yellow: {colour: "#d9a400", glyph: "y"}
      brown: {colour: "#a1703f", glyph: "n"}
      teal: {colour: "#12a5a0", glyph: t}
      grey: {colour: "#8e8ea0", glyph: e}
