"""Games with randomly written rules, and their plain meaning."""

import json
from random import Random

from naive import BLANK, KINDS, STATE, Writer

import linework

BOARD = {"name": "Small", "symbols": {"circle": "o", "cross": "x"}, "grid": "o x o\nx . o\n"}
LINKED = [("A1", "B1"), ("A1", "A2"), ("B1", "C1"), ("B1", "A2"), ("B1", "C2"), ("C1", "C2"), ("A2", "C2")]
CARDS = [f"card{number}" for number in range(16)]
PLAYERS = ["player1", "player2"]
PLAYER = {"player": ("one", "players")}


def writer_for(random):
    points = ["A1", "B1", "C1", "A2", "C2"]
    board = {"format": 1, "name": "Random", "players": {"min": 2, "max": 2}, "map": BOARD}
    links = [f"{a}-{b}" for pair in LINKED for a, b in (pair, pair[::-1])]
    facts = {
        "from": ("links", ("one", "points"), lambda env, link: link[:2]),
        "to": ("links", ("one", "points"), lambda env, link: link[3:]),
        "reverse": ("links", ("one", "links"), lambda env, link: f"{link[3:]}-{link[:2]}"),
        "points": ("links", ("set", "points"), lambda env, link: frozenset(link.split("-"))),
        "diagonal": ("links", ("truth", None), lambda env, link: link[0] != link[3] and link[1] != link[4]),
        "links": ("points", ("set", "links"), lambda env, point: frozenset(k for k in links if k[:2] == point)),
        "number": ("points", ("number", None), lambda env, point: points.index(point) + 1),
        "home": ("cards", ("one", "points"), lambda env, card: [*points, None][CARDS.index(card) % 6]),
        "worth": ("cards", ("number", None), lambda env, card: env["turn", None] if card == "card1" else 2),
    }
    homes = {card: facts["home"][2]({}, card) for card in CARDS}
    pieces = {"each": {"home": "one of points", "worth": 2}} | {c: {"home": h} if h else {} for c, h in homes.items()}
    pieces["card1"]["worth"] = "turn"
    names = {"points": points, "links": links, "players": PLAYERS, "cards": CARDS}
    return Writer(random, names, facts), board | {"pieces": {"cards": pieces}}


class RandomGame:
    """Two rounds. In each, for some things in turn, the flow does something and then each player moves."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.writer, self.rules = writer, rules = writer_for(random)
        rules["define"] = {f"h{number}(x, y)": writer.define(f"h{number}") for number in range(4)}
        self.env, rules["state"] = {}, {}
        for name, (kind, (form, of)) in STATE.items():
            some = [thing for thing in writer.names[of] if random.random() < 0.7] if form == "set" else []
            first = " | ".join([f"({form} of {of})", *(f"'{thing}'" for thing in some)]) if of else BLANK[form]
            rules["state"].setdefault(kind or "game", {})[name] = first
            owners = writer.names[kind] if kind else [None]
            self.env |= {(name, owner): frozenset(some) or BLANK[form] for owner in owners}
        self.item, self.header, inner = writer.loop("players", {}, -1)
        self.set_up, self.between = writer.effect({}, 3, chance=True), writer.effect(inner, 3, chance=True)
        inside = {"act": {"do": self.between.text}, "ask": {"for": "p in players", "ask": "p", "to": "turn"}}
        rules["flow"] = {
            "set_up": {"do": self.set_up.text},
            "rounds": {"for": "round in players", "steps": {"things": {"for": self.header.text, "steps": inside}}},
        }
        rules |= {"prompts": {"turn": "Go."}, "scoring": {"coins": "player.coins"}, "actions": self._actions()}

    def _actions(self):
        writer, scope, self.choices, choose = self.writer, dict(PLAYER), [], {}
        for name in ("u", "v")[: self.random.randint(1, 2)]:
            kind, optional = self.random.choice(KINDS), self.random.random() < 0.3
            source = writer.value(("set", kind), scope, 0)
            self.choices.append((name, source, optional))
            choose[name], scope[name] = {"from": source.text, "optional": optional}, ("one", kind)
        self.requirements = [writer.condition(scope, 2) for _ in range(self.random.randint(1, 2))]
        self.effect = writer.effect(scope, 2)
        require = {f"r{n}": {"rule": rule.text, "else": "No."} for n, rule in enumerate(self.requirements)}
        notation = " / ".join(["go", *(f"{{{name}}}" for name in choose)])
        go = {"at": "turn", "choose": choose, "require": require, "effect": self.effect.text, "notation": notation}
        return {"go": go, "rest": {"at": "turn", "pass": "always"}}

    def moves(self, player):
        found = {"go": {"player": player}}
        for name, source, optional in self.choices:
            found = {
                f"{text} / {thing or ''}".strip(): chosen | {name: thing}
                for text, chosen in found.items()
                for thing in [*source.run(self.env | chosen), *[None] * optional]
            }
        return {
            text: chosen
            for text, chosen in found.items()
            if all(rule.run(self.env | chosen) for rule in self.requirements)
        }

    def turns(self):
        """Runs the flow, and stops for each player's move."""
        self.set_up.run(self.env)
        for _ in PLAYERS:
            for thing in self.header.run(self.env):
                self.env[self.item] = thing
                self.between.run(self.env)
                yield from PLAYERS


def plainly(value):
    return frozenset(value) if isinstance(value, list) else value


def compare(game, path):
    path.write_text(json.dumps(game.rules), encoding="utf-8")
    state, random, env = linework.load(path).start(0, manual=True), game.random, game.env

    def drawn():
        while True:
            card = random.choice(sorted(env["deck", None]))
            assert frozenset(state.chance.options) == env["deck", None]
            state.supply(card)
            yield card

    env["drawn"] = drawn()
    for player in game.turns():
        moves = game.moves(player)
        assert state.to_act == (PLAYERS.index(player),)
        assert {move.text for move in state.legal_moves()} == {*moves, "rest"}
        assert state.evaluate("can(player, go)") == bool(moves)
        for name, (kind, _) in STATE.items():
            owner = kind and random.choice(game.writer.names[kind])
            assert plainly(state.evaluate(f"{owner}.{name}" if owner else name)) == env[name, owner], name
        formulas = [game.writer.value(game.writer.any_type(), PLAYER, 3) for _ in range(3)]
        for formula in (*formulas, *(game.writer.filter(PLAYER) for _ in range(5))):
            assert plainly(state.evaluate(formula.text)) == formula.run(env | {"player": player}), formula.text
        text = random.choice(sorted(moves) or ["rest"])
        if moves:
            env |= moves[text]
            game.effect.run(env)
        state.play(text)
    assert state.is_over
