"""A draft in the forms in which it is handed on. Each is left in the folder."""

from linework.engine.core.game.game import Game
from linework.engine.core.source.definition import Definition
from linework.engine.studio.document import Document
from linework.engine.studio.packing import pack_of
from linework.web.requests import Json, as_download

_OUTPUT = "to-share"
"""What the studio makes can be made again, so in this subfolder a new one replaces the last."""


def rulebook_pdf(game: Game, paper: str) -> bytes:
    from linework.engine.pictures import booklet, figures, page
    from linework.engine.pictures.printing import pdf_of
    from linework.engine.rulebook.contents import rulebook

    return pdf_of(booklet.booklet_pages(rulebook(game), figures.figures(game), page.paper_size(paper)))


def kept(document: Document, name: str, kind: str, content: bytes) -> Json:
    document.folder.write({f"{_OUTPUT}/{name}": content})
    return {"kept": f"{_OUTPUT}/{name}", "download": as_download(name, kind, content)}


def pack(document: Document, definition: Definition, author: str, licence: str) -> Json:
    name, content = pack_of(document, definition, author, licence)
    return kept(document, f"{name}.zip", "application/zip", content)


def site(document: Document, definition: Definition) -> Json:
    from linework.web.site.publishing import publish

    name = f"{_OUTPUT}/{document.stem}-site"
    publish({document.stem: definition}, document.folder.path(name))
    return {"kept": name}
