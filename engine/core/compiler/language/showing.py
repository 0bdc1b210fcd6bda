"""Values as text."""

from functools import partial
from typing import TYPE_CHECKING

from linework.engine.core.compiler.language import loops, terms
from linework.engine.core.compiler.language.limits import LONGEST_TEXT
from linework.engine.core.compiler.language.routes import Route
from linework.engine.core.compiler.language.syntax import Span
from linework.engine.core.compiler.language.terms import Term, const, operation
from linework.engine.core.compiler.language.types import NONE, TEXT, TRUTH, Kind
from linework.engine.core.compiler.language.vocabulary import Scope

if TYPE_CHECKING:
    from linework.engine.core.compiler.language.checker import Checker


def shown(checker: "Checker", value: Term, span: Span) -> Term:
    def name(element: Term) -> Term:
        return checker.attributes.read(element, "name", Scope(), span)

    def name_or_none(element: Term) -> Term:
        return terms.conditional(operation("some", TRUTH, element), name(element), const("none", TEXT))

    kinds = checker.vocabulary.kinds
    match value.type.form:
        case "text":
            return value
        case "one":
            return terms.using(value, name_or_none)
        case "set":
            if value.type.kind is kinds["links"]:
                value = terms.call(_each_link_once, value.type, value)
            return terms.call(_listed, TEXT, loops.over("list", value, name))
        case "route":
            line_names = loops.over("list", loops.everything(value.type.of), name)
            return terms.call(partial(_itinerary, kinds["points"]), TEXT, value, line_names)
        case "none":
            return const("none", TEXT)
    return terms.call(_plain, TEXT, value)


def joined(parts: list[Term]) -> Term:
    return parts[0] if len(parts) == 1 else terms.call(_joined, TEXT, *parts)


def player_name(names: tuple[str, ...], player: int) -> str:
    return "" if player == NONE else names[player] if player < len(names) else f"Player {player + 1}"


def _joined(*parts: str) -> str:
    return "".join(parts)[:LONGEST_TEXT]


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(names)[:LONGEST_TEXT] if names else "none"


def _plain(value: object) -> str:
    return str(value).lower()


def _each_link_once(links: int) -> int:
    forward = ((4 << (links.bit_length() & ~1)) - 1) // 3  # every even bit
    return links & ~((links & forward) << 1)


def _itinerary(points: Kind, route: Route, line_names: tuple[str, ...]) -> str:
    legs = (f"{'-'.join(points.names[stop] for stop in stops)} ({line_names[line]})" for line, stops in route.legs)
    return ", ".join(legs) or "none"
