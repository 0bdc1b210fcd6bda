"""A board's sets as sets of names, which tests can compare by eye."""

from linework.engine.core.bits import members


def point_names(board, points):
    return {board.points[number].name for number in members(points)}


def link_name(board, number):
    """The same for both directions."""
    link = board.links[number]
    return "-".join(sorted(board.points[end].name for end in (link.start, link.end)))


def link_names(board, links=None):
    return {link_name(board, number) for number in (range(len(board.links)) if links is None else members(links))}


def undirected(text):
    return {"-".join(sorted(link.split("-"))) for link in text.split()}


def crossing(board, name):
    [wanted] = undirected(name)
    return link_names(board, next(c for n, c in enumerate(board.crossings) if link_name(board, n) == wanted))


def cell_names(board, cells):
    return {board.cells[number].name for number in members(cells)}


def region_names(board, family):
    return {name: point_names(board, points) for name, points in board.regions[family].items()}


def reachable(board):
    """How many points can be reached from the first."""
    neighbours = {}
    for link in board.links:
        neighbours.setdefault(link.start, []).append(link.end)
    seen, waiting = {0}, [0]
    while waiting:
        fresh = set(neighbours.get(waiting.pop(), ())) - seen
        seen |= fresh
        waiting += fresh
    return len(seen)
