"""What the parts of the checker need of each other.

They call one another, and these protocols keep their imports out of a circle.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

from linework.engine.core.compiler.ir import terms
from linework.engine.core.compiler.ir.ops import Term, Var
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import Kind, Type
from linework.engine.core.compiler.language.expressions import Annotations
from linework.engine.core.compiler.language.syntax import Syntax, Token
from linework.engine.core.compiler.language.vocabulary import Field, Helper, Scope, Vocabulary
from linework.engine.core.source.nodes import Scalar

Argument = Callable[[Type], Term]
"""An argument that is checked once it is known what type it should have."""
Can = Callable[[Term, str, Span, list[Argument]], Term]
Score = Callable[[Term, str, Span, Argument | None], Term]
ScorePart = Callable[[Term, str, str, Span], tuple[Term, Term]]
"""Takes a player, a row and one of its parts. Gives the part, and what one more of it would add to the row."""


@dataclass(frozen=True)
class Loop:
    """`item in source if condition`, and the scope inside it."""

    item: Var
    source: Term
    condition: Term
    scope: Scope
    held: tuple[Var, Term] | None = None
    """A list that is gone through in order, and the variable that holds it. `item` is then a position in it."""

    def around(self, term: Term) -> Term:
        """Makes the list known to the term that has the loop in it."""
        return terms.let(*self.held, term) if self.held else term


class ReadsAttributes(Protocol):
    def names(self, kind: Kind) -> list[str]: ...
    def read(self, owner: Term, name: str, scope: Scope, span: Span) -> Term: ...
    def of_piece(self, owner: Term, field: Field, scope: Scope, span: Span) -> Term: ...


class ChecksGame(Protocol):
    """See Checker."""

    vocabulary: Vocabulary
    annotations: Annotations
    depth: int
    can: Can | None
    score: Score | None
    score_part: ScorePart | None

    @property
    def attributes(self) -> ReadsAttributes: ...
    def formula(self, scalar: Scalar, scope: Scope, wanted: Type | None = None) -> Term: ...
    def text(self, written: Scalar | Span, scope: Scope) -> Term: ...
    def spend(self, parts: int, span: Span) -> None: ...
    def spend_operations(self, operations: int, span: Span) -> None: ...
    def expanding(self, thing: object, name: str, span: Span) -> AbstractContextManager[None]: ...
    def expand(self, helper: Helper, arguments: list[Term], scope: Scope, span: Span) -> Term: ...


class ChecksFormula(Protocol):
    """See Formula."""

    @property
    def checker(self) -> ChecksGame: ...
    @property
    def scope(self) -> Scope: ...
    @property
    def vocabulary(self) -> Vocabulary: ...
    def span(self, part: Syntax | Token) -> Span: ...
    def within(self, scope: Scope) -> "ChecksFormula": ...
    def expect(self, tree: Syntax, wanted: Type) -> Term: ...
    def set(self, tree: Syntax, hint: Type | None = None) -> Term: ...
    def check(self, tree: Syntax, hint: Type | None = None) -> Term: ...
    def loop(self, name: Token, source: Syntax, condition: Syntax | None, *, ordered: bool = False) -> Loop: ...
