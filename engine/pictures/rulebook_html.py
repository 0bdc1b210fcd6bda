"""A rulebook as one HTML file, which needs nothing else."""

from collections.abc import Sequence
from html import escape

from linework.engine.files.output import OutputKind
from linework.engine.pictures.fonts import one_line
from linework.engine.rulebook.model import Rulebook, RuleEntry, Table

_START = "<!doctype html>\n<!-- A rulebook made by Linework -->\n"
DOCUMENT = OutputKind.starting("a rulebook", _START.encode())
_STYLE = """
body { font: 17px/1.55 system-ui, sans-serif; color: #202634; background: #fff }
body { max-width: 46rem; margin: auto; padding: 1.2rem }
h1 { font-size: 2.3rem; line-height: 1.15; margin: 1.5rem 0 .3rem }
h2 { color: #1f56a0; border-bottom: 1px solid #bac0ca; margin: 2.2rem 0 .6rem; break-after: avoid }
header p, figcaption, footer { color: #59616f }
header p { margin: .3rem 0; font-size: 1.1rem }
nav { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin-top: 1rem }
a, li::marker { color: #1f56a0 }
section > ul { list-style: none; padding: 0 }
li { margin: .25rem 0; overflow-wrap: anywhere }
section > * > li { margin: .75rem 0 }
li > ul { list-style: disc; padding-left: 1.4rem }
b { margin-right: .35em }
code { background: #f3f5f8; border-radius: .3em; padding: .1em .4em; font-size: .8em; color: #59616f }
table { display: block; overflow-x: auto; border-collapse: collapse; margin: .4rem 0; font-size: .9em }
th, td { padding: .15em .6em; text-align: left; border-bottom: 1px solid #dde1e8; overflow-wrap: normal }
th { background: #f3f5f8 }
figure { margin: 1.2rem 0; text-align: center; break-inside: avoid }
figcaption, footer { font-size: .85rem }
footer { margin-top: 3rem }
svg { width: 100%; height: auto }
#differences { background: #fdf8e8; border-radius: .6rem; padding: .1rem 1.2rem .5rem; margin-top: 1.5rem }
#differences h2 { margin-top: .8rem }
@media print { nav { display: none } body { font-size: 11pt } }
"""


def html_of(book: Rulebook) -> str:
    links = "".join(f'<a href="#{section.name}">{_text(section.title)}</a>' for section in book.sections)
    sections = (
        f'<section id="{section.name}"><h2>{_text(section.title)}</h2>\n'
        + _list([entry for entry in section.entries if not entry.svg], "ol" if section.name == "flow" else "ul")
        + "".join(f"<figure>{e.svg}<figcaption>{_text(e.text)}</figcaption></figure>" for e in section.entries if e.svg)
        + "</section>\n"
        for section in book.sections
    )
    return (
        f'{_START}<html lang="{book.language}"><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">\n"""
        f"<title>{_text(book.title)}</title><style>{_STYLE}</style>\n"
        f"<header><h1>{_text(book.title)}</h1><p>{_text(book.about)}</p><p>{_text(book.players)}</p></header>\n"
        f"<nav>{links}</nav>\n{''.join(sections)}<footer>{_text(book.credits)}</footer></html>\n"
    )


def _text(text: str) -> str:
    return escape(one_line(text))


def _list(entries: Sequence[RuleEntry], tag: str = "ul") -> str:
    return f"<{tag}>{''.join(map(_item, entries))}</{tag}>" if entries else ""


def _item(entry: RuleEntry) -> str:
    label = f"<b>{_text(entry.label)}</b> " if entry.label else ""
    typed = f" <code>{_text(entry.typed)}</code>" if entry.typed else ""
    return f"<li>{label}{_text(entry.text)}{typed}{_table(entry.table)}{_list(entry.entries)}</li>\n"


def _table(table: Table) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{_text(cell)}</{tag}>" for cell in cells) + "</tr>"

    return f"<table>{row(table[0], 'th')}{''.join(row(cells, 'td') for cells in table[1:])}</table>" if table else ""
