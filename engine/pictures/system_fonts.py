"""The machine's fonts, for the characters that DejaVu Sans lacks."""

import re
from collections.abc import Sequence
from contextlib import suppress

from matplotlib.font_manager import FontProperties, findfont, findSystemFonts, fontManager, get_font

from linework.engine.pictures.fonts import lacking
from linework.engine.pictures.page import Page, Words

# Chinese characters are drawn differently from country to country, and a font's name tells whose forms it has.
_NAMES_OF_FONTS = {
    "ja": r"\b(JP?|Japan\w*|Hiragino|Meiryo|Yu|MS P?Gothic|IPA\w*|Takao\w*)\b",
    "ko": r"\b(KR?|Korean|Malgun|Nanum\w*|Apple SD)\b",
    "zh": r"\b(SC|CN|GB|YaHei|SimHei|SimSun|WenQuanYi)\b",
    "zh-tw": r"\b(TC|TW|JhengHei|P?MingLiU)\b",
    "zh-hk": r"\bHK\b",
}
_OWN_SCRIPTS = {"ja": "[\u3041-\u30fa]", "ko": "[\uac00-\ud7a3]"}
_NATIONAL_SETS = {"zh": "gb2312", "ja": "shift_jis", "zh-tw": "big5"}
# The fonts of TeX that come with matplotlib put their own signs in other characters' places.
_MISLEADING = ("cm", "Last Resort", "STIXNon")


def fonts_for(pages: Sequence[Page]) -> tuple[list[str], set[str]]:
    """The font families that the pages need, and the characters that no font on this machine has."""
    families = ["DejaVu Sans"]
    missing = lacking("".join(shape.text for page in pages for shape in page.shapes if isinstance(shape, Words)))
    if not missing:
        return families, missing
    _add_new_fonts()
    native = _NAMES_OF_FONTS[_han_language("".join(missing), pages[0].language)]
    others = {font.name for font in fontManager.ttflist if not font.name.startswith(_MISLEADING)}
    for family in sorted(others, key=lambda name: (not re.search(native, name), "Sans" not in name, name)):
        face = get_font(findfont(FontProperties(family=[family])))
        if found := {character for character in missing if face.get_char_index(ord(character))}:
            families.append(family)
            missing -= found
        if not missing:
            break
    return families, missing


def _add_new_fonts() -> None:
    """matplotlib lists the fonts once, on its first run, and would never see one that is installed later."""
    for path in sorted(set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):  # such as a font of bitmaps
            fontManager.addfont(path)


def _han_language(text: str, stated: str) -> str:
    """That of the game, or else that whose script or character set the text fits."""
    tag = stated.lower().replace("_", "-").replace("hant-", "").replace("hant", "tw")
    for language in (tag, tag.partition("-")[0]):
        if language in _NAMES_OF_FONTS:
            return language
    by_script = (language for language, script in _OWN_SCRIPTS.items() if re.search(script, text))
    return next(by_script, None) or max(_NATIONAL_SETS, key=lambda each: _fitting(text, _NATIONAL_SETS[each]))


def _fitting(text: str, encoding: str) -> int:
    return len(text.encode(encoding, "ignore").decode(encoding))
