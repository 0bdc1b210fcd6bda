"""What can be lit on the board: the things that a panel's item speaks of, or that a score row counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from linework.engine.core.game.scene import Elements, Scene
from linework.engine.core.game.sheets import ScoreRow
from linework.engine.table.choices import Element
from linework.engine.table.glossary import words


@dataclass(frozen=True)
class Highlight:
    text: str
    elements: tuple[Element, ...]


def elements_of(lights: Elements) -> tuple[Element, ...]:
    """A link is given by its even number, as in a choice."""
    links = dict.fromkeys(("links", link & ~1) for link in lights.links)
    return (*(("points", point) for point in lights.points), *links, *(("cells", cell) for cell in lights.cells))


def of_panels(scene: Scene) -> list[Highlight]:
    return [
        Highlight(f"{panel.label}: {item}", elements)
        for panel in scene.panels
        for item, detail in zip(panel.items, panel.details, strict=False)
        if (elements := elements_of(detail.lights))
    ]


def of_row(scene: Scene, row: ScoreRow) -> Highlight:
    counted = (each.lights for each in scene.counted if (each.row, each.item) == (row.name, row.item))
    text = " ".join([f"{row.heading}: {row.points}" + (f" ({row.working})." if row.working else "."), *row.notes])
    return Highlight(text, elements_of(next(counted, Elements())))


def with_words(highlights: Sequence[Highlight], typed: str) -> list[Highlight]:
    wanted = set(words(typed))
    return [each for each in highlights if wanted <= set(words(each.text.replace(":", " ")))]
