"""Works out the files of a static site: the page, the engine, and either compiled games or the studio."""

import html
import json
import math
import shutil
import subprocess
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.core.translation import choose_language, languages, speaking
from linework.engine.errors import DefinitionError, UsageError
from linework.engine.files.zipping import zipped
from linework.engine.packs.build import zip_bytes
from linework.engine.packs.pack import CheckedPack
from linework.engine.pictures.page import PAPERS
from linework.engine.records import challenge_code
from linework.engine.table.library_menu import LibraryMenu
from linework.engine.table.messages import to_json
from linework.engine.table.setup import Setup, starting_picture
from linework.web.lobby.storage import Json
from linework.web.server.guard import content_policy
from linework.web.site.engine_files import engine_files

FORMAT = 2
MANIFEST = "site.json"
PYODIDE_VERSION = "314.0.8"
PYODIDE_ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_MOST_BUNDLES = 12
"""The Programs, rulebooks and sheets share this many zips. A visitor fetches only those that they need, and the whole
site stays well under the 100 files that GitHub's upload page takes."""
_SECONDS_TO_PRECOMPILE = 120
_PRECOMPILE = """
import { readFile, writeFile } from "node:fs/promises";
import { startPython } from "./site/python.js";
globalThis.fetch = async (url) => new Response(await readFile(url));
const { engine, site, bytecode } = await startPython({ indexURL: "pyodide/" });
await engine.rehearse(JSON.stringify(site));
await writeFile("bytecode", bytecode.pack().toJs());
"""
_PAGE = Path(__file__).parents[1] / "page"
_STUDIO_TITLE, _STUDIO_ABOUT = "Linework Studio", "Draw a map or change a rule, and try it at once."


class SiteBuilder:
    """`files` has the content of each file, by its path in the site."""

    def __init__(self, pyodide: Path | None = None) -> None:
        self.files: dict[str, bytes] = {} if pyodide is None else _pyodide_files(pyodide)
        self._pyodide = PYODIDE_ADDRESS if pyodide is None else "pyodide/"
        self._games: list[Json] = []
        self._studio: Json | None = None
        self._parts: dict[str, dict[str, bytes]] = {}

    def add_game(self, name: str, definition: Definition, setups: Sequence[Setup], done: Callable[[], object]) -> None:
        """`done` is called after each setup. One that the map cannot seat is left out."""
        games, programs, fault = [], [], None
        parts = self._parts[name] = {}
        definition = Definition.from_data(definition.to_data())  # which names no folder of this machine
        for setup in setups:
            try:
                games.append(Game(definition, setup.players, setup.options))
                programs.append(_program(games[-1], parts))
            except DefinitionError as error:
                fault = fault or error
            done()
        if fault and not games:
            raise fault
        usual, fullest = games[0], max(games, key=lambda game: sum(each is True for each in game.options.values()))

        def listed(language: str) -> Json:
            game, printed = usual.in_language(language), fullest.in_language(language)
            sheets = {paper: _add(parts, f"sheets-{paper}.pdf", LibraryMenu.sheets(printed, paper)) for paper in PAPERS}
            return {"title": game.title, "about": game.about, "sheets": sheets}

        picture = starting_picture(usual)
        self._games.append({"name": name, "picture": picture, "programs": programs} | _in_each_language(usual, listed))

    def _add(self, name: str, content: bytes) -> str:
        return _add(self.files, name, content, folder="data/")

    def _bundle_parts(self) -> None:
        """Puts neighbouring parts into one zip, and tells each game which zip has which of its parts."""
        parts = [part for of_game in self._parts.values() for part in of_game.items()]
        size, bundles = math.ceil(len(parts) / _MOST_BUNDLES), dict[str, str]()
        for start in range(0, len(parts), size):
            bundle = dict(parts[start : start + size])
            bundles |= dict.fromkeys(bundle, self._add("games.zip", zipped(bundle)))
        for game in self._games:
            game["bundles"] = {name: bundles[name] for name in self._parts[game["name"]]}

    def add_studio(self, packs: Sequence[CheckedPack]) -> None:
        """The site can then play, print and remix any file of these packs."""
        zips = {each.pack.name: self._add("pack.zip", zip_bytes(each)) for each in packs}
        self._studio = {"packs": zips}

    def finish(self) -> dict[str, bytes]:
        if self._games:
            self._bundle_parts()
        engine = self._add("engine.zip", zipped(engine_files(with_studio=bool(self._studio))))
        own = (path for path in sorted(_PAGE.rglob("*")) if path.suffix in (".js", ".css", ".svg"))
        own = (path for path in own if self._studio or path.relative_to(_PAGE).parts[0] not in ("studio", "gallery"))
        self.files |= {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in own}
        self.files["transport.js"] = b'export { openTransport } from "./site/worker-transport.js";\n'
        self.files["index.html"] = self._index().encode()
        self.files[".nojekyll"] = b""
        manifest: Json = {"linework_site": FORMAT, "pyodide": self._pyodide, "engine": engine}
        manifest |= {"games": self._games, "studio": self._studio}
        manifest["start_up"] = Path(__file__).with_name("start_up.py").read_text(encoding="utf-8")
        if self._pyodide != PYODIDE_ADDRESS and (packed := bytecode_of(with_manifest(self.files, manifest))):
            manifest["bytecode"] = self._add("bytecode", packed)
        return with_manifest(self.files, manifest)

    def _index(self) -> str:
        """It has the first game's name and picture, to look at while Python starts and in a link's preview."""
        first = self._games[0] if self._games else {"title": _STUDIO_TITLE, "about": _STUDIO_ABOUT}
        title, about = html.escape(first["title"]), html.escape(first["about"])
        head = (
            f'<meta http-equiv="Content-Security-Policy" content="{content_policy()}" />'
            f'<meta name="referrer" content="no-referrer" /><meta name="description" content="{about}" />'
            f'<meta property="og:title" content="{title}" /><title>{title}</title>'
            '<script type="module" src="site/worker-transport.js"></script>'  # Python starts while the page still loads
        )
        picture = f'<div class="preview splash">{first["picture"]}</div>' if self._games else ""
        splash = f'{picture}<h1>{title}</h1><p class="muted">{about}</p>'
        before, _, rest = (_PAGE / "index.html").read_text(encoding="utf-8").partition("<title>Linework</title>")
        return before + head + rest.replace('<main class="notice">', f'<main class="notice">{splash}', 1)


def studio_files(packs: Sequence[CheckedPack] = (), pyodide: Path | None = None) -> dict[str, bytes]:
    """The files of a published studio, by their paths in the site."""
    (site := SiteBuilder(pyodide)).add_studio(packs)
    return site.finish()


def with_manifest(files: Mapping[str, bytes], manifest: Json) -> dict[str, bytes]:
    """The manifest lists a digest of each file and of itself, by which a later edit can be noticed."""
    manifest = manifest | {"files": {name: digest(content) for name, content in sorted(files.items())}}
    return {**files, MANIFEST: json.dumps(manifest | {"digest": manifest_digest(manifest)}).encode()}


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def manifest_digest(manifest: Json) -> str:
    return digest(json.dumps({key: value for key, value in manifest.items() if key != "digest"}).encode())


def _add(files: dict[str, bytes], name: str, content: bytes, folder: str = "") -> str:
    """Returns the file's name, which changes with its content, so that no cache can mix two versions of a site."""
    files[path := f"{folder}{digest(content)}-{name}"] = content
    return path


def _program(game: Game, parts: dict[str, bytes]) -> Json:
    def stored(language: str) -> Json:
        told = game.in_language(language)
        rulebook = to_json(LibraryMenu.rulebook(told)).encode()
        return {
            "program": _add(parts, "program", told.stored),
            "rulebook": _add(parts, "rulebook.json", rulebook),
            "guide": (guide := LibraryMenu.guide(told)) and _add(parts, "guide.json", to_json(guide).encode()),
        }

    codes = [challenge_code(game, seed) for seed in (0, 1)]
    return {"players": game.players, "options": dict(game.options), "codes": codes} | _in_each_language(game, stored)


def _in_each_language(game: Game, make: Callable[[str], Json]) -> Json:
    """What `make` gives in the game's own language and, under "translations", in each other that it has."""
    own, made = choose_language(None, game.language, ()), dict[str, Json]()
    for language in dict.fromkeys([own, *(each for each in game.program.translations if each in languages())]):
        with speaking(language):
            made[language] = make(language)
    return made.pop(own) | {"translations": made}


def _pyodide_files(folder: Path) -> dict[str, bytes]:
    """Its modules are renamed, since many hosts do not know that `.mjs` is JavaScript."""
    try:
        return {f"pyodide/{name.replace('.mjs', '.js')}": (folder / name).read_bytes() for name in PYODIDE_FILES}
    except OSError as error:
        raise UsageError(
            f"{folder} is not a copy of Pyodide {PYODIDE_VERSION}: it has no {Path(error.filename).name}. "
            f"'npm install pyodide@{PYODIDE_VERSION}' puts one in node_modules/pyodide."
        ) from None


def bytecode_of(files: Mapping[str, bytes]) -> bytes | None:
    """Starts a site's own Pyodide under Node.js, to collect its bytecode. Gives None if that cannot be done."""
    if not (node := shutil.which("node")):
        return None
    try:
        with TemporaryDirectory() as folder:
            for name, content in {
                **files,
                "package.json": b'{"type": "module"}',
                "run.js": _PRECOMPILE.encode(),
            }.items():
                (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            subprocess.run(
                [node, "run.js"], cwd=folder, capture_output=True, check=True, timeout=_SECONDS_TO_PRECOMPILE
            )
            return Path(folder, "bytecode").read_bytes()
    except (OSError, subprocess.SubprocessError):
        return None
