# How `linework new map --from FILE` reads a city's files. Capitals, accents, spaces and punctuation do not count.
format: 2
usual_game: london # what a new map or variant is for, unless told

# The usual headers of each role in a table of stations, the likeliest first. A game adds its own under `mapmaking`.
headers:
  x: [x coordinate, x coord, pos x, x pos, point x, easting, east, rechtswert, column, col]
  y: [y coordinate, y coord, pos y, y pos, point y, row]
  north: [northing, hochwert]
  longitude: [lon, lng, long, stop lon, gtfs longitude, station longitude, longitud, longitudine, längengrad, länge, lengtegraad, долгота, 経度, 经度, 경도]
  latitude: [lat, stop lat, gtfs latitude, station latitude, latitud, latitudine, breitengrad, breite, breedtegraad, широта, 緯度, 纬度, 위도]
  latlon: [lat lng, lat long, latitude longitude, geo point, geo point 2d]
  lonlat: [lng lat, long lat, longitude latitude]
  position: [coordinates, coordinate, coords, coord, location, gps, geo, koordinaten, coordonnées, coordenadas]
  at: [grid, grid square, grid ref, cell, square]
  name: [station, station name, stop name, stop, item label, point, place, title, city, town, nom, nom gare, nombre, nome, naam, estación, stazione, haltestelle, bahnhof, nazwa, название, станция, 駅名, 站名, 역명, id, code, key]
  label: [full name, proper name, long name]
  id: [stop id, station id, station code, code, key]
  parent: [parent station, parent id, complex id]
  location_type: []
  line: [line name, railway, route, route name, line id, linie, ligne, línea, linea, линия, 路線, 路線名]
  lines: [total lines, number of lines, line count, routes, daytime routes, linien, lignes]
  mode: [modes, transport mode, route type, vehicle, vehicle type, verkehrsmittel, modo]
  interchange: [rail, national rail, main line, transfer]
  traffic: [passengers, ridership, entries, usage, boardings, importance, weight, population]
  symbol: [shape, station symbol, symbole, símbolo, simbolo, forme, forma, icon]
  region: [district, districts, borough, ward, quarter, neighbourhood, neighborhood, arrondissement, area, zone, fare zone, bezirk, stadtteil, quartier, barrio, distrito, quartiere, район, group]
  bank: [river bank, river side, side of river, side, shore, river, ufer, rive, orilla, riva]
  marks: [mark, tags]
  links: [linked to, neighbours, neighbors, connections, connects to]

# The same for a table of links, which is one that has `from` and `to`.
links:
  from: [station 1, station a, city a, city 1, stop 1, from station, from stop, from stop id, from id, source, origin, von, de]
  to: [station 2, station b, city b, city 2, stop 2, to station, to stop, to stop id, to id, target, destination, nach, à]
  length: [distance, cost, weight]
  colour: [color]
  on_line: [line, line name, line id, route]

words:
  yes: [yes, y, true, "1", x, ja, oui, si, wahr, vrai, verdadero, vero, ✓, ✔, "*"]
  no: [no, n, false, "0", nein, non, falsch, faux, falso, none]
  blank: ["-", –, —, na, "null", nan]
  no_symbol: ["?", "*", any, all, wild, joker, central, none]
  totals: [total, totals, grandtotal, sum]
  zone: [zone, fare zone] # headers of regions that are rings, which --fit does not take for districts
  not_a_language: [id, no, nr, cd]
  # Words within a header, as in WGS84_LAT and FK_STOP_ID.
  a_longitude: [lon, lng, long, longitude]
  a_latitude: [lat, latitude]
  an_id: [id, fk, code, key]
  a_stop: [stop, station, haltestelle, haltestellen, gare, estación, stazione]
  # Endings that tell the rows of one station apart.
  platform: [platform, plat, track, bay, stand, gleis, steig, bussteig, quai, voie, andén, vía, binario, spoor, perron]
  direction: [northbound, southbound, eastbound, westbound, inbound, outbound, nb, sb, eb, wb]
  station_ending: [station, stn, underground, subway, metro, rail, railway, dlr, mrt, lrt, tram, stop]
  # Endings of the name of a metro's stop at a main-line station.
  main_line: [station, hauptbahnhof, hbf, centraal, centrale]
  # What the fields of a line or an outline, or the name of its file, may say that it is.
  a_name: [name, nom, nombre, nome, naam]
  a_station: [station, halt, platform, tram stop]
  water: [river, rivers, riverbank, water, waterway, canal, stream, brook, creek, fluss, fleuve, rivière, río, fiume, rivier, rzeka, река, 川]
  open_water: [harbour, harbor, bay, lake, lakes, sea, ocean, estuary, lagoon, fjord, strait, reservoir, loch, hafen, see, lac, lago, mer, mar, mare, bahía, baia, озеро, 湖, 湾]
  minor_water: [canal, stream, brook, ditch, drain] # left out where there is larger water
  transit: [line, lines, route, routes, railway, rail, subway, metro, tram, bus, highway, road, linie, ligne, línea]

# Countries' codes that files use for languages.
languages: {jp: ja, kr: ko, cn: zh}

# Each mode's GTFS route types (a hundred stands for all its own), how many buses one of its vehicles is worth, the
# words for it in a table, and the tags of its stops and routes in OpenStreetMap. Any other route type has the mode `other`.
modes:
  metro:
    types: [1, 12, 400, 500, 600]
    size: 40
    words: [subway, underground, tube, u-bahn, monorail, метро, 地下鉄]
    tags: [station=subway, station=light_rail, station=monorail, subway=yes, light_rail=yes, monorail=yes, route=subway, route=light_rail, route=monorail]
  rail:
    types: [2, 100, 300]
    size: 40
    words: [train, railway, s-bahn, tren, treno, zug]
    tags: [train=yes, station=train, route=train]
  tram:
    types: [0, 5, 900]
    size: 4
    words: [tramway, streetcar, light rail, straßenbahn, tranvía, трамвай]
    tags: [railway=tram_stop, station=tram, tram=yes, route=tram]
  ferry:
    types: [4, 1000, 1200]
    size: 2
    words: [boat, fähre, traghetto]
    tags: [amenity=ferry_terminal, ferry=yes, route=ferry]
  cable:
    types: [6, 7, 1300, 1400]
    size: 2
    words: [funicular, cable car, gondola]
    tags: [station=funicular, aerialway=station, route=funicular]
  bus:
    types: [3, 11, 200, 700, 800]
    size: 1
    words: [trolleybus, coach, autobus, автобус]
    tags: [highway=bus_stop, amenity=bus_station, bus=yes, trolleybus=yes, route=bus, route=trolleybus]

# The tags of a stop, and those of its parts, which stand in for stops where a file has none.
openstreetmap:
  stops: [railway=station, railway=halt, railway=tram_stop, public_transport=station, highway=bus_stop, amenity=bus_station, amenity=ferry_terminal, aerialway=station]
  parts: [railway=stop, railway=platform, public_transport=stop_position, public_transport=platform]
