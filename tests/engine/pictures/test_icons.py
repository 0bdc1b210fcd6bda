"""Icons are path data in `display`, and show on boards, in legends and on cards."""

import math
from random import Random

import pytest

import linework
from linework.engine.core.board.icons import IconError, icon_outlines
from linework.engine.errors import DefinitionError
from linework.engine.pictures.browser_views import face_svg, legend

WEDGE, BAR = "M0 9 L5 0 L10 9 Z", "M0 0 H9 V2 H0 Z"
GAME = """\
format: 2
name: Zoo
players: {min: 1, max: 1}
map: {name: Small, hexagon: 1}
pieces:
  cards: {ant: {icon: 3}, bee: {}, cat: {}}
  hats: {cap: {}}
flow: {turn: {ask: first(players), to: rest}}
prompts: {rest: Rest.}
actions: {rest: {at: rest, pass: always}}
display: %s
"""


@pytest.fixture
def zoo(shop):
    return lambda display: linework.load(shop.file("game.yaml", GAME % display))


def area(path):
    rings = (zip(ring, ring[1:] + ring[:1], strict=True) for ring in icon_outlines(path))
    return sum(a[0] * b[1] - b[0] * a[1] for ring in rings for a, b in ring) / 2


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("M100,100 300,100 300,300 100,300", 4),
        ("m1 1h2v2h-2zm.5.5v1h1v-1z", 3),
        ("M0 5a5 5 0 0110 0a5 5 0 01-10 0", math.pi),
        ("M0 0 A1 1 0 0 1 10 0 Z", math.pi / 2),
        ("M5 0 A5 5 0 1 1 0 -5 L0 0", math.pi * 0.75),
        ("M5 0 A5 5 0 0 0 0 -5 L0 0", -math.pi),
        ("M0 0 A2 1 90 0 1 0 4 A2 1 90 0 1 0 0", math.pi / 2),
        ("M0 0 Q1 -2 2 0", 4 / 3),
        ("M0 0 Q1 -2 2 0 T4 0 V3 H0", 3),
        ("M0 0 C0 -1 2 -1 2 0 s2 1 2 0 V3.25 H0", 3.25),
    ],
)
def test_path_data_is_read_and_fitted_to_a_square(path, expected):
    assert area(path) == pytest.approx(expected, rel=0.03)


def test_any_text_gives_a_bounded_icon_or_a_plain_error():
    chance, drawn = Random(1), 0
    words = [*"MmLHvCsQtAaZ", *["0", "1", "0", "1", "-7.5", "40", "1e-320", "999999"] * 9, "1e999", "<", "nan"]
    for _ in range(3000):
        try:
            outlines = icon_outlines("M0 0 " + " ".join(chance.choices(words, k=chance.randrange(12))))
        except IconError:
            continue
        drawn += 1
        assert all(abs(part) < 1.001 for outline in outlines for corner in outline for part in corner)
    assert drawn > 100


@pytest.mark.parametrize(
    ("display", "message"),
    [
        ("""{icons: {a: 'M0 0 5 5 0 5Z"/><script>'}}""", "'a' cannot be drawn: a command should stand at character 14"),
        ("{icons: {a: house.svg}}", "does not start with M"),
        ("{icons: {a: M0 0 L4}}", "L needs a number"),
        ("{icons: {a: M0 0 H4}}", "encloses nothing"),
        (f"{{icons: {{a: M0 0{' 1 2' * 1000}}}}}", "longer than 4,000"),
        (f"{{icons: {{a: M0 0{'t1 2' * 900}}}}}", "too many curves"),
        (f"{{icons: {{{', '.join(f'i{n}: {BAR}' for n in range(61))}}}}}", "at most 60 icons"),
        (f"{{icons: {{a: {{path: {BAR}, of: dog}}}}}}", "dog"),
        (f"{{icons: {{wedge: {WEDGE}}}, layers: {{a: {{points: points, icon: wegde}}}}}}", "Did you mean 'wedge'"),
        ("{layers: {a: {links: links, pattern: holow}}}", "Did you mean 'hollow'"),
    ],
    ids=range(10),
)
def test_a_faulty_icon_is_explained(zoo, display, message):
    with pytest.raises(DefinitionError, match=message):
        zoo(display)


def test_pieces_and_layers_take_their_icons(zoo):
    game = zoo(
        f"""{{icons: {{wedge: {{path: {WEDGE}, of: [cards - cat, cap]}}, bar: {{path: {BAR}, beside: bee}}}},
        layers: {{a: {{for: card in cards, cells: cells, style: glyph, glyph: x, icon: card, label: "{{card}}"}},
        b: {{points: points, style: badge, icon: bar}}}}}}"""
    )
    state = game.start(1)
    scene, expected = state.scene(), [(WEDGE, False), (BAR, True), ("", False)]
    assert [(card.icon, card.keeps_glyph) for card in game.cards()] == expected
    assert [(layer.icon, layer.keeps_glyph) for layer in scene.layers] == [*expected, (BAR, False)]
    assert state.face("hats", 0).icon == WEDGE
    assert state.evaluate("ant.icon") == 3  # a game's own field of that name keeps its meaning
    faces = [face_svg(card, scene) for card in game.cards()]
    assert [("<path" in svg, "<text" in svg) for svg in faces] == [(True, False), (True, True), (False, True)]
    assert ["<text" in entry["svg"] for entry in legend(scene)] == [False, True, True]


def test_a_variant_may_remove_a_piece_that_has_a_bundled_icon(shop):
    text = "format: 2\nextends: london\npieces: {cards: {street_joker: remove}}"
    game = linework.load(shop.file("few.yaml", text))
    assert not game.warnings
    assert [card.name for card in game.cards() if card.icon] == ["Underground joker", "Switch"]
