"""Everything that changes during a game, as plain data."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from datetime import datetime
from typing import ClassVar, Literal, Self, TypeVar

from msgspec import Struct, field, structs

from flareboard.table.caching_dict import CachingDict, cached
from flareboard.table.checklist_lines import Checklist
from flareboard.table.components import Amendment

T = TypeVar("T")
Space = str  # A space's readable name, such as "F7".
Way = Literal["screen", "box", "tracker"]  # On screen, Beside the box, Tracker.
Pile = Literal["top", "pool", "bottom", "in_play", "discard", "aside"]
PILES: tuple[Pile, ...] = ("top", "pool", "bottom", "in_play", "discard", "aside")


class Held(Struct, omit_defaults=True):
    """A card or token that a piece holds."""

    deck: str
    card: str
    slot: str = ""
    tokens: int = 0  # Whatever lies on the card: ammo, charges, successes.
    turned: bool = False


class Piece(Struct, omit_defaults=True):
    id: str
    kind: str
    at: Space | None = None  # None for a piece that is in the game but not on the board.
    health: int | None = None
    facing: int | None = None
    owner: str | None = None
    conditions: list[str] = []
    counters: dict[str, int] = {}
    cards: list[Held] = []
    unnamed: list[str] = []  # For each real card that it holds and we have not been told of, its deck.
    epoch: ClassVar[object] = object()  # Replaced when any piece's kind is set, to outdate every index.

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if name == "kind":
            Piece.epoch = object()

    def set_condition(self, condition: str, present: bool = True) -> None:
        others = [held for held in self.conditions if held != condition]
        self.conditions = sorted([*others, condition]) if present else others


class Deck(Struct, omit_defaults=True):
    """A known top, an unordered pool and a known bottom: no card has a place until it is seen."""

    manifest: dict[str, int] = {}  # Every card that belongs to this deck, wherever it is now.
    top: list[str] = []
    pool: list[str] = []
    bottom: list[str] = []
    in_play: list[str] = []
    discard: list[str] = []
    aside: list[str] = []
    unnamed: int = 0  # How many of the pool's cards are in somebody's hand, without our knowing which.
    unnamed_discards: int = 0  # How many more of them were discarded unnamed.

    @classmethod
    def of(cls, cards: Iterable[str]) -> Self:
        pool = sorted(cards)
        return cls(manifest=dict(Counter(pool)), pool=pool)

    @property
    def unseen(self) -> int:
        """How many cards are left to draw from the pool."""
        return max(0, len(self.pool) - self.unnamed - self.unnamed_discards)

    @property
    def undrawn(self) -> list[str]:
        return self.top + self.pool + self.bottom

    @property
    def remaining(self) -> int:
        return len(self.top) + self.unseen + len(self.bottom)

    @property
    def discarded(self) -> int:
        return len(self.discard) + self.unnamed_discards

    def pile(self, name: Pile) -> list[str]:
        cards: list[str] = getattr(self, name)
        return cards

    def put(self, card: str, pile: Pile) -> None:
        self.pile(pile).insert(0 if pile == "top" else len(self.pile(pile)), card)
        self.pool.sort()

    def move(self, card: str, source: Pile, target: Pile) -> None:
        self.pile(source).remove(card)
        self.put(card, target)

    def shuffle(self, *, with_discards: bool = False) -> None:
        self.pool = sorted(self.undrawn + (self.discard if with_discards else []))
        self.top, self.bottom = [], []
        if with_discards:
            self.discard, self.unnamed_discards = [], 0

    def substitute(self, card: str, stand_in: str) -> None:
        """Put `card` in the pool in place of one copy of `stand_in`."""
        self.pool.remove(stand_in)
        self.put(card, "pool")
        self.manifest = dict(Counter(self.manifest) - Counter([stand_in]) + Counter([card]))


class Settings(Struct):
    """Switches that the player may flip at any time."""

    real_dice: bool = False
    real_cards: bool = False
    auto_ties: bool = False
    rulings: dict[str, str] = {}
    tracker: bool = False  # No turns, rolls or draws: the player keeps those at the real table.
    settles_minor_ties: bool = False  # A tie is asked only if it changes who is attacked or what is dug.
    skips_idle_steps: bool = False  # A prompt, step or question with nothing to decide passes by itself.

    @property
    def way(self) -> Way:
        return "tracker" if self.tracker else "box" if self.real_dice or self.real_cards else "screen"

    @property
    def asks_late(self) -> bool:
        """Whether what is dealt may stay unknown, since the real thing lies on the player's table."""
        return self.real_cards or self.tracker

    def with_fewer_questions(self) -> Self:
        """As the window starts a game. The defaults keep every stop that a script may count on."""
        return structs.replace(self, settles_minor_ties=True, skips_idle_steps=True)

    def with_way(self, way: Way) -> Self:
        is_real = way != "screen"
        return structs.replace(self, real_dice=is_real, real_cards=is_real, tracker=way == "tracker")


class Outcome(Struct):
    won: bool
    reason: str
    score: int | None = None
    cause: str = ""  # The reason without who and where, if it names them. A playtest counts by this.


class Stage(Struct, frozen=True):
    """The place in a campaign that a game was started for. Progress is worked out from these."""

    campaign: str
    key: str  # The mission's id, with a count if the campaign has had that mission before.
    run: int  # Starting the campaign again begins another.
    started: datetime
    follows: str = ""  # The victory that the team carried its things from, if it did.


class State(Struct, kw_only=True):
    """The table. Each game adds its own fields; Free hand reaches whatever is kept in these."""

    terrain: dict[Space, str] = {}
    pieces: dict[str, Piece] = {}
    decks: dict[str, Deck] = {}
    tracks: dict[str, int] = {}
    round: int = 1
    outcome: Outcome | None = None
    settings: Settings = field(default_factory=Settings)
    amendments: list[Amendment] = []
    lesson: int = 0
    pieces_made: int = 0
    teammates: list[str] = []  # The heroes whom the autopilot plays.
    simulated: bool = False  # A simulation played it this far, so it is no part of the player's record.
    verdict: Outcome | None = None  # How the rules would end a tracked game, which the player was told.
    ticks: dict[int, bool] = {}  # Objectives ticked or unticked by hand, by their place in the list.
    checklist: Checklist = field(default_factory=Checklist)
    marks_done: dict[str, int] = {}  # By the kind of mark.
    trigger_counts: dict[int, int] = {}  # How often each of the mission's triggers has had its moment.
    campaign_stage: Stage | None = None

    def __post_init__(self) -> None:
        self.terrain, self.pieces = CachingDict(self.terrain), CachingDict(self.pieces)

    def index(self, key: Hashable, build: Callable[[], T]) -> T:
        """Cached until a piece comes, goes or changes its kind, so it must depend on nothing else."""
        return cached(self.pieces, (key, Piece.epoch), build)

    def pieces_at(self, space: Space) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.at == space]

    def pieces_of(self, *kinds: str) -> list[Piece]:
        by_kinds = self._pieces_by_kinds()
        if kinds not in by_kinds:
            by_kinds[kinds] = [piece for piece in self.pieces.values() if piece.kind in kinds]
        return list(by_kinds[kinds])

    def add_piece(self, piece: Piece) -> None:
        """Extends the index by kinds, which a write to `pieces` would drop, to be rebuilt at each spawn."""
        by_kinds = {} if piece.id in self.pieces else self._pieces_by_kinds()
        self.pieces[piece.id] = piece
        for kinds, pieces in by_kinds.items():
            if piece.kind in kinds:
                pieces.append(piece)
        self._pieces_by_kinds().update(by_kinds)

    def _pieces_by_kinds(self) -> dict[tuple[str, ...], list[Piece]]:
        return self.index("by kinds", dict)

    def held_cards(self, deck: str) -> Iterator[tuple[Piece, Held]]:
        for piece in self.pieces.values():
            yield from ((piece, held) for held in piece.cards if held.deck == deck)
