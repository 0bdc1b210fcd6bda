"""How a picture that Linework wrote, in this release or an earlier one, is told from anyone else's."""

import os
from typing import BinaryIO

from linework.engine.core.source.output import OutputKind

MAKER = "Linework"
_TRAILER_BYTES = 1 << 20
_FIRST_RELEASES_DPI, _FIRST_RELEASES_INK = 200, (32, 38, 52)


def _is_our_pdf(file: BinaryIO) -> bool:
    """An editor that adds notes to a PDF keeps its maker, but adds a second end or a date."""
    file.seek(max(file.seek(0, os.SEEK_END) - _TRAILER_BYTES, 0))
    end = file.read()
    return f"/Creator ({MAKER})".encode() in end and end.count(b"%%EOF") == 1 and b"/ModDate" not in end


def _is_our_png(file: BinaryIO) -> bool:
    """The first release did not sign its pictures, so they are known by their library, resolution and ink."""
    from PIL import Image

    try:
        with Image.open(file, formats=["PNG"]) as picture:
            software, dpi = str(picture.info.get("Software")), round(picture.info.get("dpi", [0])[0])
            if not software.startswith("Matplotlib") or dpi != _FIRST_RELEASES_DPI:
                return software == MAKER
            return any(colour == _FIRST_RELEASES_INK for _, colour in picture.convert("RGB").getcolors(1 << 20) or ())
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


PICTURES = {
    "svg": OutputKind.starting(
        "a picture", rb"""<svg xmlns="[^"]*" width="[^"]*mm"[^>]* role="img"[^>]* font-family="'DejaVu Sans', """
    ),
    "pdf": OutputKind("a PDF", _is_our_pdf),
    "png": OutputKind("a picture", _is_our_png),
}
