"""Lays a gallery out as one page. It is built as a tree of elements, so an author's words can only ever be text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from linework.engine.core.translation import language, tr, tr_as, tr_count
from linework.engine.packs.index import INDEX, IndexEntry
from linework.engine.packs.links import link_to_file
from linework.engine.simulation.intervals import Estimate
from linework.engine.simulation.statistics import Bin
from linework.web.gallery.cards import Card, Measured
from linework.web.server.guard import content_policy

STUDIO = "studio/"
_STYLES = ("styles/base.css", "styles/controls.css", "gallery/gallery.css")
_CHART_WIDTH, _CHART_HEIGHT = 300, 40


@dataclass(frozen=True)
class ShownPack:
    """`pictures` has the address of each card's picture, by the card's file."""

    entry: IndexEntry
    is_bundled: bool
    cards: list[Card]
    pictures: Mapping[str, str]


def gallery_page(title: str, packs: Sequence[ShownPack], games: int, bot: str) -> str:
    """In the language now spoken."""
    title = title or tr("Maps and variants")
    about = tr("Play any of these in your browser, print it for the table, or make your own version of it.")
    head = _h(
        "head",
        _h("meta", charset="utf-8"),
        _h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _h("meta", name="color-scheme", content="light dark"),
        _h("meta", http_equiv="Content-Security-Policy", content=content_policy()),
        _h("meta", name="description", content=about),
        _h("meta", property="og:title", content=title),
        _h("title", title),
        _h("link", rel="icon", href=f"{STUDIO}icon.svg"),
        *(_h("link", rel="stylesheet", href=STUDIO + each) for each in _STYLES),
        _h("script", type="module", src=f"{STUDIO}gallery/gallery.js"),
    )
    bar = _h(
        "header.bar",
        _h("span.brand", _h("img.logo", src=f"{STUDIO}icon.svg", alt=""), "Linework"),
        _h("span.grow"),
        _h("a.button", tr("Make your own"), href=STUDIO),
    )
    search = _h("input", type="search", hidden="", placeholder=tr("Find a map or a maker"), aria_label=tr("Search"))
    jumps = (_h("a.button", each.entry.name, href=f"#{quote(each.entry.name)}") for each in packs)
    method = tr_count(
        "The figures come from {count} game of each, played by the bot “{bot}” with the usual options.",
        "The figures come from {count} games of each, played by the bot “{bot}” with the usual options.",
        games,
        bot=bot,
    )
    caution = tr("People may score quite differently. A ± or a range in brackets allows for luck, with 95% confidence.")
    main = _h(
        "main.gallery",
        _h("div.welcome", _h("h1", title), _h("p.muted", about)),
        _h("nav.row", search, *(jumps if len(packs) > 1 else ())),
        *map(_pack, packs),
        _h("p.nothing.muted", tr("Nothing here has those words."), hidden="", role="status"),
        _h("footer.muted.small", _h("p", f"{method} {caution}"), _h("a", INDEX, href=INDEX)),
    )
    page = _h("html", head, _h("body", bar, main), lang=language())
    return f"<!doctype html>\n{tostring(page, encoding='unicode', method='html')}\n"


def _pack(pack: ShownPack) -> Element:
    entry = pack.entry
    facts = _maker(entry), tr("version {version}", version=entry.version), entry.licence
    command = _h("code", f"linework pack install {entry.name} --index ", _h("span.address", "ADDRESS"))
    copy = _h("button.button", tr("Copy"), hidden="", data_done=tr("Copied"))
    lead = tr("This pack comes with Linework.") if pack.is_bundled else tr("To add it to your own Linework:")
    byline = _h("p.facts.muted", *(_h("span", each) for each in facts if each))
    about = entry.about and _h("p.about", entry.about)
    heading = _h(
        "header",
        _h("div.stack", _h("h2", entry.name), byline, about),
        _h("div.stack", _h("p.muted.small", lead), _h("div.command", command, copy)),
    )
    groups = ([each for each in pack.cards if bool(each.picture) == pictured] for pictured in (True, False))
    lists = (_h("ul.cards", *(_card(pack, card) for card in group)) for group in groups if group)
    return _h("section.pack", heading, _h("div.holdings", *lists), id=entry.name)


def _maker(entry: IndexEntry) -> str:
    return entry.author and tr("by {author}", author=entry.author)


def _card(pack: ShownPack, card: Card) -> Element:
    def link(then: Literal["", "print", "remix"] = "") -> str:
        return STUDIO + link_to_file(pack.entry.name, card.file, then)

    def button(look: str, label: str, href: str, **more: str) -> Element:
        return _h(f"a.button{look}", label, href=href, aria_label=f"{label}: {card.title}", **more)

    kind = tr("A map for {game}", game=card.game) if card.kind == "map" else tr("A variant of {game}", game=card.game)
    sides = [card.own, *filter(None, [card.original])]
    figures = _figures(sides, is_variant=card.kind != "map")
    if card.original and not card.picture:  # a pack may hold dozens of small rules
        own, original = (_number(side.statistics.scores.mean.value) for side in sides)
        summary = tr("Mean score {own} (original {original})", own=own, original=original)
        figures = _h("details", _h("summary", summary), figures)
    maker = _h("p.maker", _maker(pack.entry))
    picture = _h("img", src=pack.pictures.get(card.file, ""), alt=card.title, loading="lazy")
    words = _h(
        "div.stack",
        _h("div", _h("p.eyebrow", kind if card.game else tr("A game")), _h("h3", card.title), maker),
        card.about and _h("p.about.muted", card.about),
        *(_h("p.about.muted.small", each) for each in card.credits),
        figures,
        _h(
            "div.buttons",
            button(".primary", tr("Play"), link()),
            button("", tr("Print"), link("print")),
            button("", tr("Remix"), link("remix")),
            button("", tr("Download"), pack.entry.file, download=""),
        ),
    )
    return _h("li.card.box", card.picture and _h("a.board", picture, href=link(), tabindex="-1"), words)


def _figures(sides: Sequence[Measured], *, is_variant: bool) -> Element:
    """The card's own figures, and then the original's if it has one."""
    found = [side.statistics for side in sides]
    spans = [(each.scores.percentiles["5"], each.scores.percentiles["95"]) for each in found]
    rows = {
        tr("Mean score"): [_with_margin(each.scores.mean) for each in found],
        tr("Nine scores in ten"): [tr("{low} to {high}", low=low, high=high) for low, high in spans],
        tr("Moves a game"): [f"{each.moves.mean.value:.0f}" for each in found],
    }
    if all(each.seats for each in found):
        rows[tr("First seat wins")] = [_share(each.seats[0].wins) for each in found]
    players = " / ".join(dict.fromkeys(tr_count("{count} player", "{count} players", each.players) for each in sides))
    titles = [side.title for side in sides]
    if len(sides) > 1 and (is_variant or titles[0] == titles[1]):
        titles = [tr("This one"), tr_as("a game that was changed", "Original")]
    headings = (_h(f"th.{look}", title, scope="col") for look, title in zip(("own", "original"), titles, strict=False))
    lines = (_h("tr", _h("th", label, scope="row"), *(_h("td", each) for each in row)) for label, row in rows.items())
    table = _h("table", _h("thead", _h("tr", _h("td.muted", players), *headings)), _h("tbody", *lines))
    return _h("div.measured", _chart([each.scores.histogram for each in found]), table)


def _with_margin(estimate: Estimate) -> str:
    return _number(estimate.value) + ("" if estimate.margin is None else f" ± {_number(estimate.margin)}")


def _share(estimate: Estimate) -> str:
    """The interval of a share is lopsided, so it is given by its ends."""
    low, high = estimate.low, estimate.high
    return f"{estimate.value:.0%}" + ("" if low is None or high is None else f" ({100 * low:.0f}–{100 * high:.0f})")


def _number(value: float) -> str:
    return f"{value:z.1f}".replace(".", tr_as("the decimal mark", "."))


def _chart(sides: Sequence[Sequence[Bin]]) -> Element:
    """How the scores spread, on one scale."""
    bins = [each for side in sides for each in side]
    low, high = min(each.low for each in bins), max(each.high for each in bins) + 1
    tallest = max(map(_density, bins))

    def outline(side: Sequence[Bin]) -> str:
        def across(score: int) -> str:
            return f"{_CHART_WIDTH * (score - low) / (high - low):.1f}"

        steps = (f"V{_CHART_HEIGHT * (1 - _density(each) / tallest):.1f}H{across(each.high + 1)}" for each in side)
        return f"M{across(side[0].low)} {_CHART_HEIGHT}{''.join(steps)}V{_CHART_HEIGHT}"

    paths = [_h(f"path.{look}", d=outline(side)) for look, side in zip(("own", "original"), sides, strict=False)]
    plot = _h("svg", *reversed(paths), viewBox=f"0 -1 {_CHART_WIDTH} {_CHART_HEIGHT + 1}", preserveAspectRatio="none")
    axis = _h("p.muted", _h("span", str(low)), _h("span", tr("Bots' scores")), _h("span", str(high - 1)))
    return _h("div.chart", plot, axis, aria_hidden="true")


def _density(of_bin: Bin) -> float:
    return of_bin.count / (of_bin.high + 1 - of_bin.low)


def _h(selector: str, /, *children: Element | str, **attributes: str) -> Element:
    """An element, as in `_h("a.button", "Play", href=link)`."""
    tag, *classes = selector.split(".")
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    element = Element(tag, named | ({"class": " ".join(classes)} if classes else {}))
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element
