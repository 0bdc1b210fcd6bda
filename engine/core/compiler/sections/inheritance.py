"""An action that is `like` another: its entries, with all that it inherits."""

from linework.engine.core.compiler.sections.reading import known, spelled_out, whole
from linework.engine.core.errors import did_you_mean, fail
from linework.engine.core.source.nodes import Mapping, Node, is_removal

_MERGED_BY_ENTRY = ("choose", "let", "require", "effect")


def lineage(actions: Mapping, name: str) -> list[str]:
    """The action, the one that it is like, and so on."""
    names = {name: None}
    while like := actions.mapping(name).scalar("like"):
        if like.text in names:
            raise whole(like).error(f"'{like.text}' ends up being like itself.", "Remove one 'like'.")
        name = known(like, actions.entries, "action")
        names[name] = None
    return list(names)


def written_out(actions: Mapping, name: str) -> Mapping:
    """Its own requirements are asked first, and its own effects come last."""
    entries: dict[str, Node] = {}
    for ancestor in reversed(lineage(actions, name)):
        for key, node in actions.mapping(ancestor).entries.items():
            if key in _MERGED_BY_ENTRY:
                node = _overlaid(entries.get(key), spelled_out(node, "main"), new_first=key == "require")
            entries[key] = node
    return Mapping(entries, actions.key_place(name))


def _overlaid(inherited: Node | None, own: Mapping, *, new_first: bool) -> Mapping:
    base = inherited.entries if isinstance(inherited, Mapping) else {}
    entries = ({key: node for key, node in own.entries.items() if key not in base} if new_first else {}) | base
    for key, node in own.entries.items():
        before = base.get(key)
        if is_removal(node):
            if before is None:
                raise fail(f"There is no '{key}' to remove.", own.key_place(key), did_you_mean(key, base))
            del entries[key]
        elif isinstance(before, Mapping):
            main_key = "rule" if new_first else "from"
            entries[key] = Mapping(before.entries | spelled_out(node, main_key).entries, node.place)
        else:
            entries[key] = node
    return Mapping(entries, own.place, own.key_places)
