"""A choice that a variant adds to an action is typed last, in that action and in all that are `like` it."""

import re
from collections.abc import Collection
from dataclasses import replace

from linework.engine.core.errors import Source
from linework.engine.core.source.merge import liked_actions
from linework.engine.core.source.nodes import Mapping, Scalar, is_removal


def with_added_choices_in_notations(rules: Mapping, game_files: Collection[Source]) -> Mapping:
    actions = rules.mapping("actions")
    changed = {}
    for name in actions.entries:
        family = [actions.mapping(each) for each in (name, *liked_actions(rules, name))]
        notation = next(filter(None, (action.scalar("notation") for action in family)), None)
        if notation is None:
            continue
        choices = {
            choice: None if is_removal(node) else group.key_place(choice).source
            for group in (action.mapping("choose") for action in reversed(family))
            for choice, node in group.entries.items()
        }
        text = notation.text + "".join(
            f" {{{choice}}}"
            for choice, source in choices.items()
            if source not in (None, notation.place.source, *game_files)
            and not re.search(rf"\{{[^{{}}]*\b{re.escape(choice)}\b", notation.text)
        )
        if text != notation.text:
            entries = family[0].entries | {"notation": Scalar(text, text, notation.place)}
            changed[name] = replace(family[0], entries=entries)
    if not changed:
        return rules
    return replace(rules, entries=rules.entries | {"actions": replace(actions, entries=actions.entries | changed)})
