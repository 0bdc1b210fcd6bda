"""Checks one formula's names and types, and makes its typed tree. Each rule of the grammar has its method."""

from dataclasses import dataclass

from linework.engine.core.compiler import limits
from linework.engine.core.compiler.ir import lists, ops, terms
from linework.engine.core.compiler.ir.ops import Term, Var
from linework.engine.core.compiler.ir.terms import operation
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import NUMBER, TABLE, TRUTH, Type
from linework.engine.core.compiler.language import builtins, names
from linework.engine.core.compiler.language.conversions import as_list, as_set, convert, unify
from linework.engine.core.compiler.language.roles import ChecksGame, Loop
from linework.engine.core.compiler.language.syntax import Syntax, Token
from linework.engine.core.compiler.language.vocabulary import Scope, Vocabulary
from linework.engine.core.runtime.bags import bags_of
from linework.engine.errors import did_you_mean


@dataclass
class Formula:
    """One formula being checked, in one scope."""

    checker: ChecksGame
    whole: Span
    scope: Scope

    @property
    def vocabulary(self) -> Vocabulary:
        return self.checker.vocabulary

    def span(self, part: Syntax | Token) -> Span:
        return Span(self.whole.scalar, self.whole.start + part.start, part.end - part.start)

    def within(self, scope: Scope) -> "Formula":
        return Formula(self.checker, self.whole, scope)

    def expect(self, tree: Syntax, wanted: Type) -> Term:
        term = self.check(tree, wanted)
        return term if term.type is wanted else convert(term, wanted, self.span(tree))

    def set(self, tree: Syntax, hint: Type | None = None) -> Term:
        return as_set(self.check(tree, hint), self.span(tree))

    def check(self, tree: Syntax, hint: Type | None = None) -> Term:
        checker = self.checker
        if hint and hint.kind is not None and hint.kind.copies_of:
            hint = hint.kind.copies_of.set
        checker.spend(1, self.whole)
        checker.depth += 1
        try:
            if checker.depth <= limits.DEEPEST_FORMULA:
                term: Term = getattr(self, f"_{tree.data}")(tree, hint)
                if term.size <= limits.LARGEST_FORMULA and term.depth <= limits.DEEPEST_FORMULA:
                    checker.annotations.note_value(self.whole, tree, term)
                    return term
        except RecursionError:  # a level that goes through `can` or `score` takes many of Python's
            pass
        finally:
            checker.depth -= 1
        raise self.whole.error(
            "This formula is too large or too deeply nested once its helpers are written out.",
            "Keep a result in 'state' in place of working it out again.",
        )

    def loop(
        self,
        name: Token,
        source: Syntax,
        condition: Syntax | None,
        *,
        reaches_helpers: bool = False,
        ordered: bool = False,
    ) -> Loop:
        """Checks the header of a loop. Unless it is `ordered`, a list stands for the set of its members."""
        given, held = self.check(source), None
        if ordered and given.type.form == "list":
            held = Var("list", given.type), given
            members = lists.positions(terms.var(held[0]))
        else:
            members = as_set(given, self.span(source), with_copies=True)
        item = Var(str(name), members.type.of.one, self.span(source))
        scope, value = self.scope, terms.var(item)
        value = lists.item(terms.var(held[0]), value) if held else bags_of(item.type.of).thing(value)
        scope = scope.with_context({item.name: value}) if reaches_helpers else scope.with_local(item.name, value)
        chosen = self.within(scope).expect(condition, TRUTH) if condition else terms.TRUE
        return Loop(item, members, chosen, scope, held)

    def pair(self, left: Syntax, right: Syntax, hint: Type | None = None) -> tuple[Term, Term]:
        """Checks two operands. The type of each helps to tell what a bare name on the other side means."""
        if names.needs_hint(self, left):
            second = self.check(right, hint)
            return self.check(left, second.type), second
        first = self.check(left, hint)
        return first, self.check(right, first.type)

    def _number(self, tree: Syntax, hint: Type | None) -> Term:
        digits = tree.children[0].lstrip("0") or "0"
        if len(digits) > 20 or int(digits) > limits.LARGEST_NUMBER:
            raise terms.too_large(self.span(tree))
        return terms.number(int(digits))

    def _string(self, tree: Syntax, hint: Type | None) -> Term:
        text = tree.children[0][1:-1]
        if hint and hint.form in ("one", "set", "list"):
            return names.element(hint.of, text, self.span(tree))
        quoted = self.span(tree)
        return self.checker.text(Span(quoted.scalar, quoted.start + 1, len(text)), self.scope)

    def _name(self, tree: Syntax, hint: Type | None) -> Term:
        return names.resolve(self, tree.children[0], hint)

    def _empty(self, tree: Syntax, hint: Type | None) -> Term:
        form, most, name = tree.children
        if form not in ("one", "any", "set", "list"):
            hint_text = "Write 'one of KIND', 'set of KIND' or 'list of KIND'."
            raise self.span(form).error(f"'{form} of' means nothing.", hint_text)
        if most and (form != "list" or len(most) > 9 or not 1 <= int(most) <= limits.LONGEST_LIST):
            message = f"Only a list has a greatest length, from 1 to {limits.LONGEST_LIST:,}."
            raise self.span(most).error(message, f"Write 'list of 10 {name}', or leave the number out.")
        kind = self.vocabulary.kinds.get(name)
        if kind is None:
            raise self.span(name).error(f"There is no kind '{name}'.", did_you_mean(name, self.vocabulary.kinds))
        if form == "list":
            return terms.blank(lists.type_for(kind, int(most) if most else None))
        return terms.blank(kind.set if form == "set" else kind.one)

    def _attribute(self, tree: Syntax, hint: Type | None) -> Term:
        owner, name = tree.children
        if owner.data == "name" and (found := names.qualified(self, owner.children[0], name)):
            return found
        return self.checker.attributes.read(self.check(owner), name, self.scope, self.span(name))

    def _call_attribute(self, tree: Syntax, hint: Type | None) -> Term:
        name = tree.children[2]
        return self.checker.attributes.read(self._call(tree, None), name, self.scope, self.span(name))

    def _call(self, tree: Syntax, hint: Type | None) -> Term:
        name, listed = tree.children[:2]
        arguments = listed.children if listed else []
        helper = names.helper(self.vocabulary.helpers, name, self.span(name))
        if helper and (helper.parameters or not arguments or name not in builtins.BUILT_INS):
            return self.checker.expand(helper, [self.check(each) for each in arguments], self.scope, self.span(name))
        self.checker.annotations.note_name(self.span(name), "built-in")
        return builtins.apply(self, name, arguments, hint)

    def _generator(self, tree: Syntax, hint: Type | None) -> Term:
        raise self.span(tree).error("A 'for' does not belong here.", "Put it in count(), sum(), any() or set().")

    def _entry(self, tree: Syntax, hint: Type | None) -> Term:
        table, position = self.check(tree.children[0], TABLE), self.expect(tree.children[1], NUMBER)
        if table.type.form == "list":
            return lists.at(table, position)
        return terms.intrinsic("entry", NUMBER, convert(table, TABLE, self.span(tree.children[0])), position)

    def _conditional(self, tree: Syntax, hint: Type | None) -> Term:
        then, condition, otherwise = tree.children
        if hint == TRUTH:
            branches = self.expect(then, TRUTH), self.expect(otherwise, TRUTH)
        else:
            branches = unify(*self.pair(then, otherwise, hint), self.span(otherwise))
        return terms.conditional(self.expect(condition, TRUTH), *branches)

    def _or_(self, tree: Syntax, hint: Type | None) -> Term:
        return terms.any_of([self.expect(part, TRUTH) for part in tree.children])

    def _and_(self, tree: Syntax, hint: Type | None) -> Term:
        return terms.all_of([self.expect(part, TRUTH) for part in tree.children])

    def _not_(self, tree: Syntax, hint: Type | None) -> Term:
        return terms.negation(self.expect(tree.children[0], TRUTH))

    def _negative(self, tree: Syntax, hint: Type | None) -> Term:
        return operation(ops.Subtract, NUMBER, terms.number(0), self.expect(tree.children[1], NUMBER))

    def _compare(self, tree: Syntax, hint: Type | None) -> Term:
        left, op, right = tree.children
        if op in ("==", "!="):
            return operation(terms.COMPARISONS[op], TRUTH, *unify(*self.pair(left, right), self.span(right)))
        return operation(terms.COMPARISONS[op], TRUTH, self.expect(left, NUMBER), self.expect(right, NUMBER))

    def _within(self, tree: Syntax, hint: Type | None) -> Term:
        left, right = tree.children
        element, bits = self.pair(left, right)
        if bits.type.form == "set" and bits.type.of.copies_of and element.type == bits.type.of.copies_of.one:
            copies = operation(ops.Common, bits.type, bits, convert(element, bits.type, self.span(left)))
            return operation(ops.Nonempty, TRUTH, copies)
        bits = as_set(bits, self.span(right))
        if element.type == bits.type:
            raise self.span(left).error(
                f"This is {element.type}, but 'in' asks about just one.",
                "Write 'A overlaps B' to ask if they share any, or 'A within B' to ask if B has them all.",
            )
        return operation(ops.Has, TRUTH, bits, convert(element, bits.type.of.one, self.span(left)))

    def _outside(self, tree: Syntax, hint: Type | None) -> Term:
        return terms.negation(self._within(tree, hint))

    def _sets(self, tree: Syntax) -> tuple[Term, Term]:
        left, right = tree.children
        first, second = self.pair(left, right)
        first = as_set(
            convert(first, second.type, self.span(left)) if first.type.form == "none" else first, self.span(left)
        )
        return first, convert(second, first.type, self.span(right))

    def _overlaps(self, tree: Syntax, hint: Type | None) -> Term:
        first, second = self._sets(tree)
        return operation(ops.Nonempty, TRUTH, operation(ops.Common, first.type, first, second))

    def _inside(self, tree: Syntax, hint: Type | None) -> Term:
        first, second = self._sets(tree)
        return terms.negation(operation(ops.Nonempty, TRUTH, operation(ops.Without, first.type, first, second)))

    def _matches(self, tree: Syntax, hint: Type | None) -> Term:
        sides = unify(*self.pair(*tree.children), self.span(tree.children[1]))
        if sides[0].type.form not in ("one", "set", "none"):
            raise self.span(tree).error(f"'matches' compares two things, but this is {sides[0].type}.", "Write '=='.")
        is_any = [terms.negation(convert(side, TRUTH, self.span(tree))) for side in reversed(sides)]
        return terms.any_of([*is_any, operation(ops.Equal, TRUTH, *sides)])

    def _is_not_empty(self, tree: Syntax, hint: Type | None) -> Term:
        value, span = self.check(tree.children[0]), self.span(tree.children[0])
        return convert(value if value.type.form in ("one", "none") else as_set(value, span), TRUTH, span)

    def _is_empty(self, tree: Syntax, hint: Type | None) -> Term:
        return terms.negation(self._is_not_empty(tree, hint))

    def _binary(self, tree: Syntax, hint: Type | None) -> Term:
        left, op, right = tree.children
        first, second = self.pair(left, right, None if hint == TRUTH else hint)
        return combine(str(op), first, second, self.span(left), self.span(right))


def combine(op: str, left: Term, right: Term, left_span: Span, right_span: Span) -> Term:
    if left.type.form == "none" and right.type.form in ("one", "set"):
        left = convert(left, right.type, left_span)
    if op in "&|" and left.type == TRUTH:
        raise left_span.error(f"'{op}' works on sets.", f"Join conditions with '{'and' if op == '&' else 'or'}'.")
    if op == "+" and left.type.form == "list":
        return lists.joined(left, as_list(right, right_span, left.type.of), right_span)
    if op == "-" and left.type.form == "list":
        return lists.without(left, convert(right, left.type.of.set, right_span))
    if op in "&|" or (op in "+-" and left.type.form in ("one", "set") and right.type != NUMBER):
        left = as_set(left, left_span, with_copies=op == "&" or op == "-" or left.type == right.type)
        if left.type.of.copies_of and left.type == right.type and op != "&":
            return (bags_of(left.type.of).minus if op == "-" else bags_of(left.type.of).plus)(left, right)
        set_op = {"+": ops.Union, "|": ops.Union, "-": ops.Without, "&": ops.Common}[op]
        return operation(set_op, left.type, left, convert(right, left.type, right_span))
    return terms.arithmetic(op, convert(left, NUMBER, left_span), convert(right, NUMBER, right_span), right_span)
