"""What compiling ends in: frozen data that can be stored, and all that a back end needs to play a game."""

from dataclasses import dataclass
from typing import Any

from linework.engine.core.bits import NONE
from linework.engine.core.board.model import Board
from linework.engine.core.compiler.ir.layout import Layout
from linework.engine.core.compiler.ir.ops import Function
from linework.engine.core.compiler.ir.traps import Span
from linework.engine.core.compiler.ir.types import Kind, Variable
from linework.engine.core.source.credits import Credits
from linework.engine.errors import Fault


@dataclass(frozen=True)
class Option:
    name: str
    default: bool | int
    about: str
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Requirement:
    """The functions take the player and the move's choices, or for a deal the hand."""

    name: str
    holds: Function
    message: Function
    unsure: Function | None = None
    """Whether the state's viewer cannot tell if it holds. It is None if everybody always can."""


@dataclass(frozen=True)
class Picking:
    """How the last choice of an action is picked in steps. sections/several.py describes them."""

    is_path: bool
    picked: Variable
    """The list of what has been picked so far."""
    closing: Variable
    """The code that will make the move that has been begun, or NONE. All actions share it."""
    goes_on: Function
    """Takes the player and a step's code, and says whether another step could follow that one."""


@dataclass(frozen=True)
class Choice:
    name: str
    kind: Kind
    optional: bool
    stride: int
    secret: bool = False
    """Whether it is made from a secret zone, and so is not named to those who do not see the thing."""
    either_way: bool = False
    """Whether a link may be typed in either direction, and a parallel one without its number."""

    @property
    def values(self) -> range:
        return range(-self.optional, len(self.kind))


@dataclass(frozen=True)
class Placeholder:
    """A part of a notation, worked out from one choice alone."""

    choice: int
    value: Function


@dataclass(frozen=True, eq=False)
class Action:
    """Its moves have the codes from `first_code` up to `first_code + size`."""

    name: str
    about: str
    prompts: tuple[int, ...]
    passing: str
    """Empty, "always" or "when stuck"."""
    available: bool
    choices: tuple[Choice, ...]
    first_code: int
    size: int
    notation: tuple[str | Placeholder, ...]
    requirements: tuple[Requirement, ...]
    refusal: Function
    """Why a pass that waits until the player is stuck is not open."""
    effect: Function
    """Takes the player and the code."""
    picking: Picking | None = None

    def is_step(self, code: int) -> bool:
        """Whether the code only adds a thing to a choice of several."""
        return self.picking is not None and self.decode(code)[-1] != NONE

    def decode(self, code: int) -> tuple[int, ...]:
        rest = code - self.first_code
        return tuple(choice.values[rest // choice.stride % len(choice.values)] for choice in self.choices)

    def encode(self, values: tuple[int, ...]) -> int:
        pairs = zip(self.choices, values, strict=True)
        return self.first_code + sum((value + choice.optional) * choice.stride for choice, value in pairs)


@dataclass(frozen=True)
class Prompt:
    """Each function takes the player. The last three also take an array, and add move codes to it, lowest first."""

    name: str
    text: Function
    moves: Function
    free_passes: Function
    all_passes: Function


@dataclass(frozen=True)
class Site:
    """A place in the rules where chance picks a thing. For a deal, `dealt` is where each player's hand is put."""

    name: str
    kind: Kind
    requirements: tuple[Requirement, ...] = ()
    dealt: Variable | None = None
    in_move: bool = False


@dataclass(frozen=True)
class SumLine:
    """One line of the sum that gives a row's points. Its figure is multiplied by `factor`, or looked up on `track`."""

    part: str
    """Empty if the figure is no part of the row, but a constant or the whole of its `total`."""
    label: str
    sign: str = ""
    """How it joins the lines above it: +, − or ×."""
    opens: str = ""
    closes: str = ""
    """The brackets round it."""
    factor: int = 1
    track: tuple[int, ...] = ()
    fixed: int | None = None
    """The figure, if it is the same in every game."""
    is_worded: bool = False
    """Whether the figure is more than a count of what the label names, so that only the rule's words can tell it."""
    is_aside: bool = False
    """Whether it stays out of the sum, and only other lines' rules use it."""


@dataclass(frozen=True)
class Row:
    """`entries` gives a record of a ScoreRow for each item that the row covers now. Its item and parts are numbers."""

    name: str
    label: str
    parts: tuple[tuple[str, str], ...]
    """Each part's name and label."""
    kind: Kind | None
    available: bool
    entries: Function
    columns: Function
    """The names of all the items that the row may cover, blank if they depend on the game."""
    unsure: Function
    """Whether the items that it covers rest on something that the state's viewer cannot see."""
    figures: Function
    """Takes the player and an array, and adds each entry's item, points and parts to it."""
    title: Function
    """Takes an item, and gives its name."""
    lines: tuple[SumLine, ...] = (SumLine("", ""),)
    """Each entry has a figure for each of them."""


@dataclass(frozen=True)
class Scoring:
    rows: tuple[Row, ...]
    total: Function
    tie_breaks: Function
    rating: Function
    """Nothing, or the rated value and its band's name and text."""
    heuristic: Function | None
    rating_lines: tuple[SumLine, ...]
    """How the rated value comes from the total, if that is a plain sum. The one that is not `fixed` is the total."""


@dataclass(frozen=True)
class Team:
    """Its players have the same total, tie-breaks and heuristic: the sums of their own."""

    name: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Rival:
    """A seat that the rules play. `merits` has, by action, functions of the player and a code: more is better."""

    seat: int
    name: str
    merits: tuple[tuple[Function, ...], ...]


@dataclass(frozen=True)
class Touch:
    """One step of making a move on the board: a choice, or its `part` such as "from", and what the player is told."""

    choice: str
    part: str
    prompt: str


@dataclass(frozen=True)
class DisplaySettings:
    """The parts of `display` that are plain data: how moves are shown and offered, and how sheets are used."""

    words: dict[str, str]
    asks: dict[str, str]
    """By action, what to ask before one of its moves is made."""
    touches: dict[str, tuple[Touch, ...]]
    """By action, what is touched to make one of its moves."""
    shares_board: bool
    tally: str
    """The variant that scores a finished paper sheet, if there is one."""


@dataclass(frozen=True)
class Display:
    """Each function takes the player who is looking."""

    scene: Function
    cards: Function
    faces: dict[str, Function]
    """By kind. Each also takes a thing."""
    forecast: Function | None
    """The effects that make a copy of the state score as if the game had ended."""
    settings: DisplaySettings
    forecast_panels: Function | None = None
    """The panels that are worked out on that copy. In the scene they have no items."""


@dataclass(frozen=True)
class Play:
    """The routines that run a game. runtime/turns.py and runtime/views.py say what each does."""

    set_up: Function
    go_on: Function
    push: Function
    resume: Function
    ask_again: Function
    legal: Function
    passes: Function
    make: Function
    force: Function
    replay: Function
    conceal: Function
    sample: Function
    has_secrets: Function
    awaited: dict[int, Function]
    """By site: the things that may come up and, for a deal, the size of a hand and who gets one."""
    pending: Variable
    """Each player's moves in a simultaneous turn."""
    loops: tuple[Span | None, ...]
    """The loop around each step of the flow."""


@dataclass(frozen=True, eq=False)
class Program:
    name: str
    about: str
    credits: str
    all_credits: Credits
    """Those of every file and pack, where `credits` has only what the merged rules say."""
    language: str
    translations: tuple[str, ...]
    """The languages into which any of its files is translated."""
    players: int
    player_counts: range
    options: dict[str, bool | int]
    declared_options: dict[str, Option]
    labels: dict[str, str]
    board: Board
    kinds: dict[str, Kind]
    pieces: tuple[str, ...]
    """The kinds that are listed under `pieces`, but for those that are made for each player."""
    layout: Layout
    variables: tuple[Variable, ...]
    """Those that the definition declares."""
    prompts: tuple[Prompt, ...]
    actions: tuple[Action, ...]
    sites: tuple[Site, ...]
    play: Play
    scoring: Scoring
    teams: tuple[Team, ...]
    """Empty if everyone plays alone."""
    rivals: tuple[Rival, ...]
    display: Display
    map_warnings: Function
    reveals: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]
    """The path of each rule that shows something secret, with the names of the secrets."""
    warnings: tuple[Fault, ...]
    files: dict[str, Any]
    """The definition, as `Definition.to_data` gives it."""
