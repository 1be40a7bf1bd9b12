"""The questions that every XCOM rule asks of the table, and its smallest changes."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from flareboard.games.xcom.components import Level, MissionCard, Unit, Upgrade, XcomBox
from flareboard.games.xcom.mission import InvasionPlan
from flareboard.games.xcom.state import News, XcomState
from flareboard.games.xcom.terms import (
    ASSETS,
    BASE_DAMAGE,
    CREDITS,
    CRISES,
    ELITE,
    ENEMIES,
    EXALT,
    EXALT_MARKER,
    EXHAUSTED,
    MELD,
    MISSIONS,
    ROLES,
    TECHS,
    UFO,
    UnitType,
)
from flareboard.games.xcom.world import (
    CONTINENTS,
    FINAL_MISSION,
    MISSION,
    POOL,
    RESERVE,
    SKIES,
    SPACES_BY_ID,
    TASK_SPACES,
    id_of,
    spaces_manned_by,
    spaces_opened_by,
)
from flareboard.table.events import Event
from flareboard.table.play import Play
from flareboard.table.questions import space_options
from flareboard.table.state import Held, Piece, Space
from flareboard.table.unnamed import UNNAMED, backs, deal, hand_on
from flareboard.table.wording import from_to

PanicZone = Literal["yellow", "red", "fallen"]

FALLEN_CONTINENTS_TO_LOSE = 2
POINTS_FOR_A_WIN = 100
POINTS_PER_RED_CONTINENT = 2
POINTS_PER_BASE_DAMAGE = 2
POINTS_PER_FALLEN_CONTINENT = 5
_UNNAMED_NAMES = {TECHS: "Your tech", CRISES: "Your crisis", MISSIONS: "Your mission", ENEMIES: "An enemy"}


class Owned(NamedTuple):
    """An asset or a researched tech, in front of its role."""

    holder: Piece
    held: Held
    card: Upgrade


class XcomPlay(Play[XcomState, XcomBox, InvasionPlan]):
    # The set-up

    @property
    def opened_spaces(self) -> tuple[Space, ...]:
        """Those to which the current prompt lets units go."""
        return spaces_opened_by(self.state.prompt.kind) if self.state.prompt else ()

    @property
    def follows_app(self) -> bool:
        return self.choices["director"] == ["official-app"]

    @property
    def level(self) -> Level:
        """Only our own director has one."""
        return self.box.levels[self.choices["level"][0]]

    @property
    def skips_idle_steps(self) -> bool:
        """Never with real cards or the official app, where each stop is a moment to tend the real table."""
        settings = self.state.settings
        return settings.skips_idle_steps and not (settings.asks_late or self.follows_app)

    @property
    def always_used(self) -> Sequence[str]:
        return self.state.always_used if self.skips_idle_steps else ()

    def add_news(self, art: str, text: str, spaces: Sequence[Space] = ()) -> None:
        if self.skips_idle_steps:
            self.state.news.append(News(art, text, list(spaces)))

    # Units and markers

    def unit(self, piece: Piece) -> Unit:
        return self.box.units[piece.kind]

    def units(self, *spaces: Space | None, of: UnitType | None = None) -> list[Piece]:
        """The units on these spaces, where None is on a card, or else all in the game."""
        kinds = self.box.units
        return [
            piece
            for piece in self.state.pieces.values()
            if piece.kind in kinds and (not spaces or piece.at in spaces)
            if of is None or kinds[piece.kind].type == of
        ]

    def ready_units(self, space: Space, of: UnitType | None = None) -> list[Piece]:
        return [unit for unit in self.units(space, of=of) if EXHAUSTED not in unit.conditions]

    def distinct(self, units: Sequence[Piece]) -> list[Piece]:
        """One of each set of units that no rule could tell apart."""
        firsts: dict[tuple[str | None, ...], Piece] = {}
        for unit in units:
            firsts.setdefault((unit.kind, unit.at, *unit.conditions), unit)
        return list(firsts.values())

    def name_of(self, piece: Piece) -> str:
        name = super().name_of(piece)
        return f"Elite {name}" if ELITE in piece.conditions else name

    def markers(self, kind: str, space: Space) -> list[Piece]:
        return [piece for piece in self.state.pieces.values() if piece.at == space and piece.kind == kind]

    def ufos(self, space: Space) -> list[Piece]:
        return self.markers(UFO, space)

    def exalt_markers(self, space: Space) -> list[Piece]:
        return self.markers(EXALT_MARKER, space)

    def move(self, piece: Piece, to: Space, text: str, why: str = "", *, chosen: bool = False) -> None:
        start, piece.at, piece.owner = piece.at, to, None
        chore = from_to(self.name_of(piece), start or "its card", to)
        path = [start, to] if start else []
        self.tell(
            Event("move", text, why, pieces=[piece.id], path=path, spaces=[to], chore=chore, chosen=chosen)
        )

    def pick_space(
        self, topic: str, prompt: str, spaces: Sequence[Space], *, tie: bool = False, takes_all: bool = False
    ) -> Space:
        if tie:
            return self.settle_tie(topic, prompt, space_options(spaces))
        return self.choose(topic, prompt, space_options(spaces), takes_all=takes_all)

    # Cards

    def holder(self, place: str) -> Piece:
        """The piece that holds the cards of a role, a task space or another place for cards."""
        return self.state.pieces[id_of(place)]

    def cards_on(self, place: str, deck: str) -> list[Held]:
        return [held for held in self.holder(place).cards if held.deck == deck]

    def all_cards_on(self, place: str, deck: str) -> list[Held]:
        """With the real cards that are still unnamed, last."""
        return [*self.cards_on(place, deck), *backs(self.holder(place), deck)]

    def deal_to(self, place: str, deck: str, why: str = "") -> Held | None:
        """As `draw_to`, but a real card stays unnamed."""
        return deal(self, self.holder(place), deck, why)

    def draw_to(self, place: str, deck: str, why: str = "") -> Held | None:
        card = self.draw(deck, why)
        return None if card is None else self.give(self.holder(place), deck, card)

    def pass_card(self, held: Held, source: str, target: str) -> Held:
        """Hand a card on, without whatever lay on it."""
        if held.card == UNNAMED:
            hand_on(self.holder(source), self.holder(target), held.deck)
            return held
        self.give_up(self.holder(source), held, "in_play")
        return self.give(self.holder(target), held.deck, held.card)

    def discard_from(self, place: str, held: Held) -> None:
        if held.card == UNNAMED:
            self.discard_unnamed(self.holder(place), held.deck)
        else:
            self.give_up(self.holder(place), held)

    def discard_all(self, place: str, deck: str) -> None:
        for held in self.all_cards_on(place, deck):
            self.discard_from(place, held)

    def card_name(self, held: Held) -> str:
        return _UNNAMED_NAMES[held.deck] if held.card == UNNAMED else self.box.card(held.deck, held.card).name

    def space_shown_on(self, deck_id: str, card: str) -> Space | None:
        return SPACES_BY_ID[self.box.exalt_markers[card].space] if deck_id == EXALT else None

    def upgrades(self) -> Iterator[Owned]:
        for role in ROLES:
            holder = self.holder(role)
            for held in holder.cards:
                if held.deck == ASSETS:
                    yield Owned(holder, held, self.box.assets[held.card])
                elif held.deck == TECHS:
                    yield Owned(holder, held, self.box.techs[held.card])

    @property
    def mission_card(self) -> MissionCard | None:
        cards = self.cards_on(MISSION, MISSIONS)
        return self.box.missions[cards[0].card] if cards else None

    # Tracks, money and panic

    def shift(self, track: str, by: int, why: str = "") -> None:
        """Move a track as far as it goes."""
        kind, before = self.box.tracks[track], self.state.tracks[track]
        after = max(kind.low, before + by if kind.high is None else min(kind.high, before + by))
        if after != before:
            self.state.tracks[track] = after
            text = f"{kind.name} {before} → {after}"
            self.tell(
                Event("track", text, why, amount=after - before, chore=f"{kind.name}: {after}", about=track)
            )

    @property
    def cost(self) -> int:
        """What the audit will charge: a credit for each unit on the board."""
        return len(self.units(*TASK_SPACES))

    @property
    def spare_credits(self) -> int:
        return self.state.tracks[CREDITS] - self.cost

    def panic_zone(self, continent: Space) -> PanicZone:
        panic, track = self.state.panic[continent], self.box.panic
        return "fallen" if panic >= track.spaces else "red" if panic >= track.first_red else "yellow"

    def continents(self, *zones: PanicZone) -> list[Space]:
        return [continent for continent in CONTINENTS if self.panic_zone(continent) in zones]

    @property
    def standing_continents(self) -> list[Space]:
        return self.continents("yellow", "red")

    # The end

    def score(self, *, won: bool) -> int:
        out_of_action = self.units(POOL, of="soldier") + self.units(POOL, of="interceptor")
        return (
            (POINTS_FOR_A_WIN if won else 0)
            - len(self.state.pieces_of(UFO))
            - len(out_of_action)
            - POINTS_PER_RED_CONTINENT * len(self.continents("red"))
            - POINTS_PER_BASE_DAMAGE * self.state.tracks[BASE_DAMAGE]
            - POINTS_PER_FALLEN_CONTINENT * len(self.continents("fallen"))
        )

    def check_for_defeat(self) -> None:
        fallen, last_space = self.continents("fallen"), self.box.tracks[BASE_DAMAGE].high
        if len(fallen) >= FALLEN_CONTINENTS_TO_LOSE:
            reason = f"{' and '.join(fallen)} have fallen into panic."
            cause = "Too many continents have fallen into panic."
            self.end(won=False, reason=reason, score=self.score(won=False), cause=cause)
        elif last_space is not None and self.state.tracks[BASE_DAMAGE] >= last_space:
            self.end(won=False, reason="The XCOM base is destroyed.", score=self.score(won=False))

    # Free hand

    def tidy_after_free_hand(self) -> None:
        for unit in self.units():
            if unit.at is not None:
                unit.owner = None
        for marker in self.state.pieces_of(EXALT_MARKER):
            self._take_from_supply(marker)
        self.check_for_defeat()

    def _take_from_supply(self, marker: Piece) -> None:
        """A marker placed by hand is one of the supply's for that space, if it still has one."""
        kinds, space = self.box.exalt_markers, id_of(marker.at or "")
        matching = [card for card in self.state.decks[EXALT].pool if kinds[card].space == space]
        if matching and not marker.cards:
            self.give(marker, EXALT, matching[0], source="pool")

    def placement_refusal(self, kind: str, space: Space, moving: Piece | None = None) -> str | None:
        name = self.box.piece_kinds[kind].name
        if kind in self.box.card_holders:
            return f"{name} is a place for cards, and stays where it is."
        return None if space in self._spaces_for(kind) else f"No {name} can be on {space}."

    def terrain_refusal(self, space: Space, terrain: str) -> str | None:
        return "The spaces of the world board are fixed."

    def _spaces_for(self, kind: str) -> Sequence[Space]:
        if kind in self.box.units:
            return (RESERVE, POOL, *spaces_manned_by(self.box.units[kind].type))
        if kind == EXALT_MARKER:
            return [space for space in TASK_SPACES if space != FINAL_MISSION]
        return {UFO: SKIES, MELD: (MISSION,)}.get(kind, TASK_SPACES)
