"""The formats in which cities publish their data: shapefiles, GeoPackage, TopoJSON, Overpass, SPARQL and GTFS."""

import io
import json
import socket
import sqlite3
import struct
import zipfile

import pytest
import shapefile
import shapely
from openpyxl import Workbook
from pyproj import CRS, network

from linework.engine.errors import DefinitionError, UsageError
from linework.engine.mapmaking.geography import Terrain, spots_of
from linework.engine.mapmaking.reading import file_contents, geopackages
from linework.engine.mapmaking.reading.city_reader import read_city
from linework.engine.mapmaking.reading.files import files_at
from linework.engine.mapmaking.reading.projections import projection_of

PLACES = {"Abbey": (9.2, 45.49), "Brewery": (9.23, 45.48), "Canal": (9.19, 45.45), "Dome": (9.22, 45.44)}
HALVES = {"Nord": shapely.box(9.1, 45.465, 9.3, 45.6), "Süd": shapely.box(9.1, 45.3, 9.3, 45.465)}
POINTS = {name: shapely.Point(at) for name, at in PLACES.items()}
DISTRICTS = {"Abbey": "Nord", "Brewery": "Nord", "Canal": "Süd", "Dome": "Süd"}
MERCATOR = CRS(3857).to_wkt("WKT1_ESRI")


def table(header, row, places=PLACES):
    rows = (row.format(n=n, name=name, x=x, y=y) for n, (name, (x, y)) in enumerate(places.items(), 1))
    return "\n".join([header, *rows]) + "\n"


CSV = table("name,lon,lat", "{name},{x},{y}")


def in_metres(shapes):
    """Web Mercator by its formula, so that the library is not checked against itself."""
    import numpy as np

    def mercator(xy):
        return 6378137 * np.column_stack([np.radians(xy[:, 0]), np.arcsinh(np.tan(np.radians(xy[:, 1])))])

    return {name: shapely.transform(shape, mercator) for name, shape in shapes.items()}


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def geojson(shapes, **more):
    features = [
        {"type": "Feature", "properties": {"name": name}, "geometry": shape.__geo_interface__}
        for name, shape in shapes.items()
    ]
    return json.dumps({"type": "FeatureCollection", "features": features} | more)


def shapefile_parts(stem, shapes, encoding="utf-8", **beside):
    parts = {ending: io.BytesIO() for ending in ("shp", "shx", "dbf")}
    with shapefile.Writer(**parts, encoding=encoding) as writer:
        writer.field("NAME", "C", 30)
        for name, shape in shapes.items():
            writer.point(shape.x, shape.y) if shape.geom_type == "Point" else writer.shape(shape.__geo_interface__)
            writer.record(name)
    contents = {end: part.getvalue() for end, part in parts.items()} | {end: t.encode() for end, t in beside.items()}
    return {f"{stem}.{ending}": content for ending, content in contents.items()}


def geopackage(script="", **layers):
    """Each layer is its shapes by name, and the code of their projection."""
    database = sqlite3.connect(":memory:")
    database.executescript("""
        CREATE TABLE gpkg_spatial_ref_sys (srs_id, organization, organization_coordsys_id, definition);
        INSERT INTO gpkg_spatial_ref_sys VALUES (4326, 'EPSG', 4326, ''), (3857, 'epsg', 3857, '');
        CREATE TABLE gpkg_contents (table_name, data_type);
        CREATE TABLE gpkg_geometry_columns (table_name, column_name, srs_id);
    """)
    for layer, (shapes, code) in layers.items():
        database.execute(f"CREATE TABLE {layer} (fid INTEGER PRIMARY KEY, geom, name)")
        database.execute("INSERT INTO gpkg_contents VALUES (?, 'features')", [layer])
        database.execute("INSERT INTO gpkg_geometry_columns VALUES (?, 'geom', ?)", [layer, code])
        for name, shape in shapes.items():
            header = b"GP\0\3" + struct.pack("<i4d", code, *shape.bounds)
            database.execute(f"INSERT INTO {layer} (geom, name) VALUES (?, ?)", [header + shape.wkb, name])
    database.executescript(script)
    data = database.serialize()
    database.close()
    return data


def topology(**changes):
    outlines = [
        {"type": "Polygon", "arcs": [[0, 1]], "properties": {"name": "Nord"}},
        {"type": "MultiPolygon", "arcs": [[[-1, 2]]], "properties": {"name": "Süd"}},
    ]
    stops = [
        {"type": "Point", "coordinates": [round(1000 * (x - 9)), round(1000 * (y - 45))], "properties": {"name": name}}
        for name, (x, y) in PLACES.items()
    ]
    whole = {
        "type": "Topology",
        "transform": {"scale": [0.001, 0.001], "translate": [9, 45]},
        "arcs": [
            [[100, 465], [200, 0]],
            [[300, 465], [0, 135], [-200, 0], [0, -135]],
            [[100, 465], [0, -165], [200, 0], [0, 165]],
        ],
        "objects": {
            name: {"type": "GeometryCollection", "geometries": parts}
            for name, parts in (("wards", outlines), ("stops", stops))
        },
    }
    return json.dumps(whole | changes)


def districts(city):
    terrain = Terrain(city)
    numbers = terrain.districts(spots_of(city.stations))
    return {station.name: terrain.names[number] for station, number in zip(city.stations, numbers, strict=True)}


def spots(city):
    return [value for station in city.stations for value in station.spot]


def notes(city):
    return "\n".join(city.notes)


def by_name(city, field):
    return {station.name: getattr(station, field) for station in city.stations}


METRES = {name: (point.x, point.y) for name, point in in_metres(POINTS).items()}
OLD_CRS = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}}
WARDS = {"wards.json": geojson(HALVES)}
CITIES = {
    "zipped shapefiles": {
        "a.zip": zipped(shapefile_parts("stops", POINTS) | shapefile_parts("wards", in_metres(HALVES), prj=MERCATOR))
    },
    "loose shapefile": shapefile_parts("stops", in_metres(POINTS), prj=CRS(3857).to_wkt("WKT1_GDAL")) | WARDS,
    "stated code page": {"a.csv": CSV} | shapefile_parts("wards", HALVES, "cp850", cpg="OEM 850"),
    "geopackage": {"a.gpkg": geopackage(stops=(POINTS, 4326), wards=(in_metres(HALVES), 3857))},
    "topojson": {"a.topojson": topology()},
    "old geojson": {"a.csv": CSV, "b.json": geojson(in_metres(HALVES), crs=OLD_CRS)},
    "stale statement": {"a.csv": CSV, "b.json": geojson(HALVES, crs=OLD_CRS)},
    "metres like another file's": {
        "a.csv": table("name,x,y", "{name},{x},{y}", METRES),
        "b.json": geojson(in_metres(HALVES), crs=OLD_CRS),
    },
    "postgis": {"a.csv": table("name,geom", "{name},SRID=3857;POINT({x} {y})", METRES)} | WARDS,
    "geosparql": {"a.csv": table("name,at", "{name},<http://crs.example/EPSG/0/4326> POINT({y} {x})")} | WARDS,
    "words in headers": {"a.csv": table("NAME;WGS84_LAT;stopLonDeg", "{name};{y};{x}")} | WARDS,
    "years as headers": {"a.csv": table("name,lat,lon,1,2,3,4,5,6", "{name},{y},{x},7,7,7,7,7,7")} | WARDS,
    "names in another table": WARDS
    | {"a.csv": table("id,lon,lat", "{n},{x},{y}"), "b.csv": table("id,name", "{n},{name}")},
}


@pytest.mark.parametrize("form", CITIES)
def test_every_format_and_projection_gives_the_same_city(read, form):
    city = read(CITIES[form])
    assert districts(city) == DISTRICTS
    assert spots(city) == pytest.approx(spots(read(CSV)), abs=1e-3)


def test_the_user_may_name_the_projection(read):
    contents = {"a.csv": table("name,x,y", "{name},{x},{y}", METRES)} | WARDS
    assert districts(read(contents, projection="EPSG:3857")) == DISTRICTS
    with pytest.raises(DefinitionError, match="--projection"):
        read(contents)
    with pytest.raises(UsageError, match="no projection 'EPSG:99999'"):
        read(contents, projection="EPSG:99999")


def test_a_named_shapefile_brings_its_parts(recipe, tmp_path):
    for name, content in shapefile_parts("stops", in_metres(POINTS), prj=MERCATOR).items():
        (tmp_path / name).write_bytes(content)
    for paths in ([tmp_path / "stops.shp"], [tmp_path], sorted(tmp_path.iterdir())):
        city = read_city(files_at(paths), recipe)
        assert (list(by_name(city, "spot")), city.frame, city.credit) == (list(PLACES), "degrees", "Data: stops.shp.")


def test_a_deleted_record_of_a_shapefile_takes_its_own_shape_with_it(read):
    parts = shapefile_parts("stops", POINTS)
    parts["stops.dbf"] = parts["stops.dbf"].replace(b" Brewery", b"*Brewery")
    assert by_name(read(parts), "spot") == by_name(read(CSV.replace("Brewery,9.23,45.48\n", "")), "spot")


def test_the_encoding_of_a_shapefile_is_guessed_and_told(read):
    names = ["Площадь Мира", "Вокзальная", "Речной порт", "Университет"]
    city = read(shapefile_parts("stops", dict(zip(names, POINTS.values(), strict=True)), "cp1251"))
    assert list(by_name(city, "spot")) == names and "--encoding" in notes(city)


@pytest.mark.parametrize(
    "text",
    [
        "+proj=longlat +ellps=WGS84 +nadgrids=./grid.gsb",
        "grid.prj",
        MERCATOR.replace('Mercator_Auxiliary_Sphere"],PARAM', 'PROJ hgridshift grids=./grid.gsb"],PARAM'),
        MERCATOR[:-1] + ',PARAMETERFILE["Shift","./grid.gsb"]]',
        MERCATOR[:-1] + ',EXTENSION("PROJ4","+init=./grid:1")]',
    ],
    ids=range(5),
)
def test_a_projection_that_names_a_file_is_refused(text):
    with pytest.raises(DefinitionError, match=r"is not a code|may need other files"):
        projection_of(text, "a.prj")


def test_a_grid_beside_a_whole_definition_is_passed_over_and_the_network_is_off():
    network.set_network_enabled(True)
    found = projection_of(MERCATOR[:-1] + ',EXTENSION["PROJ4","+proj=merc +nadgrids=./grid.gsb"]]', "a.prj")
    assert not network.is_network_enabled()
    assert found.degrees([METRES["Abbey"]], "a.shp")[0].tolist() == pytest.approx(PLACES["Abbey"])


MARK = "<Placemark><name>{}</name><Point><coordinates>9,45</coordinates></Point></Placemark>"
REFERRING = {
    "link.kml": f"<kml><NetworkLink><Link><href>@</href></Link></NetworkLink>{MARK.format('Mill')}</kml>",
    "entity.kml": f'<!DOCTYPE kml [<!ENTITY e SYSTEM "@">]><kml>{MARK.format("&e;")}</kml>',
    "doctype.kml": f'<!DOCTYPE kml SYSTEM "@"><kml>{MARK.format("Mill")}</kml>',
    "include.kml": f'<kml xmlns:x="http://www.w3.org/2001/XInclude"><x:include href="@"/>{MARK.format("Mill")}</kml>',
    "layer.geojson": "<OGRVRTDataSource><OGRVRTLayer><SrcDataSource>@</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>",
    "crs.geojson": geojson(POINTS, crs={"type": "link", "properties": {"href": "@", "type": "proj4"}}),
    "ref.json": json.dumps({"$ref": "@", "stops": [{"name": "Mill", "x": 1, "y": 2}]}),
    "wkt.csv": "name,where\nMill,<@> POINT (9 45)\n",
}


@pytest.mark.parametrize("name", REFERRING)
def test_what_a_file_refers_to_is_neither_opened_nor_fetched(recipe, tmp_path, name):
    other = tmp_path / "other.kml"
    other.write_text(f"<kml>{MARK.format('Elsewhere')}</kml>")
    with socket.create_server(("127.0.0.1", 0)) as server:
        for target in (other.name, other.as_uri(), f"http://127.0.0.1:{server.getsockname()[1]}/other.kml"):
            (tmp_path / name).write_text(REFERRING[name].replace("@", target))
            try:
                result = repr(read_city(files_at([tmp_path / name]), recipe))
            except DefinitionError as error:
                result = str(error)
            assert "Elsewhere" not in result
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT max(i) AS name FROM n"


def test_nothing_in_a_geopackage_is_run(read):
    script = f"""
        CREATE VIEW endless AS {ENDLESS};
        INSERT INTO gpkg_contents VALUES ('endless', 'attributes');
        ALTER TABLE stops ADD COLUMN district AS (upper(name));
    """
    city = read({"a.gpkg": geopackage(script, stops=(POINTS, 4326))})
    assert by_name(city, "region") == dict.fromkeys(PLACES, "") and "a.gpkg/endless is a picture or a view" in notes(
        city
    )
    with pytest.raises(DefinitionError, match="a damaged GeoPackage"):
        read({"a.gpkg": geopackage(f"DROP TABLE gpkg_contents; CREATE VIEW gpkg_contents AS {ENDLESS}")})


def test_a_small_file_cannot_unfold_past_the_limits(read, monkeypatch):
    monkeypatch.setattr(geopackages, "FILE_BYTES", 1000)
    monkeypatch.setattr(file_contents, "MOST_CORNERS", 11)
    padded = geopackage(f"ALTER TABLE stops ADD COLUMN note DEFAULT '{'x' * 600}'", stops=(POINTS, 4326))
    for content in (padded, topology(), overpass()):
        with pytest.raises(DefinitionError, match="Export less of it"):
            read({"a.json": content})


STATION = {"railway": "station", "station": "subway"}
RIVER = [(9.1, 45.46), (9.21, 45.47), (9.3, 45.46)]
ROUTES = {"M1": ["Abbey", "Brewery"], "M2": ["Abbey", "Canal"]}
BOUNDARY = {"type": "boundary", "boundary": "administrative"}
BUILDING = shapely.Point(PLACES["Dome"]).buffer(0.0005, cap_style="square")


def corners(line):
    return [{"lon": x, "lat": y} for x, y in line]


def stop_position(name):
    return PLACES[name][0] + 0.001, PLACES[name][1]


def overpass(**more):
    """As `out geom` gives it. Dome is drawn as its building, and each boundary comes in two ways."""
    elements = [
        {"type": "node", "id": n, "lon": x, "lat": y, "tags": STATION | {"name": name}}
        for n, (name, (x, y)) in enumerate(list(PLACES.items())[:3])
    ]
    building = {"railway": "station", "name": "Dome", "area": "yes"}
    elements.append({"type": "way", "id": 1000, "geometry": corners(BUILDING.exterior.coords), "tags": building})
    elements.append(
        {"type": "way", "id": 9, "geometry": corners(RIVER), "tags": {"waterway": "river", "name": "Lambro"}}
    )
    for n, (name, outline) in enumerate(HALVES.items()):
        ring = list(outline.exterior.coords)
        members = [
            {"type": "way", "ref": 10 + n, "role": "outer", "geometry": corners(ring[:3])},
            {"type": "way", "ref": 20 + n, "role": "outer", "geometry": corners(ring[:1:-1])},
            {"type": "node", "ref": 30 + n, "role": "admin_centre", "lon": 9.15, "lat": outline.centroid.y},
        ]
        elements.append({"type": "relation", "id": n, "members": members, "tags": BOUNDARY | {"name": name}})
    for line, names in ROUTES.items():
        members = [{"type": "node", "ref": line + n, "role": "stop", **corners([stop_position(n)])[0]} for n in names]
        elements.append({"type": "relation", "id": line, "members": members, "tags": {"route": "subway", "ref": line}})
    return json.dumps({"osm3s": {"copyright": "Made up."}, "elements": elements} | more)


def recursed():
    """As `out body; >; out skel` gives it: ways and members only refer to elements that come later."""
    elements, later = json.loads(overpass())["elements"], []
    for part in [*elements, *(member for each in elements for member in each.get("members", []))]:
        nodes = [{"type": "node", "id": str(corner), **corner} for corner in part.pop("geometry", [])]
        own = {"nodes": [node["id"] for node in nodes]} if nodes else {}
        if "ref" in part:
            own |= {axis: part.pop(axis) for axis in ("lon", "lat") if axis in part}
            tags = {"tags": {"place": "suburb", "name": "Centre"}} if part["role"] == "admin_centre" else {}
            later.append({"type": part["type"], "id": part["ref"]} | own | tags)
        else:
            part |= own
        later += nodes
    return json.dumps({"osm3s": {"copyright": "Made up."}, "elements": elements + later})


def exported():
    things = [(f"relation/{n}", shape, BOUNDARY | {"name": name}) for n, (name, shape) in enumerate(HALVES.items())]
    things.append(("relation/5", shapely.LineString(RIVER[::2]), {"route": "subway", "ref": "M1"}))
    things.append(("way/1000", BUILDING, {"railway": "station", "name": "Dome", "area": "yes"}))
    things.append(("way/9", shapely.LineString(RIVER), {"waterway": "river", "name": "Lambro"}))
    things += [(f"node/{n}", POINTS[name], STATION | {"name": name}) for n, name in enumerate(list(PLACES)[:3])]
    things.append(("node/30", shapely.Point(9.15, 45.5), {"@relations": [{"role": "label", "reltags": BOUNDARY}]}))
    for line, names in ROUTES.items():
        member = {"@relations": [{"role": "stop", "reltags": {"route": "subway", "ref": line}}]}
        things += [(f"node/{40 + len(things)}", shapely.Point(stop_position(name)), member) for name in names]
    features = [
        {"type": "Feature", "id": key, "properties": {"@id": key} | tags, "geometry": shape.__geo_interface__}
        for key, shape, tags in things
    ]
    return json.dumps({"type": "FeatureCollection", "copyright": "Made up.", "features": features})


@pytest.mark.parametrize("form", [overpass, recursed, exported])
def test_overpass_gives_stations_lines_a_river_and_districts(read, convert, form):
    city = read({"a.json": form()})
    assert (districts(city), city.river.name, "left out" in notes(city)) == (DISTRICTS, "Lambro", False)
    modes = [{"metro": {"M1", "M2"}}, {"metro": {"M1"}}, {"metro": {"M2"}}, {"rail": set()}]
    assert [station.modes for station in city.stations] == modes
    assert convert({"a.json": form()}).text == convert({"a.json": overpass()}).text


@pytest.mark.parametrize(
    ("right", "wrong", "left"),
    [("node", "nod", (3, 2)), ("relation", "Relation", (4, 1)), ("boundary", "boundry", (4, 1))],
)
def test_an_overpass_element_of_an_unknown_type_is_named(read, right, wrong, left):
    city = read({"a.json": overpass().replace(f'"type": "{right}"', f'"type": "{wrong}"', 1)})
    assert (len(city.stations), len(city.districts)) == left
    assert f"Left out 1 element of a type that Linework does not know: '{wrong}' at a.json:1:" in notes(city)


def test_a_member_of_an_unknown_type_is_named_but_not_what_overpass_adds(read):
    data = json.loads(overpass())
    data["elements"][-1]["members"][0]["type"] = "nod"
    data["elements"] += [{"type": "area", "id": 1}, {"type": "count", "id": 0}]
    assert "Left out 1 element of a type that Linework does not know: 'nod'" in notes(read(json.dumps(data)))


def test_a_column_of_modes_is_known_by_its_words(read):
    text = "name,x,y,kind\nA,0,0,Subway\nB,1,1,Light rail; bus\nC,2,2,subway\n"
    assert [list(station.modes) for station in read(text).stations] == [["metro"], ["tram", "bus"], ["metro"]]
    assert not any(station.modes for station in read(text + "D,3,3,Elevated\n").stations)


def test_railway_station_is_not_a_line(read):
    assert "line=" not in notes(read(table("name,railway,lon,lat", "{name},station,{x},{y}")))


def wikidata_rows():
    calls = [*((name, "Red") for name in PLACES), ("Abbey", "Blue")]
    return [
        {"item": f"http://data.example/{name}", "itemLabel": name, "coord": "Point({} {})".format(*PLACES[name])}
        | {"line": f"http://data.example/{line}", "lineLabel": line}
        for name, line in calls
    ]


ROWS = wikidata_rows()
BINDINGS = [{key: {"type": "literal", "value": text} for key, text in row.items()} for row in ROWS]
TERMS = '<{item}>\t"{itemLabel}"@en\t"{coord}"^^<http://data.example/wkt>\t<{line}>\t"{lineLabel}"@en'
BOUND = '<binding name="{}"><literal>{}</literal></binding>'
SPARQL = {
    "results.json": json.dumps({"head": {"vars": list(ROWS[0])}, "results": {"bindings": BINDINGS}}),
    "simple.json": json.dumps(ROWS),
    "a.csv": "\n".join(map(",".join, [ROWS[0], *(row.values() for row in ROWS)])),
    "a.tsv": "\n".join(["\t".join(f"?{key}" for key in ROWS[0]), *(TERMS.format(**row) for row in ROWS)]),
    "a.srx": '<sparql xmlns="http://www.w3.org/2005/sparql-results#"><results>{}</results></sparql>'.format(
        "".join(f"<result>{''.join(BOUND.format(*each) for each in row.items())}</result>" for row in ROWS)
    ),
}


@pytest.mark.parametrize("name", SPARQL)
def test_sparql_results_are_named_by_their_labels(read, name):
    city = read({name: SPARQL[name]})
    assert by_name(city, "lines") == {name: {"Red"} for name in PLACES} | {"Abbey": {"Red", "Blue"}}


@pytest.mark.parametrize(
    "text",
    [
        "WKT,name,note\nPOINT (9.2 45.4),Mill,\nPOINT (9.3 45.5),River,\n",
        'wo,name,art\n"45.4, 9.2",Mill,\n"45.5, 9.3",River,Station\n',
        "at,name,art,ort\nA1,Mill,,\nB2,River,Station,Area\n",
        "lat,lon,name,a,b,c\n45°24'N,9°12'E,Mill,,,\n45°30'N,9°18'E,River,Station,Area,Shape\n",
    ],
)
def test_a_station_is_never_the_header(read, text):
    assert list(by_name(read(text), "spot")) == ["Mill", "River"]


def test_a_hidden_sheet_is_left_out_and_ids_keep_their_zeros(read):
    book, data = Workbook(), io.BytesIO()
    for sheet, name in ((book.active, "Mill"), (book.create_sheet("Old"), "Gone")):
        sheet.append(["id", "name", "x", "y"])
        sheet.append([7, name, len(sheet.title), 2])
        sheet["A2"].number_format = "000"
    book["Old"].sheet_state = "hidden"
    book.save(data)
    city = read({"a.xlsx": data.getvalue()})
    assert by_name(city, "ids") == {"Mill": ("007",)} and "(Old) is a hidden sheet" in notes(city)


def test_points_and_buildings_of_one_feature(read):
    shapes = {
        "Halts": shapely.MultiPoint([PLACES["Abbey"], PLACES["Canal"]]),
        "Dome": shapely.GeometryCollection([BUILDING, POINTS["Dome"]]),
        "Nord": shapely.GeometryCollection([HALVES["Nord"].centroid, HALVES["Nord"]]),
    }
    city = read({"a.json": geojson(shapes)})
    assert ([s.name for s in city.stations], [d.name for d in city.districts]) == (["Halts", "Halts", "Dome"], ["Nord"])


@pytest.mark.parametrize("form", ["<![CDATA[{}]]>", "{}"])
def test_kml_s_fields_may_be_in_a_table_in_the_description(read, form):
    rows = "<tr><td>NAME</td><td>{}</td></tr><tr><th>Line:</th><td><b>A &amp; B</b></td></tr>"
    rows += "<tr><td>District</td><td>&lt;Null&gt;</td></tr>"
    html = form.format(f"<table><tr><td>Stop</td></tr><tr><td><table>{rows}</table></td></tr></table>")
    mark = (
        f"<Placemark><description>{html}</description><Point><coordinates>{{}},{{}}</coordinates></Point></Placemark>"
    )
    city = read({"a.kml": f"<kml>{''.join(mark.format(name, *at) for name, at in PLACES.items())}</kml>"})
    assert [(s.name, s.lines, s.region) for s in city.stations] == [(name, {"A & B"}, "") for name in PLACES]


def test_kml_s_other_geometries_and_empty_fields(read):
    empty = '<ExtendedData><Data name="Name"><value/></Data><Data name="name"><value/></Data></ExtendedData>'
    marks = {
        "Mill": f"{empty}<Point><coordinates>9.2,45.5</coordinates></Point>",
        "Tower": "<Model><Location><longitude>9.25</longitude><latitude>45.5</latitude></Location></Model>",
        "Nord": "<LinearRing><coordinates>9,45 10,45 10,46 9,46 9,45</coordinates></LinearRing>",
        "Lambro": "<Track><coord>9 45 0</coord><coord>10 46 0</coord></Track>",
    }
    body = "".join(f"<Placemark><name>{name}</name>{rest}</Placemark>" for name, rest in marks.items())
    city = read({"a.kml": f"<kml>{body}</kml>"})
    assert (districts(city), city.river.name) == ({"Mill": "Nord", "Tower": "Nord"}, "Lambro")


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([{"name": "A", "x": 0, "y": 0, "lines": [7]}, {"name": "B", "x": 1, "y": 1, "lines": [1, 4]}]),
        'name,x,y,lines\nA,0,0,[7]\nB,1,1,"[1, 4]"\n',
        "name,x,y,lines\nA,0,0,7\nB,1,1,1;4\n",
        "name,x,y,line,daytime routes\nA,0,0,Harbour,7\nB,1,1,Harbour,1 4\n",
    ],
)
def test_a_list_of_lines_is_not_their_number(read, text):
    assert [(s.lines, s.line_count) for s in read(text).stations] == [({"7"}, 0), ({"1", "4"}, 0)]


JOINED = {
    "stops.csv": table("STOP_ID;NAME;LAT;LON", "00{n};{name};{y};{x}"),
    "lines.csv": "LINE_ID;TEXT;KIND\n1;U1;ptMetro\n2;U2;ptMetro\n3;Ring, inner;ptTram\n".replace("KIND", "VEHICLE"),
    "calls.csv": "CALL_ID;FK_LINE_ID;FK_STOP_ID\n1;1;001\n2;2;001\n3;3;001\n4;3;002\n5;1;003\n6;1;4\n",
}
PLATFORMS = "\n".join(f"{row};{'45;9' if n else 'LAT;LON'}" for n, row in enumerate(JOINED["calls.csv"].split()))


@pytest.mark.parametrize("calls", [JOINED["calls.csv"], PLATFORMS], ids=["plain", "with positions"])
def test_tables_are_joined_by_their_ids(read, calls):
    contents = JOINED | {"calls.csv": calls, "use.csv": "station id,passengers\n002,30\n002,12\n"}
    assert by_name(read(contents), "modes") == {
        "Abbey": {"metro": {"U1", "U2"}, "tram": {"Ring, inner"}},
        "Brewery": {"tram": {"Ring, inner"}},
        "Canal": {"metro": {"U1"}},
        "Dome": {},  # 4 is not 004
    }
    assert by_name(read(contents, where=["line=Ring, inner"]), "traffic") == {"Abbey": 0, "Brewery": 42}


TRAM_FEED = {
    "stops.txt": table("stop_id,stop_name,stop_lon,stop_lat", "{n},{name},{x},{y}"),
    "agency.txt": "agency_id;agency_name\n1;Town Trams\n",
    "routes.txt": "route_id,route_short_name,route_type\n1,T1,0\n",
    "trips.txt": "route_id,trip_id\n1,7\n",
    "stop_times.txt": "trip_id,stop_id\n7,1\n7,2\n",
}
NAMED_LINES = {
    "stops.csv": table("name,line id,lon,lat", "{name},{n},{x},{y}"),
    "lines.csv": "line id,text\n1,Red\n2,Blue\n3,Green\n4,Gold\n",
}


@pytest.mark.parametrize("contents", [JOINED, NAMED_LINES, TRAM_FEED, {"a.json": overpass()}])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_code_fence_round_any_file_changes_nothing(read, contents, end):
    def found(city):
        return by_name(city, "lines"), by_name(city, "modes"), city.credit, city.notes

    for name, text in contents.items():
        fenced = f"```{name.partition('.')[2]}\n{text.strip()}\n```\n".replace("\n", end)
        assert found(read(contents | {name: fenced})) == found(read(contents)), name


def test_links_look_up_their_lines_and_equal_numbers_join_nothing(read):
    contents = {
        "stations.csv": table("id,name,lon,lat", "{n},{name},{x},{y}"),
        "lines.csv": "id,name,colour\n1,Circle,yellow\n2,Cross,red\n",
        "links.csv": "from,to,line id\n3,4,1\n",
    }
    city = read(contents)
    assert by_name(city, "lines") == {"Abbey": set(), "Brewery": set(), "Canal": {"Circle"}, "Dome": {"Circle"}}
    assert [link.colour for link in city.links] == [""]


def test_two_tables_of_stations_that_both_count_from_one_stay_apart(read):
    city = read({"a.csv": table("id,name,lon,lat", "{n},{name},{x},{y}"), "b.csv": "id,lon,lat\n1,9.5,45\n2,9.6,45\n"})
    assert len(city.stations) == 6


def test_a_line_whose_id_is_its_name_keeps_it(read):
    stops = table("name,line,lon,lat", "{name},Red,{x},{y}")
    city = read({"stops.csv": stops, "lines.csv": "line,paint,vehicle\nRed,ff0000,tram\nBlue,0000ff,bus\n"})
    assert city.stations[0].modes == {"tram": {"Red"}}


def test_rows_that_share_a_parent_merge_within_their_own_file(read):
    header = "stop_id,name,lon,lat,parent_station\n"
    contents = {
        "a.csv": header + "1,Hub,9,45,\n2,Low level,9.001,45,1\n3,Mill,9.1,45,9\n4,Mill Lane,9.101,45,9\n",
        "b.csv": header + "1,Quay,9.5,45,\n2,Barn,9.6,45,9\n",
    }
    assert list(by_name(read(contents), "spot")) == ["Hub", "Mill", "Quay", "Barn"]


FEED = {
    "stops.txt": table("stop_id,stop_name,stop_lon,stop_lat", "{n},{name},{x},{y}"),
    "agency.txt": "agency_id,agency_name\na,Hill Trams\n",
    "routes.txt": 'route_id,route_long_name,route_type\nm,"Abbey, Brewery",401\nf,Lift,7\nx,Cab,1501\n',
    "trips.txt": "route_id,trip_id\nm,1\nf,2\nx,3\n",
    "stop_times.txt": "trip_id,stop_id,pickup_type,drop_off_type\n1,1,0,1\n1,2,,\n1,3,1,1\n2,3,,\n3,4,,\n",
    "frequencies.txt": "trip_id,start_time,end_time,headway_secs\n1,6:00:00,07:00:00,600\n1,23:30:00,24:30:00,1800\n",
    "locations.geojson": geojson(HALVES),
}


def test_a_feed_is_read_as_its_specification_says(read):
    city = read({"feed.zip": zipped(FEED)}, where=["agency=Hill Trams"])
    metro = {"metro": {"Abbey, Brewery"}}, (6 + 2) * 40
    assert [(s.modes, s.traffic) for s in city.stations] == [
        metro,
        metro,
        ({"cable": {"Lift"}}, 2),
        ({"other": {"Cab"}}, 1),
    ]
    assert not city.districts
    assert list(by_name(read(FEED, where=["line=Abbey, Brewery"]), "spot")) == ["Abbey", "Brewery"]


def test_a_feed_s_files_may_be_given_one_by_one(read):
    others = {"calendar.txt": "service_id,monday\n1,1\n", "shapes.txt": "shape_pt_lat,shape_pt_lon\n45.1,9.1\n"}
    city = read({"stops.txt": table("stop_id,stop_name,stop_lon,stop_lat", "{n},{name},{x},{y}")} | others)
    assert list(by_name(city, "spot")) == list(PLACES) and "Not needed: calendar.txt, shapes.txt" in notes(city)


def test_a_feed_may_have_been_through_a_spreadsheet(read):
    routes = 'Route ID;ROUTE_LONG_NAME;Route Type\nm;"Abbey, Brewery";401.0\nf;Lift;7\n'
    city = read(FEED | {"routes.txt": routes, "stops.txt": FEED["stops.txt"].replace("stop_id", "Stop ID")})
    assert [list(station.modes) for station in city.stations] == [["metro"], ["metro"], ["cable"], []]
    assert "trips.txt names 1 route that the feed does not list: x." in notes(city)
    city = read(FEED | {"frequencies.txt": FEED["frequencies.txt"].replace("600", "0") + ",,,\n"})
    assert city.stations[0].traffic == 2 * 40 and "1 row of frequencies.txt with faulty times: 1." in notes(city)


@pytest.mark.parametrize(
    ("contents", "says"),
    [
        (FEED | {"routes.txt": "Our routes\n" + FEED["routes.txt"]}, "routes.txt has no column route_id"),
        ({"a.dbf": shapefile_parts("a", POINTS)["a.dbf"]}, "only a part of a shapefile"),
        (shapefile_parts("a", POINTS, prj='PROJCS["Mine"]'), "is not one that Linework knows"),
        ({"a.gpkg": geopackage(stops=(POINTS, 4326))[:5000]}, "a damaged GeoPackage"),
        ({"a.gpkg": geopackage("UPDATE stops SET geom = 'x'", stops=(POINTS, 4326))}, "geometry cannot be read"),
        ({"a.json": topology(arcs=[])}, "This part of the TopoJSON cannot be read"),
        ({"a.json": overpass(remark="runtime error: Query timed out")}, "Overpass did not finish"),
        ({"a.json": overpass(elements=[{"type": "way"}])}, "Overpass data cannot be read"),
        ({"a.json": geojson(POINTS, crs={"type": "link", "properties": {"href": "a.prj"}})}, "is not a code"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(read, contents, says):
    with pytest.raises(DefinitionError, match=says):
        read(contents)
