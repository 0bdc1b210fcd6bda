"""The IR: a class for each operation. Each says what its arguments are, and what its `value` holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

from linework.engine.core.compiler.ir.traps import Span, Trap
from linework.engine.core.compiler.ir.types import EFFECT, Type, Variable

Reducer = Literal["set", "first", "any", "count", "sum", "max", "min", "union", "list", "each"]
LaneOperation = Literal["add", "subtract", "multiply", "min", "max", "abs", "shift", "if_positive"]
_NOTHING: frozenset[Any] = frozenset()


@dataclass(frozen=True, eq=False)
class Var:
    """A value bound by a loop, a `Let` or a function's parameter. In a routine, `Set` can change it."""

    name: str
    type: Type
    span: Span | None = None


class Term:
    """An operation on `args`. If `binds` is set, it is in scope in all arguments but the first. Never changed."""

    READS: ClassVar[bool] = False
    PAUSES: ClassVar[bool] = False
    is_const: ClassVar[bool] = False
    is_simple: ClassVar[bool] = False
    """Whether it is a constant or a variable, and so costs nothing to repeat."""

    def __init__(self, type: Type, args: tuple["Term", ...] = (), value: Any = None, binds: Var | None = None):
        free = variables = _NOTHING
        reads, pauses = self.READS or type is EFFECT, self.PAUSES
        loops = may_fail = False
        size = depth = cost = 1
        bound = None  # the first argument is outside the scope of `binds`
        for arg in args:
            if its_free := arg.free - {bound} if bound else arg.free:
                free = free | its_free if free else its_free
            bound = binds
            if arg.reads:
                reads = True
                variables = variables | arg.variables if variables else arg.variables
                pauses = pauses or arg.pauses
            loops = loops or arg.loops
            may_fail = may_fail or arg.may_fail
            size += arg.size
            cost += arg.cost
            if arg.depth >= depth:
                depth = arg.depth + 1
        self.type, self.args = type, args
        self.value, self.binds = value, binds
        self.free: frozenset[Var] = free
        self.variables: frozenset[Variable] = variables
        """The parts of the state that it uses."""
        self.reads: bool = reads
        self.pauses: bool = pauses
        self.loops: bool = loops
        self.may_fail: bool = may_fail
        self.size: int = size
        self.depth: int = depth
        self.cost: int = cost
        """Roughly how many operations it takes, with each loop run once."""
        self._analyse()

    def _analyse(self) -> None:
        """Adds what is special to the operation."""

    def with_args(self, args: Iterable["Term"]) -> Self:
        new = tuple(args)
        return self if new == self.args else type(self)(self.type, new, self.value, self.binds)

    def same_as(self, other: "Term") -> bool:
        return self is other or (
            (type(self), self.type, self.size, self.binds) == (type(other), other.type, other.size, other.binds)
            and (self.value is other.value or self.value == other.value)
            and all(mine.same_as(theirs) for mine, theirs in zip(self.args, other.args, strict=True))
        )


@dataclass(frozen=True, eq=False)
class Function:
    """What a back end translates. It works on a state, takes its parameters, and gives a `result`.

    A "rule" is an author's, and has its own allowance of work. A "step" of the flow shares the flow's allowance, and
    lies in `loop`. A "routine" is the engine's own, and is translated as it stands. Functions never recurse.
    """

    parameters: tuple[Var, ...]
    body: Term
    role: Literal["rule", "step", "routine"] = "rule"
    name: str = ""
    returns: Type | None = None
    """What a body that is an effect gives with `Return`."""
    loop: Span | None = None
    cost: int = 0
    """The operations that a call counts as, for a routine that uses only its arguments and does not meter itself.

    A back end may keep the latest results of such a routine.
    """

    @property
    def result(self) -> Type:
        return self.returns or self.body.type


class Const(Term):
    """`value`."""

    is_const = is_simple = True


class Ref(Term):
    """What the variable holds."""

    is_simple = True
    value: Var

    def _analyse(self) -> None:
        self.free = frozenset((self.value,))


class Slot(Term):
    """([owner]): what this part of the state holds."""

    READS = True
    value: Variable

    def _analyse(self) -> None:
        self.variables |= {self.value}


class Add(Term):
    """(a, b)"""


class Subtract(Term):
    """(a, b)"""


class Multiply(Term):
    """(a, b)"""


class Divide(Term):
    """(a, b), rounded down. Without a trap, b is never 0."""

    value: Trap | None

    def _analyse(self) -> None:
        self.may_fail |= self.value is not None


class Remainder(Divide):
    """(a, b), with the sign of b."""


class Bounded(Term):
    """(a): a, or the trap if it is beyond the limit on numbers."""

    value: Trap

    def _analyse(self) -> None:
        self.may_fail = True


class Equal(Term):
    """(a, b), of any one type."""


class Unequal(Term):
    """(a, b), of any one type."""


class Less(Term):
    """(a, b)"""


class AtMost(Term):
    """(a, b)"""


class Greater(Term):
    """(a, b)"""


class AtLeast(Term):
    """(a, b)"""


class Not(Term):
    """(condition)"""


class And(Term):
    """(conditions...), as far as the first that is false."""


class Or(Term):
    """(conditions...), as far as the first that is true."""


class Union(Term):
    """(set, set)"""


class Common(Term):
    """(set, set)"""


class Without(Term):
    """(set, set)"""


class Nonempty(Term):
    """(set)"""


class Some(Term):
    """(element): whether it is not none."""


class Single(Term):
    """(element): the set of it, which is empty for none."""


class Has(Term):
    """(set, element)"""


class Count(Term):
    """(set)"""


class First(Term):
    """(set): its lowest member, or none."""


class Nth(Term):
    """(set, n): the member with n lower ones. There is one."""


class Cast(Term):
    """(a): an element as its number, with -1 for none, or the reverse."""


class If(Term):
    """(condition, then, otherwise)"""


class Let(Term):
    """(value, body)"""

    binds: Var


class Fold(Term):
    """(set, condition, body): reduces the body over the members that meet the condition, lowest first.

    With none of them it gives the type's blank. "set", "first", "any" and "count" reduce the members themselves.
    """

    value: Reducer
    binds: Var

    def _analyse(self) -> None:
        self.loops = True


class Lookup(Term):
    """(element): its entry in the table, whose last entry is for none."""

    value: tuple[Any, ...]


class Spread(Term):
    """(set): the union of its members' entries in the table."""

    value: tuple[int, ...]

    def _analyse(self) -> None:
        self.loops = True
        self.cost += len(self.value)


class Intrinsic(Term):
    """(arguments...): the pure function that has this name in compiler/intrinsics.py."""

    value: str


class ListOf(Term):
    """(items...): a list or a bundle."""


class Joined(Term):
    """(list, list), which together fit the type."""


class Slice(Term):
    """(list, start, end), where 0 <= start <= end <= its length."""


class Length(Term):
    """(list or array)"""


class Item(Term):
    """(list or array, position), counted from 0. There is one."""


class Call(Term):
    """(arguments...): the function's result."""

    value: Function

    def _analyse(self) -> None:
        body = self.value.body
        self.variables |= body.variables
        self.reads |= bool(body.variables)
        self.may_fail |= body.may_fail
        self.cost += self.value.cost or (body.size if self.value.role == "routine" else 0)


class Remembered(Call):
    """A call that reads no state, with so few different arguments that its results are worth keeping."""


class Dispatch(Term):
    """(n, arguments...): the result of the function with this number."""

    READS = True
    value: tuple[Function | None, ...]


class Metered(Term):
    """(steps, body): takes the steps from the allowance of work, or traps if it has run out, and gives the body."""

    value: Trap

    def _analyse(self) -> None:
        self.may_fail = True


class Refuel(Term):
    """(body): gives the body, with a fresh allowance of work."""


class FuelLeft(Term):
    """(): what is left of the allowance."""

    READS = True


class Block(Term):
    """(effects...)"""


class Assign(Term):
    """(slot, value). With a trap, the slot's owner may be none, which springs it."""

    value: Trap | None


class Fail(Term):
    """(numbers...): springs the trap, whose message shows the numbers."""

    value: Trap


class Below(Term):
    """(stream, limit): the next number from 0 to limit - 1 of the seeded stream that starts at that slot."""

    READS = True


class Shuffle(Term):
    """(stream): starts its next series."""


class Forget(Term):
    """(stream): drops what is left of its series, which would tell the cards to come."""


class Log(Term):
    """(who, what, audience): adds an entry with the tag `value` to the log."""

    value: int


class Snapshot(Term):
    """(): all the slots as a bundle, with an empty log."""

    READS = True


class Set(Term):
    """(value): changes a routine's own variable."""

    value: Var


class While(Term):
    """(condition, effect)"""


class Break(Term):
    """(): leaves the innermost While or Fold."""


class Return(Term):
    """([result])"""


class NewArray(Term):
    """(length, capacity): that many blank items. It lasts until the routine returns, so make it outside loops."""

    READS = True


class Put(Term):
    """(array, position, item)"""


class Push(Term):
    """(array, item): adds it at the end."""


class Clear(Term):
    """(array): leaves it with no items."""


class Luck(Term):
    """(generator, limit): a number from 0 to limit - 1 for a bot or a guess, where limit <= 2**31.

    The generator is an array of one number x, which becomes (x * 6364136223846793005 + 1442695040888963407) % 2**63.
    The result is (x >> 31) * limit >> 32.
    """

    READS = True


class Concatenated(Term):
    """(sets...): one set of a kind of at least 64, in which the elements of each set follow those of the one before."""


class Lanewise(Term):
    """(vectors or numbers...): the operation on each lane, wrapping round at 32 bits. A number fills every lane.

    "shift" divides by 2**b and rounds down, for a fixed b. "if_positive" gives b where a > 0, and 0 elsewhere.
    """

    value: LaneOperation


class LaneSum(Term):
    """(vector): the sum of its lanes, wrapping round at 32 bits."""


class Here(Term):
    """(): the state that is being worked on."""

    READS = True


class Twin(Term):
    """(): a copy of the state, which lasts as an array does."""

    READS = True


class Restore(Term):
    """(state, other): makes the first a copy of the second."""


class Within(Term):
    """(state, body): the body, worked out on that state."""

    READS = True


# Passes do away with the operations below, so no back end meets them.


class Ask(Term):
    """(players): stops for their moves at the prompt with the number `value`."""

    PAUSES = True
    value: int


class Await(Term):
    """(condition, details): where chance is supplied, stops for the outcome of the chance with the number `value`."""

    PAUSES = True
    value: int


class Repeat(Term):
    """(while, effect, until)"""

    PAUSES = True
    value: Span
