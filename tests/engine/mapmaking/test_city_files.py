import io
import json
import zipfile

import pytest
from board_names import link_names, region_names
from openpyxl import Workbook

from linework.engine.errors import DefinitionError, UsageError
from linework.engine.mapmaking.reading import files, gtfs
from linework.engine.mapmaking.reading.city_reader import read_city

PLACES = {"Abbey": (9.2, 45.49), "Brewery": (9.23, 45.48), "Canal": (9.19, 45.45), "Dome": (9.22, 45.44)}


def table(header, row):
    return header + "\n" + "".join(row.format(name=name, x=x, y=y) + "\n" for name, (x, y) in PLACES.items())


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return data.getvalue()


def workbook(**sheets):
    book, data = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def feature(kind, coordinates, **fields):
    return {"type": "Feature", "properties": fields, "geometry": {"type": kind, "coordinates": coordinates}}


def collection(*features):
    return json.dumps({"type": "FeatureCollection", "features": features})


def box(south, north, west=9.1, east=9.3):
    return [[[west, south], [east, south], [east, north], [west, north], [west, south]]]


def notes(city):
    return "\n".join(city.notes)


def north_to_south(city):
    return [station.name for station in sorted(city.stations, key=lambda station: station.spot[1])]


CSV = table("name,lat,lon", "{name},{y},{x}")
POINTS = [feature("Point", at, name=name) for name, at in PLACES.items()]
MARK = "<Placemark><name>{name}</name><Point><coordinates> {x}, {y},0</coordinates></Point></Placemark>"
KML = table('<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Folder>', MARK) + "</Folder></kml>"
STOPS = table("stop_id,stop_name,stop_lat,stop_lon", "s{name},{name},{y},{x}")
FORMS = {
    "a.xlsx": workbook(
        Notes=[["Read me"]], Stops=[["Stops"], [], ["Name", "Lon", "Lat"], *([n, *at] for n, at in PLACES.items())]
    ),
    "a.geojson": collection(*POINTS),
    "slip.geojson": collection(POINTS[0] | {"type": "feature"}, *POINTS[1:]),
    "a.kml": KML,
    "a.kmz": zipped({"doc.kml": KML, "images/icon.png": b"\x89PNG"}),
    "feed.zip": zipped({"feed/stops.txt": STOPS, "feed/calendar.txt": "a,b\n", "__MACOSX/._stops.txt": "\0"}),
    "stops.txt": STOPS,
    "pair.csv": table("name;Where", "{name};{y}, {x}"),
    "lonlat.csv": table("name;lng/lat", "{name};{x} {y}"),
    "compass.csv": table("name;GPS", "{name};{x}°E {y}°N".replace("°E ", "°E, ")),
    "wkt.csv": table("WKT,name", "POINT Z ({x} {y} 0),{name}"),
    "shape.csv": table("name;Geo Shape", '{name};{{"type": "Point", "coordinates": [{x}, {y}]}}'),
    "agency.csv": table("OBJECTID,STN_NAME,OPERATOR_NAME,X,Y,Latitude,Longitude", "1,{name},Rail,22000,46000,{y},{x}"),
    "gis.csv": table("X,Y,Name", "{x},{y},{name}"),
    "list.json": json.dumps([{"title": name, "coord": at} for name, at in PLACES.items()]),
    "osm.json": json.dumps(
        {"elements": [{"id": 1, "lon": x, "lat": y, "tags": {"name": n}} for n, (x, y) in PLACES.items()]}
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_format_gives_the_same_stations(read, name):
    found, clean = (
        [(s.name, pytest.approx(s.spot)) for s in city.stations] for city in (read({name: FORMS[name]}), read(CSV))
    )
    assert [name for name, _ in found] == list(PLACES)
    assert [(name, spot.expected) for name, spot in found] == clean


@pytest.mark.parametrize("north", ["45°29'24\"N", "45 29 24 N", "N45°29.4'", "45:29:24", "45,49"])
def test_degrees_may_have_minutes_and_seconds(read, north):
    assert read(f"name;lat;lon\nA;{north};9\n").stations[0].spot == pytest.approx(
        read("name;lat;lon\nA;45.49;9\n").stations[0].spot
    )


@pytest.mark.parametrize(
    ("rows", "reading", "top", "says"),
    [
        ("Low,652300.5,6858000\nHigh,651500,6866900", {}, "High", "metres of a map projection"),
        ("Low,652300.5,6858000\nHigh,651500,6866900", {"told": {"y": "y"}}, "Low", "plain numbers"),
        ("Low,3,1\nHigh,1.5,8", {}, "Low", "y growing downward. If the map is upside down, give --flip"),
        ("Low,3,1\nHigh,1.5,8", {"flip": True}, "High", "--flip has turned the map over"),
    ],
)
def test_it_says_which_way_is_up(read, rows, reading, top, says):
    city = read(f"name,x,y\n{rows}\n", **reading)
    assert (north_to_south(city)[0], says in notes(city)) == (top, True)


def test_rows_of_one_station_merge_and_namesakes_do_not(read, convert, build):
    text = (
        "name,line,lat,lon\nCross,red,45.5,9.2\nCROSS,blue,45.501,9.2\nCross Platform 2,green,45.5,9.201\n"
        "Cross,bus,45.7,9.2\nMill,red,45.52,9.2\nOld Mill,blue,45.52,9.2\nNowhere,red,,\nZero,red,0,0\n"
    )
    city = read(text)
    assert [(s.name, len(s.lines)) for s in city.stations] == [("Cross", 3), ("Cross", 1), ("Mill", 2)]
    for told in ("Cross (3), Mill (2)", "Old Mill into Mill", "not a place: Cross", "no position: Nowhere, Zero"):
        assert told in notes(city)
    assert [(p.name, p.label) for p in build(convert(text).text).points][:2] == [("Cross", ""), ("Cross_2", "Cross")]


FEED = {
    "stops.txt": "stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station\nh,Hub,45.5,9.2,1,\n"
    "h1,Low level,45.501,9.2,0,h\nh2,Forecourt,45.502,9.2,0,h\nhe,Lift,,,3,h\nb,Barn,45.6,9.2,,\nc,Cove,45.4,9.3,,\n",
    "routes.txt": "route_id,route_short_name,route_type\nr1,M1,1\nr2,7,700\n",
    "trips.txt": "\ufefftrip_id,route_id\nt1,r1\nt2,r2\nt3,r2\n",
    "stop_times.txt": "trip_id,stop_id,extra\nt1,h1\nt1,c,\n\nt2,h2,\nt2,b,\nt3,b,,,\n",
    "agency.txt": "agency_name\nHill Trams\n",
    "translations.txt": "table_name,field_name,language,translation,record_id\nstops,stop_name,it,Nodo,h\n",
}


def test_a_feed_gives_lines_traffic_and_credit(read, recipe, tmp_path):
    city = read({"feed.zip": zipped(FEED)})
    found = [(s.name, sorted(s.lines), s.traffic) for s in city.stations]
    assert found == [("Hub", ["7", "M1"], 41), ("Barn", ["7"], 2), ("Cove", ["M1"], 40)]
    assert city.credit == "Data: GTFS feed of Hill Trams."
    for name, text in FEED.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert [s.spot for s in read_city(files.files_at([tmp_path]), recipe).stations] == [s.spot for s in city.stations]
    assert [s.name for s in read(FEED, where=["mode=metro"], names="it").stations] == ["Nodo", "Cove"]


def test_a_feed_past_its_limit_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr(gtfs, "TIMETABLE_BYTES", 50)
    with pytest.raises(DefinitionError, match=r"stop_times\.txt is larger than the limit"):
        read({"feed.zip": zipped(FEED)})


def test_names_come_in_the_chosen_script(read):
    rows = [
        {"id": f"x{n}", "coord": [139.7, 35 + n], "title": {"ja": ja, "en": en}}
        for n, (ja, en) in enumerate([("港", "Port"), ("丘", "")])
    ]
    assert [s.name for s in read(json.dumps(rows)).stations] == ["港", "丘"]
    assert "--names en" in notes(read(json.dumps(rows)))
    assert [s.name for s in read(json.dumps(rows), names="en").stations] == ["Port", "丘"]
    with pytest.raises(UsageError, match="It has: ja, en"):
        read(json.dumps(rows), names="ko")


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Площадь Вокзальная", "cp1251"),
        ("Świętokrzyska Młociny", "cp1250"),
        ("東京 新宿 渋谷", "cp932"),
        ("Château Mühle Opéra Défense", "cp1252"),
    ],
)
def test_an_encoding_is_guessed_and_the_guess_is_told(read, names, encoding):
    data = ("name,x,y\n" + "".join(f"{name},{n},1\n" for n, name in enumerate(names.split()))).encode(encoding)
    assert [s.name for s in read(data).stations] == names.split()
    assert "--encoding" in notes(read(data))
    assert read(data, encoding="cp437").stations[0].name == names.split()[0].encode(encoding).decode("cp437")


@pytest.mark.parametrize("encoding", ["windows-1251", "ISO-8859-5", "UTF-16"])
def test_kml_is_read_in_the_encoding_that_it_declares(read, encoding):
    marks = "".join(
        f"<Placemark><name>{name}</name><Point><coordinates>9,4{at}</coordinates></Point></Placemark>"
        for at, name in enumerate(["ЮГ", "ЯР"])
    )
    city = read(
        {"a.kml": f'<?xml version="1.0" encoding="{encoding}"?><kml>{marks}</kml>'.encode(encoding)}, encoding="cp437"
    )
    assert [s.name for s in city.stations] == ["ЮГ", "ЯР"] and "--encoding" not in notes(city)


def test_json_is_unicode(read):
    text = '[{"name": "Café", "x": 1, "y": 2}, {"name": "Mill", "x": 2, "y": 3}]'
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        assert read(text.encode(encoding)).stations[0].name == "Café"
    with pytest.raises(DefinitionError, match="not UTF-8 text"):
        read(text.encode("cp1252"))


def test_the_names_in_a_zip_from_windows_are_read():
    data = zipped({"12345678.csv": CSV}).replace(b"12345678", "Площадки".encode("cp866"))
    assert [file.name for file in files.unpacked([files.File.of("a.zip", data)])] == ["a.zip/Площадки.csv"]


def test_a_zip_s_litter_is_passed_over_whichever_slash_it_uses():
    data = zipped(
        dict.fromkeys(["city\\a.csv", "city\\~$a.xlsx", "city/desktop.ini", "__MACOSX/._a.csv", "city/"], CSV)
    )
    assert [file.name for file in files.unpacked([files.File.of("a.zip", data)])] == ["a.zip/city/a.csv"]


def test_a_name_of_digits_keeps_its_label(convert, build):
    assert build(convert("name,x,y\n007,0,0\nMill,1,1\n").text).points[0].label == "007"


RIVER = feature("LineString", [[9.1, 45.46], [9.21, 45.47], [9.3, 45.46]], name="Lambro")
HALVES = feature("Polygon", box(45.465, 45.6), NOM="Nord"), feature("Polygon", box(45.3, 45.465), NOM="Sud")
WATER = [feature("Polygon", box(45.4645, 45.4655, 9.1 + n / 50, 9.1195 + n / 50)) for n in range(10)]


@pytest.mark.parametrize(
    "contents",
    [
        {"all.geojson": collection(*POINTS, RIVER, *HALVES)},
        {
            "a.csv": CSV,
            "b.json": collection(*WATER),
            "d.zip": zipped({f"{n}.json": json.dumps(half) for n, half in enumerate(HALVES)}),
        },
        {"a.csv": CSV, "b.json": collection(RIVER, *HALVES, feature("Polygon", box(45, 46), name="The city"))},
    ],
)
def test_shapes_become_a_river_and_districts(convert, build, contents):
    board = build(convert(contents).text)
    assert region_names(board, "districts") == {"Nord": {"Abbey", "Brewery"}, "Sud": {"Canal", "Dome"}}
    under = link_names(board, board.link_marks["river"])
    assert link_names(board) - under == {"Abbey-Brewery", "Canal-Dome"} and under


def test_of_several_lines_the_user_names_the_river(read):
    contents = collection(*POINTS, RIVER, feature("LineString", [[9.2, 45], [9.2, 46]], name="Red"))
    assert read(contents).river is None and "left out: Lambro, Red. --river NAME" in notes(read(contents))
    assert read(contents, river="lambro").river.name == "Lambro"


def test_a_table_of_links_keeps_lengths_colours_and_doubles(convert):
    text = convert(
        {"a.csv": CSV, "b.csv": "From,To,Length,Color\nAbbey,Canal,2,Red\ncanal,Abbey,2,blue\nDome,Canal,3,\n"}
    ).text
    assert "Abbey-Canal: [{length: 2, colour: red}, {length: 2, colour: blue}]\n  Dome-Canal: {length: 3}" in text


@pytest.mark.parametrize(
    ("reading", "left"),
    [
        ({"where": ["name=a*", "Name=DOME"]}, "Abbey Dome"),
        ({"where": ["name!=Dome", "lon=9.2*"]}, "Abbey Brewery"),
        ({"areas": ["45.4,9.1,45.46,9.3"]}, "Canal Dome"),
        ({"areas": ["Abbey:3km"]}, "Abbey Brewery"),
        ({"areas": ["45.44,9.22:500m", "nord"]}, "Abbey Brewery Dome"),
    ],
)
def test_part_of_a_file_may_be_chosen(read, reading, left):
    city = read({"a.csv": CSV, "b.json": collection(*HALVES), "c.csv": "from,to\nAbbey,Canal\n"}, **reading)
    assert ([s.name for s in city.stations], "Kept the" in notes(city), city.links) == (left.split(), True, [])


def test_crowded_stations_point_to_fit(convert):
    assert not any("--fit" in note for note in convert(CSV).notes)
    assert any("4 stations will overlap" in note and "--fit" in note for note in convert(CSV + "Far,47,12\n").notes)


@pytest.mark.parametrize(
    ("contents", "reading", "says"),
    [
        ({"a.json": collection(*HALVES)}, {}, "a.json has 2 outlines and no stations"),
        ({"a.shp": b"\x00\x00\x27\x0a\0\0"}, {}, "a.shp is a damaged shapefile"),
        ({"a.zip": zipped({"a.shp": b"\x00\x00\x27\x0a", "a.dbf": b"\3"})}, {}, "a.zip/a.shp is a damaged shapefile"),
        ({"a.xls": b"\xd0\xcf\x11\xe0"}, {}, "an old or locked office document"),
        ({"a.docx": zipped({"[Content_Types].xml": "<a/>"})}, {}, "another kind of document"),
        ({"a.kml": '<?xml version="1.0" encoding="Shift_JIS"?><kml/>'}, {}, "XML in an unusual encoding"),
        ({"a.gpx": "<gpx/>"}, {}, "a GPX track"),
        ({"a.csv": "<!DOCTYPE html><p>"}, {}, "a web page"),
        ({"a.zip": zipped(FEED)[:-30]}, {}, "a.zip cannot be read"),
        ({"a.kml": KML[:-9]}, {}, "a.kml:6:1: This is not valid XML"),
        ({"a.kml": '<!DOCTYPE k [<!ENTITY a "b">]><kml/>'}, {}, "declares XML entities"),
        ({"a.json": collection(feature("Polygon", [[1, "x"]]))}, {}, "geometry cannot be read"),
        ({"a.csv": CSV, "b.json": collection(feature("Polygon", box(5e6, 6e6)))}, {}, "b.json is in metres"),
        ({"a.csv": CSV, "b.csv": "x,y\n1,2\n"}, {}, "Export both in the same way"),
        ({"a.csv": CSV, "b.csv": "from,to\nAbbey,Dom\n"}, {}, "b.csv:2:7: There is no station 'Dom'"),
        (CSV, {"where": ["nme=x"]}, "Did you mean 'name'?"),
        (CSV, {"where": ["name=x"]}, "That column holds: Abbey, Brewery"),
        (CSV, {"areas": ["Abey:2km"]}, "Did you mean 'Abbey'?"),
        (CSV, {"areas": ["9,45,10,46"]}, "the latitude comes first"),
        (CSV, {"encoding": "klingon"}, "no encoding 'klingon'"),
    ],
)
def test_what_cannot_be_used_is_named(read, contents, reading, says):
    with pytest.raises((DefinitionError, UsageError)) as caught:
        read(contents, **reading)
    assert says in str(caught.value)
