"""Builds a rule as the studio's page would, by picking words."""

import re

from studio_edits import change_rules

from linework.engine.studio.sentences.builder import SentenceBuilder

EACH = "Score 2 for each thing"
MAY_NOT = "may not be or do something"
SO = "something is so"


def built(game, steps):
    """As the page would have it: a word on offer, a number for the last one, or + and the last such ending."""
    sort, *steps = steps.split(" | ")
    view = (builder := SentenceBuilder(game, sort)).view({})
    for step in steps:
        picks, at, backwards = view["picks"], "", view["stretches"][::-1]
        if step.isdecimal():
            picks |= {next(each.slot for each in backwards if each.role == "number"): step}
        elif step.startswith("+"):
            at = next(each.slot for each in backwards if each.role == "more" and step[1:] in each.text)
        else:
            picks |= {view["at"]: {re.sub("[‹›]", "", each["text"]): each["pick"] for each in view["offered"]}[step]}
        view = builder.view(picks, at)
    return builder.sentence(view["picks"])


def add(draft, steps, title="Ours"):
    sentence = built(draft.whole_game(), steps)
    change_rules(draft, {"do": "sentence", "sort": sentence.sort, "path": [], "picks": sentence.picks, "title": title})
