"""Random well-typed formulas and effects, each with its plain meaning as a Python function of a dictionary.

A thing is its name or None, a set is a frozenset, and the state is kept under the keys (name, owner).
"""

import operator
from collections import namedtuple

Code = namedtuple("Code", "text run")
NUMBER, TRUTH = ("number", None), ("truth", None)
KINDS = ("points", "links", "players", "cards")
BLANK = {"number": 0, "truth": False, "one": None, "set": frozenset()}
STATE = {
    "turn": (None, NUMBER),
    "flag": (None, TRUTH),
    "spot": (None, ("one", "points")),
    "card": (None, ("one", "cards")),
    "chief": (None, ("one", "players")),
    "built": (None, ("set", "links")),
    "seen": (None, ("set", "points")),
    "deck": (None, ("set", "cards")),
    "coins": ("players", NUMBER),
    "owned": ("players", ("set", "points")),
    "latest": ("players", ("one", "links")),
    "keeper": ("points", ("one", "players")),
}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_COMPARISONS = {"<": operator.lt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne}
_ABOUT_A_THING = {"==": operator.eq, "!=": operator.ne, "in": lambda a, b: a in b, "not in": lambda a, b: a not in b}
_SET_OPERATORS = {"|": operator.or_, "&": operator.and_, "-": operator.sub}


def as_set(value):
    return value if isinstance(value, frozenset) else frozenset(() if value is None else (value,))


class Writer:
    """`names` lists each kind's things. `facts` maps an attribute to its kind, its type and a function of a thing."""

    def __init__(self, random, names, facts):
        self.random, self.names, self.helpers = random, names, {}
        self.attributes = dict(facts)
        for name, (owner, type) in STATE.items():
            if owner:
                self.attributes[name] = owner, type, lambda env, thing, name=name: env[name, thing]

    def in_order(self, kind, members):
        return [name for name in self.names[kind] if name in members]

    def any_type(self):
        form = self.random.choice(("number", "truth", "one", "set"))
        return form, self.random.choice(KINDS) if form in ("one", "set") else None

    def value(self, type, scope, depth):
        """`scope` gives the types of the names in force. The latest are used most, so that loops use their items."""
        ways = [self._name, self._attribute, self._attribute]
        if depth > 0:
            ways += [self._choice, self._helper, *[getattr(self, f"_{type[0]}")] * 5]
        for way in self.random.sample(ways, len(ways)):
            if self.random.random() < 0.9 and (code := way(type, scope, depth - 1)):
                return code
        return self._constant(type)

    def condition(self, scope, depth):
        type = self.any_type() if self.random.random() < 0.3 else TRUTH
        code = self.value(TRUTH if type == NUMBER else type, scope, depth)
        return Code(code.text, lambda env: bool(code.run(env)))

    def _constant(self, type):
        form, kind = type
        if kind is None:
            value = self.random.randrange(4) if form == "number" else self.random.random() < 0.5
            return Code(str(value).lower(), lambda env: value)
        if self.random.random() < 0.2:
            return Code(f"({form} of {kind})", lambda env: BLANK[form])
        if form == "set":
            return Code(kind, lambda env: frozenset(self.names[kind]))
        name = self.random.choice(self.names[kind])
        return Code(f"first('{name}' & {kind})", lambda env: name)

    def _name(self, type, scope, depth):
        bound = [name for name in scope if scope[name] == type]
        if bound and self.random.random() < 0.8:
            name = self.random.choice([*bound, bound[-1]])
            return Code(name, lambda env: env[name])
        if kept := [name for name in STATE if STATE[name] == (None, type)]:
            name = self.random.choice(kept)
            return Code(name, lambda env: env[name, None])
        return None

    def _attribute(self, type, scope, depth):
        fitting = [
            (name, kind, given, read)
            for name, (kind, given, read) in self.attributes.items()
            if given == type or (type[0] == "set" and given == ("one", type[1]))
        ]
        near = [each for each in fitting if ("one", each[1]) in list(scope.values())[-1:]]
        if not fitting or depth < -2:
            return None
        name, kind, given, read = self.random.choice(fitting + 4 * near)
        if type[0] == "set" and (given != type or self.random.random() < 0.3):
            many = self.value(("set", kind), scope, depth)
            return Code(
                f"({many.text}).{name}", lambda env: frozenset().union(*(as_set(read(env, x)) for x in many.run(env)))
            )
        one = self.value(("one", kind), scope, depth)
        return Code(f"({one.text}).{name}", lambda env: read(env, x) if (x := one.run(env)) else BLANK[type[0]])

    def _choice(self, type, scope, depth):
        test, yes, no = self.condition(scope, depth), self.value(type, scope, depth), self.value(type, scope, depth)
        return Code(f"({yes.text} if {test.text} else {no.text})", lambda env: (yes if test.run(env) else no).run(env))

    def define(self, name):
        parameters, type = {"x": self.any_type(), "y": self.any_type()}, self.any_type()
        body = self.value(type, parameters, 2)
        self.helpers[name] = type, parameters, body
        return body.text

    def _helper(self, type, scope, depth):
        fitting = [name for name, (result, _, _) in self.helpers.items() if result == type]
        if not fitting:
            return None
        name = self.random.choice(fitting)
        _, parameters, body = self.helpers[name]
        x, y = (self.value(each, scope, depth) for each in parameters.values())
        return Code(f"{name}({x.text}, {y.text})", lambda env: body.run(env | {"x": x.run(env), "y": y.run(env)}))

    def loop(self, kind, scope, depth):
        """A loop's name, its header (which runs to its members), and the scope inside it. Names may hide others."""
        name, source = self.random.choice("xyz"), self.value(("set", kind), scope, depth)
        if self.random.random() < 0.4:
            source = Code(kind, lambda env: frozenset(self.names[kind]))
        inner = {key: type for key, type in scope.items() if key != name} | {name: ("one", kind)}
        tests = [self.condition(inner, max(depth, 1)) for _ in range(self.random.randrange(3))]

        def members(env):
            things = self.in_order(kind, source.run(env))
            return [x for x in things if all(test.run(env | {name: x}) for test in tests)]

        condition = " if " + " and ".join(test.text for test in tests) if tests else ""
        return name, Code(f"{name} in {source.text}{condition}", members), inner

    def _reduced(self, function, reduce, type, scope, depth):
        """With a kind in place of a type, the loop's own item is reduced."""
        kind = type if isinstance(type, str) else self.random.choice(KINDS)
        name, header, inner = self.loop(kind, scope, depth)
        body = Code(name, lambda env: env[name]) if isinstance(type, str) else self.value(type, inner, depth)
        return Code(
            f"{function}({body.text} for {header.text})",
            lambda env: reduce([body.run(env | {name: x}) for x in header.run(env)]),
        )

    def filter(self, scope):
        """A loop whose conditions are about its own item, which is what the optimiser works on."""
        kind = self.random.choice(("points", "links", "cards"))
        inner = scope | {"x": ("one", kind)}
        tests = [self._about_item(kind, inner) for _ in range(self.random.randint(1, 2))]
        word, join = self.random.choice((("and", all), ("or", any)))
        function, reduce = self.random.choice((("set", frozenset), ("first", lambda found: next(iter(found), None))))
        return Code(
            f"{function}(x for x in {kind} if {f' {word} '.join(test.text for test in tests)})",
            lambda env: reduce(x for x in self.names[kind] if join(test.run(env | {"x": x}) for test in tests)),
        )

    def _about_item(self, kind, scope):
        facts = [(name, *fact[1:]) for name, fact in self.attributes.items() if fact[0] == kind and fact[1][0] == "one"]
        name, type, read = self.random.choice(facts)
        op, holds = self.random.choice(list(_ABOUT_A_THING.items()))
        other = self.value(("set", type[1]) if op.endswith("in") else type, scope, 0)
        about = Code(f"x.{name} {op} {other.text}", lambda env: holds(read(env, env["x"]), other.run(env)))
        return about if self.random.random() < 0.7 else self.condition(scope, 2)

    def _binary(self, operators, type, scope, depth):
        op = self.random.choice(list(operators))
        left, right = self.value(type, scope, depth), self.value(type, scope, depth)
        return Code(f"({left.text} {op} {right.text})", lambda env: operators[op](left.run(env), right.run(env)))

    def _number(self, type, scope, depth):
        match self.random.randrange(8):
            case 0:
                return self._reduced("count", len, self.random.choice(KINDS), scope, depth)
            case 1:
                return self._reduced("count", sum, TRUTH, scope, depth)
            case 2:
                return self._reduced("sum", sum, NUMBER, scope, depth)
            case 3:
                extreme = self.random.choice((min, max))
                return self._reduced(extreme.__name__, lambda found: extreme(found, default=0), NUMBER, scope, depth)
            case 4:
                guard, quotient = self._division(scope, depth)
                text = f"({quotient.text} if {guard.text} else 0)"
                return Code(text, lambda env: quotient.run(env) if guard.run(env) else 0)
        return self._binary(_ARITHMETIC, NUMBER, scope, depth)

    def _division(self, scope, depth):
        """A guard, and a quotient or remainder that fails without it."""
        op, divide = self.random.choice((("/", operator.floordiv), ("%", operator.mod)))
        top, bottom = self.value(NUMBER, scope, depth), self.value(NUMBER, scope, depth)
        guard = Code(f"{bottom.text} != 0", lambda env: bottom.run(env) != 0)
        return guard, Code(f"{top.text} {op} {bottom.text}", lambda env: divide(top.run(env), bottom.run(env)))

    def _truth(self, type, scope, depth):
        kind = self.random.choice([*KINDS, *(each[1] for each in list(scope.values())[-1:] * 4 if each[1])])
        match self.random.randrange(10):
            case 0:
                quantifier = self.random.choice((any, all))
                return self._reduced(quantifier.__name__, quantifier, TRUTH, scope, depth)
            case 1 | 2:
                thing, among = self.value(("one", kind), scope, depth), self.value(("set", kind), scope, depth)
                op = self.random.choice(("in", "not in"))
                return Code(
                    f"({thing.text} {op} {among.text})", lambda env: (thing.run(env) in among.run(env)) == (op == "in")
                )
            case 3:
                return self._binary({"==": operator.eq, "!=": operator.ne}, ("one", kind), scope, depth)
            case 4:
                return self._binary(_COMPARISONS, NUMBER, scope, depth)
            case 5 | 6:
                test = self.condition(scope, depth + 1)
                return Code(f"(not {test.text})", lambda env: not test.run(env))
            case 7:
                guard, quotient = self._division(scope, depth)
                text = f"({guard.text} and {quotient.text} > 0)"
                return Code(text, lambda env: guard.run(env) and quotient.run(env) > 0)
        word, join = self.random.choice((("and", all), ("or", any)))
        tests = self.condition(scope, depth), self.condition(scope, depth)
        return Code(f"({tests[0].text} {word} {tests[1].text})", lambda env: join(test.run(env) for test in tests))

    def _one(self, type, scope, depth):
        if self.random.random() < 0.7:
            return self._reduced("first", lambda found: found[0] if found else None, type[1], scope, depth)
        return self._name(type, scope, depth)

    def _set(self, type, scope, depth):
        if self.random.random() < 0.5:
            return self._binary(_SET_OPERATORS, type, scope, depth)
        body = self.random.choice((type[1], type, ("one", type[1])))
        return self._reduced("set", lambda found: frozenset().union(*map(as_set, found)), body, scope, depth)

    def effect(self, scope, depth, chance=False):
        """With `chance` it may draw, and then takes the card from `env["drawn"]`. It changes `env` in place."""
        match self.random.randrange(6) if depth > 0 else None:
            case 0:
                test, yes, no = self.condition(scope, 2), *(self.effect(scope, depth - 1, chance) for _ in range(2))
                text = f"if {test.text} then ({yes.text}) else ({no.text})"
                return Code(text, lambda env: (yes if test.run(env) else no).run(env))
            case 1 | 2:
                name, header, inner = self.loop(self.random.choice(("points", "players", "cards")), scope, 1)
                body = self.effect(inner, depth - 1, chance)

                def each(env):
                    outer = env.get(name)
                    for thing in header.run(env):
                        env[name] = thing
                        body.run(env)
                    env[name] = outer

                return Code(f"for {header.text} do ({body.text})", each)
            case 3 | 4:
                one, two = (self.effect(scope, depth - 1, chance) for _ in range(2))
                return Code(f"{one.text}; {two.text}", lambda env: (one.run(env), two.run(env)))
        if chance and self.random.random() < 0.3:
            return Code("card = draw(deck)", _draw)
        return self._assignment(scope)

    def _assignment(self, scope):
        name, (kind, type) = self.random.choice(list(STATE.items()))
        op = self.random.choice(("=", "+=", "+=", "-=")) if type[0] in ("number", "set") else "="
        one_thing = type[0] == "set" and self.random.random() < 0.5
        value = self.value(("one", type[1]) if one_thing else type, scope, 2)
        owner = self.value(("one", kind), scope, 0) if kind else Code("", lambda env: None)

        def assign(env):
            key = name, owner.run(env)
            if key in env:
                given = as_set(value.run(env)) if one_thing else value.run(env)
                add = operator.or_ if type[0] == "set" else operator.add
                env[key] = given if op == "=" else (add if op == "+=" else operator.sub)(env[key], given)

        if kind:
            return Code(f"if {owner.text} then first({owner.text}).{name} {op} {value.text}", assign)
        return Code(f"{name} {op} {value.text}", assign)


def _draw(env):
    env["card", None] = card = next(env["drawn"]) if env["deck", None] else None
    assert card is None or card in env["deck", None]
    env["deck", None] -= {card}
