"""Saves pages in the format that a file's name asks for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from linework.engine.core.errors import UsageError
from linework.engine.core.source.output import write_files
from linework.engine.pictures.page import Page
from linework.engine.pictures.signatures import PICTURES
from linework.engine.pictures.svg import svg_of


@dataclass(frozen=True)
class Saved:
    """The files that were written, and the characters for which there was no font."""

    paths: tuple[Path, ...]
    missing: str = ""


def format_of(path: Path) -> str:
    if (suffix := path.suffix.lower()) not in (".svg", ".pdf", ".png"):
        raise UsageError(f"Cannot tell what kind of picture '{path}' should be. End its name in .pdf, .svg or .png.")
    return suffix[1:]


def save_pages(pages: Sequence[Page], path: Path | str, *, force: bool = False) -> Saved:
    """A PDF holds every page. In SVG and PNG each further page is a file beside the first: sheet-cards.svg."""
    path = Path(path)
    kind, missing = format_of(path), set[str]()
    if kind == "svg":
        contents = [svg_of(page).encode() for page in pages]
    else:
        from linework.engine.pictures import printing

        contents = [printing.pdf_of(pages)] if kind == "pdf" else [printing.png_of(page) for page in pages]
        missing = printing.missing_characters(pages)
    paths, seen = [path], Counter([pages[0].kind])
    for page in pages[1 : len(contents)]:
        seen[page.kind] += 1
        number = f"-{seen[page.kind]}" if seen[page.kind] > 1 else ""
        paths.append(path.with_stem(f"{path.stem}-{page.kind}{number}"))
    write_files(dict(zip(paths, contents, strict=True)), PICTURES[kind], force=force)
    return Saved(tuple(paths), "".join(sorted(missing)))
