"""Variants that are each past one of the language's limits, with a part of the message that refuses them."""

HEAD = "format: 1\nextends: london\n"


def _row(formula, helpers=()):
    defined = "".join(f"  new {helper}\n" for helper in helpers)
    return HEAD + (f"define:\n{defined}" if defined else "") + f"scoring:\n  new bonus: {formula}\n"


def _loop(effect, state="total: 2"):
    return (
        HEAD
        + f"state:\n  game:\n    new {state}\nflow:\n  new spin before rounds:\n    while: true\n    do: {effect}\n"
    )


def _nested(count, kind, body):
    return "sum(" * count + body + "".join(f" for x{level} in {kind})" for level in range(count))


def _entries(count, entry):
    return "".join(entry.format(n=n, next=n + 1) + "\n" for n in range(count))


RUNAWAYS = {
    "long formula": (_row("1 + " * 5000 + "1"), "10,000 characters"),
    "deep formula": (_row("-" * 5000 + "turn"), "too deeply nested"),
    "deep brackets": (_row("(turn + " * 1000 + "1" + ")" * 1000), "too deeply nested"),
    "deep effect": (_loop("if switched then " * 500 + "total = 1"), "too deeply nested"),
    "doubling helpers": (
        _row("h40", ["h0: turn", *(f"h{n + 1}: h{n} + h{n}" for n in range(40))]),
        "too large",
    ),
    "doubling constants": (_row("h40", ["h0: 0", *(f"h{n + 1}: h{n} + h{n}" for n in range(40))]), "too large"),
    "long chain of helpers": (
        _row("h500", ["h0: turn", *(f"h{n + 1}: h{n}" for n in range(500))]),
        "too deeply nested",
    ),
    "squaring": (_row("sq(" * 40 + "turn + 9" + ")" * 40, ["sq(n): n * n"]), "beyond the limit"),
    "growing number": (_loop("total = total * 1000"), "beyond the limit"),
    "nested loops": (_row(_nested(6, "links", "turn + " + " + ".join(f"x{n}.number" for n in range(6)))), "steps"),
    "nested fixed loops": (_row(_nested(5, "points", " + ".join(f"x{n}.number" for n in range(5)))), "steps"),
    "nested small loops": (_row(_nested(18, "pencils", " + ".join(f"x{n}.power.number" for n in range(18)))), "steps"),
    "too many loops": (_row(_nested(30, "goals", " + ".join(f"x{n}.number * turn" for n in range(30)))), "loops"),
    "nested searches": (
        _row("sum(sum(sum(distance(a + c, b, links - c.links) for a in points) for b in points) for c in points)"),
        "steps",
    ),
    "endless flow": (_loop("total = 1"), "without asking"),
    "endless heavy flow": (_loop("total = sum(count(l.crossing & players.drawn) for l in links)"), "steps"),
    "endless growing text": (
        _loop("note = texts.twice", "note: texts.used") + 'texts:\n  new twice: "{note}{note}"\n',
        "without asking",
    ),
    "many pieces": (HEAD + "pieces:\n  new pairs:\n    pair: {per: {a: links, b: links}}\n", "at most 2,000"),
    "many moves": (
        HEAD + "actions:\n  new many:\n    at: order\n    choose: {a: links, b: links, c: links, d: links}\n",
        "steps",
    ),
    "many choices": (
        HEAD + "actions:\n  new many:\n    at: order\n    choose:\n" + _entries(900, "      c{n}: players"),
        "at most 8",
    ),
    "many actions": (
        HEAD + "actions:\n  new a0: {at: order}\n" + _entries(3000, "  new a{next}: {{like: a{n}}}"),
        "at most 500",
    ),
    "long chain of actions": (
        HEAD
        + "actions:\n"
        + _entries(200, "  new a{n}: {{at: order, when: 'can(player, a{next})'}}")
        + "  new a200: {at: order}\n",
        "deeply nested",
    ),
    "long chain of rows": (
        HEAD + "scoring:\n" + _entries(200, "  new r{n}: score(player, r{next})") + "  new r200: 1\n",
        "too large",
    ),
    "many parts": (
        HEAD + "scoring:\n  new long:\n    p0: turn\n" + _entries(900, "    p{next}: p{n} + 1"),
        "at most 100",
    ),
    "many bands": (
        HEAD + "result:\n  rating:\n    bands:\n" + _entries(900, "      new b{n}: {{from: {n}, text: Good.}}"),
        "at most 100",
    ),
    "multiplying parts": (
        HEAD + "scoring:\n  new long:\n    p0: turn + 1\n" + _entries(50, "    p{next}: p{n}" + " * 999999999" * 12),
        "beyond the limit",
    ),
    "large state": (HEAD + "state:\n  new links:\n" + _entries(4000, "    v{n}: 0"), "values"),
    "long fixed searches": (
        HEAD + "scoring:\n" + _entries(200, "  new r{n}: max(" + ", ".join(["networks(links)"] * 63) + ", {n})"),
        "too much",
    ),
    "endless long flow": (
        _loop("|\n" + "      total = sum(p.x * total % 7 for p in points - players.line.ends)\n" * 150),
        "steps",
    ),
    "slow deal": (
        HEAD + "state:\n  players: {new goals: set of points}\nflow:\n  new goals before rounds:\n"
        "    deal: points\n    into: goals\n    size: 1\n    require:\n      never:\n        else: No.\n        rule: "
        + _nested(2, "links", "count((x0.points | x1.points) & hand)")
        + " < 0\n",
        "No deal",
    ),
    "endless talk": (_loop("for a in links do for b in links do show_scores()"), "steps"),
    "many offers": (
        HEAD + "triggers:\n  new again:\n    after: [pencil, keep_order]\n"
        "    do: for a in links do for b in links do offer(order)\n",
        "1,000 offers",
    ),
    "deep effect with a deep formula": (
        _loop("for p in goals do " * 19 + "if switched then " * 79 + "total = " + "abs(" * 97 + "turn" + ")" * 97),
        "deeply nested",
    ),
}
