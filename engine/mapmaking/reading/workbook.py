"""An xlsx workbook's sheets, each as text with a line for each row."""

import warnings
from io import BytesIO

from openpyxl import load_workbook

from linework.engine.core.errors import DefinitionError, Place, Source
from linework.engine.core.source.text import cleaned, printable
from linework.engine.mapmaking.reading.files import File, unreadable
from linework.engine.mapmaking.reading.table import check_size


def read_sheets(file: File) -> list[Source]:
    """The sheets that hold anything, with tabs between the entries."""
    data, sheets = file.read(), []
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                name = file.name if len(book.worksheets) == 1 else f"{file.name} ({printable(sheet.title)})"
                sheet.reset_dimensions()  # some programs state them wrongly
                lines: list[str] = []
                filled, place = 0, Place(Source(name, ""), 1, 1)
                for row in sheet.iter_rows(values_only=True):
                    lines.append("\t".join(map(_as_text, row)).rstrip("\t"))
                    filled += bool(lines[-1])
                    check_size(filled, lines[-1].count("\t"), place)
                sheets += [Source(name, cleaned("\n".join(lines), name))] if filled else []
    except DefinitionError:
        raise
    except Exception:  # a damaged workbook can raise nearly anything
        raise unreadable(file, "a damaged workbook, or another kind of document", "Save it as xlsx or CSV.") from None
    return sheets


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10f}"  # never three decimals, which could be taken for thousands
    text = "" if value is None else " ".join(str(value).split())
    return '"{}"'.format(text.replace('"', '""')) if '"' in text else text
