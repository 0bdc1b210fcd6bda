"""How making a map scales: the CPU time and memory of `new map --fit --no-tune` at ten times the rows.

python benchmarks/city_sizes.py [STOPS]
What a city of 200 stops costs is taken off both, since starting and laying out do not depend on the rows.
It exits with 1 if a target is missed. It needs a Unix, for each run's peak memory.
"""

import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

MOST_GROWTH = 15
STOPS_A_LINE, TRIPS_A_LINE = 20, 5

Stop = tuple[str, float, float, int]


def stops_of(count: int) -> list[Stop]:
    """Each has a name, a longitude, a latitude and a line. They lie thickest in the middle of the town."""
    chance = Random(1)
    return [
        (f"Stop {n}", round(chance.gauss(9, 0.15), 6), round(chance.gauss(45, 0.1), 6), n // STOPS_A_LINE)
        for n in range(count)
    ]


def table(stops: list[Stop], folder: Path) -> Path:
    path = folder / "stops.csv"
    path.write_text("name,lon,lat,line\n" + "".join("{},{},{},L{}\n".format(*stop) for stop in stops))
    return path


def geojson(stops: list[Stop], folder: Path) -> Path:
    features = [
        {
            "type": "Feature",
            "properties": {"name": name, "line": f"L{line}"},
            "geometry": {"type": "Point", "coordinates": [x, y]},
        }
        for name, x, y, line in stops
    ]
    path = folder / "stops.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def feed(stops: list[Stop], folder: Path) -> Path:
    lines, path = range(stops[-1][3] + 1), folder / "feed.zip"
    tables = {
        "stops": ["stop_id,stop_name,stop_lon,stop_lat", *(f"{n},{s[0]},{s[1]},{s[2]}" for n, s in enumerate(stops))],
        "routes": ["route_id,route_short_name,route_type", *(f"{line},L{line},3" for line in lines)],
        "trips": ["route_id,trip_id", *(f"{line},{line}-{trip}" for line in lines for trip in range(TRIPS_A_LINE))],
        "stop_times": [
            "trip_id,stop_id,stop_sequence",
            *(f"{stop[3]}-{trip},{n},{n}" for trip in range(TRIPS_A_LINE) for n, stop in enumerate(stops)),
        ],
    }
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, rows in tables.items():
            archive.writestr(f"{name}.txt", "\n".join(rows))
    return path


def cost(path: Path) -> tuple[float, float]:
    """Seconds of CPU, and peak megabytes."""
    words = ["new", "map", "city", "--from", path.name, "--fit", "--no-tune", "--force"]
    command, quiet = [sys.executable, "-m", "linework.cli", *words], subprocess.DEVNULL
    with subprocess.Popen(command, cwd=path.parent, stdin=quiet, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"linework {' '.join(words)} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def written(kind: str, count: int, folder: Path) -> Path:
    """By another process, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_write, kind, count, folder).result()


def _write(kind: str, count: int, folder: Path) -> Path:
    return {"CSV": table, "GeoJSON": geojson, "GTFS": feed}[kind](stops_of(count), folder)


def main(stops: int) -> None:
    growths = []
    with tempfile.TemporaryDirectory() as folder:
        for kind in ("CSV", "GeoJSON", "GTFS"):
            least, small, large = (cost(written(kind, count, Path(folder))) for count in (200, stops, 10 * stops))
            time, memory = ((large[n] - least[n]) / (small[n] - least[n]) for n in (0, 1))
            growths += [time, memory]
            print(
                f"{kind}, {stops:,} to {10 * stops:,} stops: {small[0]:.1f} to {large[0]:.1f} s and {small[1]:.0f} to "
                f"{large[1]:.0f} MB. Beyond {least[0]:.1f} s and {least[1]:.0f} MB, that is {time:.1f} times the "
                f"time and {memory:.1f} times the memory.",
                flush=True,
            )
    sys.exit(int(max(growths) > MOST_GROWTH))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 15_000)
