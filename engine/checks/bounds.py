"""Limits on what a formula can come to on this map, in any position at all. They may be wide, but are never wrong."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from linework.engine.core.compiler.ir.types import Kind
from linework.engine.core.compiler.language.expressions import Expression
from linework.engine.core.compiler.outline import Outline, Rule
from linework.engine.rulebook.formula_words import parameters


@dataclass(frozen=True)
class Bounds:
    """Of a number; of a condition, with 0 for false and 1 for true; or of the size of a set.

    A set can hold only the things that have a bit in `members`, and surely holds those in `sure`.
    """

    least: float = -inf
    most: float = inf
    members: int = -1
    sure: int = 0

    def either(self, other: "Bounds") -> "Bounds":
        least, most = min(self.least, other.least), max(self.most, other.most)
        return Bounds(least, most, self.members | other.members, self.sure & other.sure)


Given = Mapping[str, Bounds]


class Limits:
    """Holds whatever the options and the number of players, except where they decide how many pieces there are."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._settled: dict[Rule, bool] = {}
        self._helpers: dict[Rule, Bounds] = {}

    def of(self, tree: Expression, within: Rule, given: Given) -> Bounds:
        """`given` has the bounds of a helper's values, or of a score row's parts."""
        form, kind = (tree.type.form, _plain_kind(tree)) if tree.type else ("", None)
        is_fixed = isinstance(tree.constant, int) and self._is_settled(tree, within)
        if is_fixed and isinstance(value := tree.constant, int):
            if form == "set" and kind:
                return Bounds(value.bit_count(), value.bit_count(), value, value)
            if form in ("number", "truth"):
                return Bounds(value, value)
        found = self._by_form(tree, within, given) if form in ("number", "truth", "set") else Bounds()
        if form == "set" and kind:
            members = found.members & kind.everything
            return Bounds(max(found.least, 0), min(found.most, members.bit_count()), members, found.sure)
        if form in ("truth", "one"):
            return Bounds(max(found.least, 0), min(found.most, 1))
        return found if form == "number" else Bounds(0, inf)

    def holds(self, tree: Expression, within: Rule, given: Given) -> Bounds:
        """As a condition, a set is true if it has members."""
        found = self.of(tree, within, given)
        return _truth(can_hold=found.most > 0 or found.least < 0, can_fail=found.least <= 0)

    def _is_settled(self, tree: Expression, within: Rule) -> bool:
        """Whether a constant would be the same with other options, or for another number of players."""
        for node in tree.walk():
            if node.meaning in ("option", "field") or (node.meaning == "kind" and node.word == "players"):
                return False
            if node.meaning == "helper":
                helper = self._outline.declaration(node, within)
                if helper not in self._settled:
                    self._settled[helper] = helper.path[0] == "define" and all(
                        self._is_settled(value.expression, helper) for value in helper.values()
                    )
                if not self._settled[helper]:
                    return False
        return True

    def _by_form(self, tree: Expression, within: Rule, given: Given) -> Bounds:
        def of(part: Expression) -> Bounds:
            return self.of(part, within, given)

        def holds(part: Expression) -> Bounds:
            return self.holds(part, within, given)

        match tree:
            case Expression("name", name, meaning="local"):
                return given.get(name, Bounds())
            case Expression(meaning="helper"):
                return self._helper(tree, within, given)
            case Expression(meaning="option"):
                least, most = (self._outline["options"][tree.word][key].value for key in ("min", "max"))
                return Bounds(least if isinstance(least, int) else -inf, most if isinstance(most, int) else inf)
            case Expression("negative", _, (value,)):
                return Bounds(-(found := of(value)).most, -found.least)
            case Expression("not_" | "is_empty", _, (inner,)):
                return Bounds(1 - (found := holds(inner)).most, 1 - found.least)
            case Expression("is_not_empty", _, (inner,)):
                return holds(inner)
            case Expression("and_" | "or_", _, sides):
                pick, (a, b) = min if tree.form == "and_" else max, map(holds, sides)
                return Bounds(pick(a.least, b.least), pick(a.most, b.most))
            case Expression("conditional", _, (then, condition, otherwise)):
                test = holds(condition)
                if not _is_alike(tree, then, otherwise):
                    return Bounds()
                return of(then) if test.least else of(then).either(of(otherwise)) if test.most else of(otherwise)
            case Expression("compare", sign, sides) if all(side.type_form == "number" for side in sides):
                return _compared(of(sides[0]), sign, of(sides[1]))
            case Expression("binary", sign, (left, right)) if tree.type_form == "number":
                return _arithmetic(of(left), sign, of(right))
            case Expression("binary", sign, (left, right)) if _is_alike(tree, left, right):
                return _combined(of(left), sign, of(right))
            case Expression("overlaps" | "within", _, (left, right)) if _plain_kind(left) is _plain_kind(right):
                return Bounds(0, min(_combined(of(left), "&", of(right)).most, 1))
            case Expression("inside", _, (left, right)) if _plain_kind(left) is _plain_kind(right):
                a, b = of(left), of(right)
                return Bounds(0, int(a.least <= b.most and not a.sure & ~b.members))
            case Expression("entry", _, (Expression(constant=tuple(table)), position)) if tree.type_form == "number":
                found, last = of(position), len(table) - 1
                reached = table[int(max(0, min(found.least, last))) : int(max(0, min(found.most, last))) + 1]
                return Bounds(min(reached), max(reached)) if found.least >= 0 else Bounds()
            case Expression("call", _, (Expression("generator"), *_), meaning="built-in"):
                return self._over_a_loop(tree, within, given)
            case Expression("call", "count", (things,), meaning="built-in"):
                return Bounds((found := of(things)).least, found.most)
            case Expression("call", "max" | "min", (_, _, *_) as values, meaning="built-in"):
                pick, each = max if tree.word == "max" else min, [of(value) for value in values]
                return Bounds(pick(value.least for value in each), pick(value.most for value in each))
            case Expression("call", "longest_trail" | "networks", (links,), meaning="built-in"):
                return Bounds(0, of(links).most)
        return Bounds()

    def _helper(self, name: Expression, within: Rule, given: Given) -> Bounds:
        """An action's own helper may differ in each action that is like it, so nothing is known of it."""
        helper = self._outline.declaration(name, within)
        is_gathered = name.form == "attribute" and name.parts[0].type_form != "one"
        if helper.path[0] != "define" or not helper.is_single or is_gathered or name.type != helper.expression.type:
            return Bounds()
        if name.parts:
            values = (self.of(part, within, given) for part in name.parts)
            return self.of(helper.expression, helper, dict(zip(parameters(helper), values, strict=False)))
        if helper not in self._helpers:
            self._helpers[helper] = self.of(helper.expression, helper, {})
        return self._helpers[helper]

    def _over_a_loop(self, call: Expression, within: Rule, given: Given) -> Bounds:
        value, loop = call.parts[0].parts
        inner = {name: bounds for name, bounds in given.items() if name != loop.word}
        things, each = self.of(loop.parts[0], within, given), self.of(value, within, inner)
        times = things.most if all(self.holds(test, within, inner).most for test in loop.parts[1:]) else 0
        match call.word:
            case "count" | "set":
                return Bounds(0, _times(times, each.most))
            case "sum":
                return Bounds(_times(times, min(each.least, 0)), _times(times, max(each.most, 0)))
            case "max" | "min":
                return Bounds(min(each.least, 0), max(each.most, 0))
            case "any":
                return Bounds(0, min(times, self.holds(value, within, inner).most))
            case "all" if things.least and not loop.parts[1:]:
                return Bounds(0, self.holds(value, within, inner).most)
            case "overlap" if self.of(call.parts[1], within, given).least > times:
                return Bounds(0, 0, 0)
        return Bounds()


def _plain_kind(tree: Expression) -> Kind | None:
    """Nothing is known of a set that can hold several copies of a thing, nor of how many players there are."""
    kind = tree.type.kind if tree.type else None
    return None if kind is None or kind.copies_of or kind.name == "players" else kind


def _is_alike(*trees: Expression) -> bool:
    return all(_plain_kind(tree) is _plain_kind(trees[0]) for tree in trees)


def _truth(*, can_hold: bool, can_fail: bool) -> Bounds:
    return Bounds(int(not can_fail), int(can_hold))


def _times(a: float, b: float) -> float:
    return a * b if a and b else 0


def _compared(a: Bounds, sign: str, b: Bounds) -> Bounds:
    less, more, equal = a.least < b.most, a.most > b.least, a.least <= b.most and b.least <= a.most
    outcomes = {"<": less, ">": more, "=": equal}
    wanted = "<>" if sign == "!=" else sign
    can_fail = any(possible for outcome, possible in outcomes.items() if outcome not in wanted)
    return _truth(can_hold=any(outcomes[outcome] for outcome in wanted), can_fail=can_fail)


def _arithmetic(a: Bounds, sign: str, b: Bounds) -> Bounds:
    if sign == "+":
        return Bounds(a.least + b.least, a.most + b.most)
    if sign == "-":
        return Bounds(a.least - b.most, a.most - b.least)
    if sign == "*":
        corners = [_times(x, y) for x in (a.least, a.most) for y in (b.least, b.most)]
        return Bounds(min(corners), max(corners))
    if sign == "/" and a.least >= 0 and b.least > 0:
        return Bounds(a.least // b.most, a.most if a.most == inf else a.most // b.least)
    return Bounds(0, b.most - 1) if sign == "%" and b.least > 0 else Bounds()


def _combined(a: Bounds, sign: str, b: Bounds) -> Bounds:
    if sign == "&":
        members, sure, most = a.members & b.members, a.sure & b.sure, min(a.most, b.most)
    elif sign == "-":
        members, sure, most = a.members & ~b.sure, a.sure & ~b.members, a.most
    else:
        members, sure, most = a.members | b.members, a.sure | b.sure, a.most + b.most
    return Bounds(sure.bit_count(), min(most, members.bit_count()) if members >= 0 else most, members, sure)
