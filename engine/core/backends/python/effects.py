"""Writes effects as Python statements, and whole functions."""

from linework.engine.core.backends.python.values import ValueWriter
from linework.engine.core.compiler.ir import ops
from linework.engine.core.compiler.ir.layout import LOG
from linework.engine.core.compiler.ir.ops import Function, Term
from linework.engine.core.compiler.ir.types import EFFECT

_STATEMENTS: dict[type[Term], str] = {
    ops.Put: "{}[{}] = {}",
    ops.Push: "{}.append({})",
    ops.Clear: "del {}[:]",
    ops.Restore: "{}[:] = {}",
    ops.Break: "break",
}


class EffectWriter(ValueWriter):
    def function(self, function: Function, body: Term) -> str:
        self.names |= {parameter: self.fresh() for parameter in function.parameters}
        header = f"def rule({', '.join([self.state, *self.names.values()])}):"
        with self.nested() as lines:
            if body.type == EFFECT:
                self.effect(body)
            else:
                self.write(f"return {self.value(body)}")
        self.write(header, *lines)
        return "\n".join(self.lines)

    def _lines_of(self, effect: Term) -> list[str]:
        with self.nested() as lines:
            self.effect(effect)
        return lines

    def effect(self, term: Term) -> None:
        args, state = term.args, self.state
        match term:
            case ops.Block():
                for effect in args:
                    self.effect(effect)
            case ops.Let() | ops.Within() | ops.Metered() | ops.Refuel():
                with self.around(term) as body:
                    self.effect(body)
            case ops.If() if args[0].is_const:
                self.effect(args[1 if args[0].value else 2])
            case ops.If():
                self.write(f"if {self.test(args[0])}:", *self._lines_of(args[1]))
                if otherwise := self._lines_of(args[2]):
                    self.write("else:", *otherwise)
            case ops.Fold():
                with self.loop(term):
                    self.effect(args[2])
            case ops.While():
                with self.nested() as before:
                    condition = self.test(args[0])
                header = ["while True:", *before, f"if not {condition}: break"] if before else [f"while {condition}:"]
                self.write(*header, *self._lines_of(args[1]))
            case ops.Assign():
                self._assign(term)
            case ops.Set():
                value = self.value(args[0])
                self.write(f"{self.names.setdefault(term.value, self.fresh())} = {value}")
            case ops.Return():
                self.write(f"return {self.value(args[0]) if args else ''}")
            case ops.Fail():
                self.write(self.spring(term, *map(self.value, args)))
            case ops.Shuffle() | ops.Forget():
                stream = self.held(self.value(args[0]))
                self.write(f"{state}[{stream}] = {state}[{stream} + 2] = 0")
                if isinstance(term, ops.Shuffle):
                    self.write(f"{state}[{stream} + 1] += 1")
            case ops.Log():
                details = ", ".join(map(self.value, args))
                self.write(f"{state}[{LOG}] = ({state}[{LOG}], {int(term.value)}, {details})")
            case ops.Call() | ops.Dispatch():
                self.write(self.value(term))
            case _:
                self.write(_STATEMENTS[type(term)].format(*map(self.value, args)))

    def _assign(self, term: ops.Assign) -> None:
        target, value = term.args
        owner = self.held(self.value(target.args[0])) if target.args else "0"
        if term.value:
            self.write(f"if {owner} < 0: {self.spring(term)}")
        self.write(f"{self.slot_of(target, owner)} = {self.value(value)}")
