"""Linework's own words for the operators and the board's attributes. In a pair, the second denies the first."""

from linework.engine.core.translation import tr_later

COMPARISONS = {
    "==": tr_later("{a} is {b}"),
    "!=": tr_later("{a} is not {b}"),
    "<": tr_later("{a} is less than {b}"),
    ">": tr_later("{a} is more than {b}"),
    "<=": tr_later("{a} is at most {b}"),
    ">=": tr_later("{a} is at least {b}"),
}
OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">": "<=", "<=": ">", ">=": "<"}
ARITHMETIC = {
    "+": tr_later("{a} plus {b}"),
    "-": tr_later("{a} minus {b}"),
    "*": tr_later("{a} times {b}"),
    "/": tr_later("{a} divided by {b}, rounded down"),
    "%": tr_later("the remainder when {a} is divided by {b}"),
}
SETS = {"&": tr_later("that are among {b}"), "-": tr_later("that are not among {b}")}
SET_AND_THING = {"&": tr_later("{a} that are the same as {b}"), "-": tr_later("{a} other than {b}")}
RELATIONS = {
    "within": (tr_later("{a} is among {b}"), tr_later("{a} is not among {b}")),
    "inside": (tr_later("every one of {a} is among {b}"), tr_later("at least one of {a} is not among {b}")),
    "overlaps": (tr_later("at least one of {a} is among {b}"), tr_later("none of {a} is among {b}")),
    "matches": (tr_later("{a} matches {b}"), tr_later("{a} does not match {b}")),
    "crosses": (tr_later("{a} and {b} cross"), tr_later("{a} and {b} do not cross")),
    "can": (tr_later("the move {b} is open to {a}"), tr_later("the move {b} is not open to {a}")),
}
SAME_SETS = tr_later("{a} are just {b}"), tr_later("{a} are not just {b}")
YOU_ARE_AMONG = tr_later("you are among {b}"), tr_later("you are not among {b}")
FOR_ALL = tr_later("for each of {things}, {a}"), tr_later("for at least one of {things}, {a}")
OPTION_IS = tr_later("the option {a} is on"), tr_later("the option {a} is off")
IS = tr_later("{a} is {name}"), tr_later("{a} is not {name}")
THAT_ARE = tr_later("that are {name}"), tr_later("that are not {name}")
HOLDS = tr_later("{a} holds"), tr_later("{a} does not hold")
SCORE_OF = tr_later("{score} in {which}"), tr_later("{score} for {which}")
OVER_A_LOOP = {
    "sum": tr_later("the total, over {things}, of {a}"),
    "max": tr_later("the highest, among {things}, of {a}"),
    "min": tr_later("the lowest, among {things}, of {a}"),
    "overlap": tr_later("those that, for at least {b} of {things}, are among {a}"),
    "longest_run": tr_later("the most in a row of {things} for which {a}"),
}
RANKS = {
    "cost": tr_later("the least cost"),
    "walking": tr_later("the least walking"),
    "changes": tr_later("the fewest changes"),
    "rides": tr_later("the fewest rides"),
}
BOARD_CONDITIONS = {
    "exists": (tr_later("{a} exists"), tr_later("{a} does not exist")),
    "forward": (
        tr_later("{a} is counted in one direction only"),
        tr_later("{a} is counted in the opposite direction only"),
    ),
    "diagonal": (tr_later("{a} is diagonal"), tr_later("{a} is not diagonal")),
}
_ATTRIBUTES = {
    "from": tr_later("the start of {a}"),
    "to": tr_later("the end of {a}"),
    "length": tr_later("the length of {a}"),
    "symbol": tr_later("the symbol of {a}"),
    "number": tr_later("the place of {a} in order, counting from one"),
    "x": tr_later("the number of columns to the left of {a}"),
    "y": tr_later("the number of rows above {a}"),
    "crossing": tr_later("{things} that cross {a}"),
    "parallel": tr_later("{things} that run beside {a}"),
    "both_ways": tr_later("the two directions of {a}"),
    "reverse": tr_later("{a} in reverse"),
    "neighbours": tr_later("{things} next to {a}"),
    "corners": tr_later("the corners of {a}"),
    "points": tr_later("{things} of {a}"),
    "links": tr_later("{things} of {a}"),
    "points.links": tr_later("{things} that leave {a}"),
    "cells": tr_later("{things} that touch {a}"),
    "route.lines": tr_later("{things} that are ridden on {a}"),
    "route.cost": tr_later("the cost of {a}"),
    "route.changes": tr_later("the number of changes on {a}"),
    "route.rides": tr_later("the number of rides on {a}"),
    "route.walking": tr_later("the distance walked on {a}"),
}


def attribute(kind: str, name: str) -> str:
    """The words for an attribute that every board has. `{things}` is what the game calls the things that it gives."""
    return _ATTRIBUTES.get(f"{kind}.{name}") or _ATTRIBUTES.get(name, "")
