"""Writes the house rules into docs/make/cookbook.md. Run this file after changing one in games/packs/house-rules/."""

from itertools import groupby
from pathlib import Path
from textwrap import fill

from linework.engine.core.source.library import house_rules
from linework.engine.core.source.writing.editor import Editor

PAGE = Path(__file__).parents[1] / "docs/make/cookbook.md"
MARK = "<!-- tools/cookbook.py writes the rest of this page, from games/packs/house-rules. -->\n"


def entry(rule):
    editor = Editor(rule.path.read_text(encoding="utf-8").partition("\n")[2])  # the first line names the schema
    for key in ("name", "about"):
        editor.remove([key])
    about = fill(f"`{rule.name}`. {rule.about}", 120)
    return f"### {rule.title}\n\n{about}\n\n```yaml\n# file: {rule.path.name}\n{editor.text}```\n"


def derived():
    parts = [PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK]
    in_order = sorted(house_rules(), key=lambda rule: (rule.game, len(entry(rule))))  # the simplest first
    for game, rules in groupby(in_order, key=lambda rule: rule.game):
        parts += [f"## {game.capitalize()}\n", *map(entry, rules)]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(derived(), encoding="utf-8", newline="\n")
