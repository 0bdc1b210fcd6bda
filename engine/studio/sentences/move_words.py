"""The sentences about a game's moves: restrictions, events and powers."""

from linework.engine.core.compiler.outline import Rule, lineage
from linework.engine.core.game.game import Game
from linework.engine.core.game.probing import LooseFormulas
from linework.engine.rulebook.glossary import Glossary, bare, capitalised
from linework.engine.studio.sentences.words import Entries


def add_moves(section: Entries, game: Game, glossary: Glossary, listed: Entries) -> None:
    """For the moves that the game lists, or else for each that is not `like` another."""
    actions = game.outline["actions"]
    for name, entry in (listed or {each.name: {} for each in actions if not each["like"]}).items():
        if actions[name]:
            _add_move(section, game, glossary, actions[name], entry)


def _add_move(section: Entries, game: Game, glossary: Glossary, action: Rule, entry: Entries) -> None:
    move, rules, title = action.name, section["rules"], glossary.title(action.name)
    deed, kinds = entry.get("words", f"make the move “{title}”"), LooseFormulas(game, move).choices
    usual = {name: bare(glossary.phrase(name)["words"].text) or glossary.word(name) for name in kinds}
    subjects = entry.get("choices", {name: f"the {noun} of the move “{title}”" for name, noun in usual.items()})
    subjects = {name: words for name, words in subjects.items() if name in kinds}

    def restriction(rule: str) -> Entries:
        require = {"NAME": {"says": "SAYS", "rule": rule, "else": "SAYS"}}
        return {"before": move, "writes": {"actions": {move: {"require": require}}}}

    def event(do: str = "EFFECT()", **when: str) -> Entries:
        trigger = {"says": "SAYS", "after": move, **when, "do": do}
        return {"after": move, "writes": {"triggers": {"NAME": trigger}}}

    for name, words in subjects.items():
        rules["restriction"][f"{capitalised(words)} {{BAN of {kinds[name]}}}"] = restriction(f"BAN({name})")
        fact = {"formula": f"IS({name})", "before": move, "only": "moves"}
        section["lists"][f"FACT {move}"][f"the {usual[name]} {{IS of {kinds[name]}}}"] = fact
    rules["restriction"][f"You may not {deed} while {{FACT}}"] = restriction("not FACT")
    rules["restriction"][f"You may {deed} only if {{FACT}}"] = restriction("FACT")
    rules["event"][f"After you {deed}, {{EFFECT}}"] = event()
    for name in list(subjects)[: "words" in entry]:
        rules["event"][f"After you {deed} that {{IS of {kinds[name]}}}, {{EFFECT}}"] = event(when=f"IS({name})")
    rules["event"][f"After you {deed}, if {{FACT}}, {{EFFECT}}"] = event(when="FACT")
    for words, owner, done in (
        (f"The first time that you {deed} and then {{FACT}}", "players", "player.NAME_done"),
        (f"If you are the first player to {deed} so that {{FACT}}", "game", "NAME_done"),
    ):
        once = event(when=f"not {done} and FACT", do=f"{done} = true; EFFECT()")
        once["writes"]["state"] = {owner: {"NAME_done": False}}
        rules["event"][f"{words}, {{EFFECT}}"] = once
    _add_powers(section, glossary, action, deed, entry)


def _add_powers(section: Entries, glossary: Glossary, action: Rule, deed: str, entry: Entries) -> None:
    usual = {each.name: f"ignore the rule “{glossary.word(each.name)}”" for each in action["require"]}
    freedoms = {name: words for name, words in entry.get("may", usual).items() if name in usual}
    for name, words in freedoms.items():
        lifted = {"before": action.name, "writes": {"actions": {"NAME": {"require": {name: "remove"}}}}}
        section["lists"][f"FREEDOM {action.name}"][words] = lifted
    family = lineage(action.outline.rules, action.path)
    choices = dict.fromkeys(f"{{{choice.name}}}" for each in reversed(family) for choice in each["choose"])
    typed = next((each["notation"].text for each in family if each["notation"]), " ".join(choices))

    def power(state: Entries, **more: Entries) -> Entries:
        like = {"like": action.name, "about": "SAYS", "notation": f"NAME {typed}".strip(), **more}
        writes = {"actions": {"NAME": like}, "state": {"players": state}, "labels": {"NAME": "TITLE"}}
        return {"before": action.name, "writes": writes}

    left = {"says": "You may do this only N [times|time] in a game.", "rule": "player.NAME_uses < N"}
    section["rules"]["power"] |= {
        f"Up to {{N}} time(s) in a game, you may {deed} and {{FREEDOM}}": power(
            {"NAME_uses": 0},
            require={"NAME_left": left | {"else": "You have used up “TITLE”."}},
            effect={"NAME_used": "player.NAME_uses += 1"},
        ),
        f"As often as you like, you may {deed} and {{FREEDOM}}": power({}),
    }
    paying = power({"NAME_points": 0}, effect={"NAME_paid": "player.NAME_points -= N"})
    paying["writes"]["scoring"] = {"NAME": {"says": "SAYS", "total": "player.NAME_points"}}
    section["rules"]["power"][f"By losing {{N=2}} point(s), you may {deed} and {{FREEDOM}}"] = paying
