"""Keeps the gettext catalogues in step with the source. Run it after a change to a message, and fill in the gaps.

python tools/catalogues.py [AREA...] [FILE.yaml]

The file may give new translations, as `English: [Spanish, Italian]`. For a count, each of the two is [one, many].
Without an area, it also lists what the bundled games' own translations lack.
"""

import re
import sys
from functools import cache, reduce
from io import BytesIO
from pathlib import Path

import polib
import yaml
from babel.messages.extract import extract

from linework.engine.core.compiler.language.quotes import quotes_in
from linework.engine.core.source import translations
from linework.engine.core.source.definition import load_definition
from linework.engine.core.source.library import bundled_folder, catalogue, house_rules
from linework.engine.core.source.schema_shape import Shape
from linework.engine.core.translation import LOCALES, languages, messages

ROOT = Path(__file__).parents[1]

TRANSLATED = languages()[1:]
SINGULAR, PLURAL, IN_CONTEXT = (1,), (1, 2), ((1, "c"), 2)
KEYWORDS = {
    **dict.fromkeys(("tr", "tr_later", "trLater"), SINGULAR),
    **dict.fromkeys(("tr_count", "trCount"), PLURAL),
    **dict.fromkeys(("tr_as", "trAs"), IN_CONTEXT),
}
CALL = re.compile(rf"\b({'|'.join(KEYWORDS)})\(")
TITLES = "Next Station|Ticket to Ride|Railroad Ink|Blue Orange Games"  # they stay as they are in any language
SIGNS = {"colour", "glyph", "ascii", "pattern", "mark", "border", "notation"}
PLAIN_TEXTS = {"name", "about", "credits", "asks", "touch", "says", "labels", "phrases"}


def area_of(path):
    """A package of the engine, or `cli`, or `web`."""
    parts = path.relative_to(ROOT).parts
    return parts[1] if parts[0] == "engine" else parts[0]


@cache
def sources():
    """The text of each file that has messages."""
    paths = (path for folder in ("engine", "cli", "web") for path in (ROOT / folder).rglob("*"))
    code = sorted(path for path in paths if path.suffix in (".py", ".js") and "node_modules" not in path.parts)
    return {path: text for path in code if CALL.search(text := path.read_text(encoding="utf-8"))}


def areas():
    return sorted({*map(area_of, sources()), *(path.stem for path in LOCALES.glob("*/*.po"))})


@cache
def marked(area):
    """The area's messages, each as (context, English, English plural)."""
    found = set()
    for path, text in sources().items():
        if area_of(path) == area:
            method = "python" if path.suffix == ".py" else "javascript"
            for _, message, _, context in extract(method, BytesIO(text.encode()), KEYWORDS):
                found.add((context or "", *((message, "") if isinstance(message, str) else message)))
    return found


def key_of(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def entries(language, area="*"):
    paths = sorted((LOCALES / language).glob(f"{area}.po"))
    return {key_of(entry): entry for path in paths for entry in polib.pofile(str(path), encoding="utf-8")}


def update(language, area, given=None):
    """Rewrites one catalogue, sorted so that changes merge. `given` has new translations, by their English."""
    known = {key: entry for key, entry in entries(language).items() if entry.translated()} | {
        key: entry for key, entry in entries(language, area).items() if entry.translated()
    }
    file = polib.POFile(wrapwidth=0)
    file.header = "Linework's own words. The translations are model-made."
    file.metadata = polib.pofile(str(LOCALES / language / "core.po"), encoding="utf-8").metadata
    for key in sorted(marked(area), key=lambda key: (key[1].casefold(), key)):
        context, english, plural = key
        blank = {"msgid_plural": plural, "msgstr_plural": {0: "", 1: ""}} if plural else {}
        entry = known.get(key) or polib.POEntry(msgctxt=context or None, msgid=english, **blank)
        if new := (given or {}).get(english):
            entry.msgstr, entry.msgstr_plural = (
                ("", dict(enumerate([new] * 2 if isinstance(new, str) else new))) if plural else (new, {})
            )
        file.append(entry)
    path = LOCALES / language / f"{area}.po"
    file.save(str(path), newline="\n") if file else path.unlink(missing_ok=True)
    return [entry.msgid for entry in file.untranslated_entries()]


def bundled_files():
    """The bundled files that have texts of their own. A variant that only names a language has none."""
    entries = (*catalogue(), *house_rules())
    return [entry for entry in entries if entry.path.is_relative_to(bundled_folder()) and not entry.language]


def has_words(path, text):
    """Whether players read words here, outside the curly brackets or in quotes inside them."""
    if path[0] in ("mapmaking", "advice", "sentences") or path[-1] in SIGNS or not translations.is_wording(path):
        return False
    is_text = reduce(Shape.child, path, Shape.of("game")).syntax == "text" or PLAIN_TEXTS & {path[0], *path[-2:]}
    quoted = " ".join(re.findall(r"'([^']*)'", " ".join(re.findall(r"{(.*?)}", text))))
    return bool(is_text and re.search(r"[a-zA-Z]{2}", re.sub(r"{.*?}", "", text) + quoted))


def quoted_in(text, language):
    """The rules' numbers in a text, and the names in its other curly brackets."""
    quotes = list(quotes_in(text, ["en", language]))
    names = re.findall(r"[a-zA-Z_]+", re.sub("'[^']*'", "", " ".join(re.findall(r"{(.*?)}", text, re.DOTALL))))
    numbers = {(quote.value, quote.source) for quote in quotes}
    return numbers, set(names) - {quote.word for quote in quotes} - {"if", "else", "count"}


def gaps_in(entry, language):
    """What is wrong with the translation of a bundled file: texts that it lacks, has outlived, or misquotes."""
    definition = load_definition(entry.path)
    document = definition.map_chain[-1] if entry.kind == "map" else definition.rule_chains[-1][-1]
    translation = definition.translated_into(language).get(document) or translations.Translation(language, {}, {})
    for path, text in translations.texts_in(document):
        is_a_place = entry.kind == "map" and path[0] in ("name", "labels")
        if (translated := translation.replaced.get(path)) is None:
            if has_words(path, text.text) and not is_a_place:
                yield f"{entry.name}.{language} lacks {'.'.join(path)}: {text.text}"
        elif quoted_in(translated.text, language) != quoted_in(text.text, language):
            yield f"{entry.name}.{language} has other curly brackets than {'.'.join(path)}: {text.text}"
    yield from (f"{entry.name}.{language}: {fault.message}" for fault in translation.stray_texts(definition.rules))


def words_of(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(rf"\{{[^{{}}]*\}}|{TITLES}", " ", text).casefold()))


def texts_in(data):
    if isinstance(data, dict | list):
        return [text for part in (data.values() if isinstance(data, dict) else data) for text in texts_in(part)]
    return [str(data)]


def english_in(text, language, allowed=""):
    """The words of a screen or page that the manual has, but neither the catalogues nor a bundled translation."""
    return sorted(words_of(text) & only_english(language) - words_of(allowed))


@cache
def only_english(language):
    """A warning to a map's maker names keys, so it makes no word native."""
    own = [yaml.safe_load(path.read_bytes()) | {"board": ""} for path in (ROOT / "games").rglob(f"*.{language}.yaml")]
    native = [*(form for forms in messages(language).values() for form in forms), *texts_in(own)]
    english = words_of(" ".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md")))
    return english - words_of(" ".join(native))


if __name__ == "__main__":
    files = [Path(name) for name in sys.argv[1:] if name.endswith(".yaml")]
    new = {english: row for file in files for english, row in yaml.load(file.read_bytes(), yaml.BaseLoader).items()}
    for area in [name for name in sys.argv[1:] if not name.endswith(".yaml")] or areas():
        for number, language in enumerate(TRANSLATED):
            for message in update(language, area, {english: row[number] for english, row in new.items()}):
                print(f"{language}/{area}.po lacks: {message}")
    for entry in bundled_files() if len(files) == len(sys.argv) - 1 else ():
        for language in TRANSLATED:
            for gap in gaps_in(entry, language):
                print(gap)
