"""Taking Objectives and other tokens, and rallying Scientists."""

from flareboard.games.zombicide.actions.base import TurnAction
from flareboard.games.zombicide.actions.searching import Find
from flareboard.games.zombicide.components import DORMANT, OBJECTIVES, PROTOTYPES, REMOTES
from flareboard.games.zombicide.mission import (
    CarryObjectives,
    NeedsScientist,
    Reward,
    SpawnSwitch,
    TakenByRally,
    WalkingScientists,
)
from flareboard.games.zombicide.play import ZombicidePlay, is_standing, zone_of
from flareboard.games.zombicide.rules.experience import gain_xp, switch_spawn
from flareboard.games.zombicide.rules.goals import is_landmark
from flareboard.games.zombicide.rules.turn import current_turn, spend_action, why_unaffordable
from flareboard.games.zombicide.state import Taken
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import set_off
from flareboard.table.unnamed import deal

TAKEABLE = ("objective", "prototype", "remote")


def lone_scientists(play: ZombicidePlay, zone: Space | None = None) -> list[Piece]:
    lone = [piece for piece in play.scientists() if piece.owner is None and is_standing(piece)]
    return [piece for piece in lone if zone in (None, piece.at)]


def _objective_zone(play: ZombicidePlay, scientist: Piece) -> Space:
    """Where the Objective lies that comes with a Scientist: it stays behind if they are pulled away."""
    spots = dict(zip(play.choices.get("scientists", []), play.mission.scientists, strict=False))
    start = play.plan.zones_by_name.get(spots.get(scientist.kind, ""))
    if start and (play.tokens("objective", start) or play.has_mold(start)):
        return start
    return zone_of(scientist)  # It has gone from there and not to Mold, so Free hand has moved the two.


def why_untakeable(play: ZombicidePlay, survivor: Piece, token: Piece) -> str | None:
    """What the mission has against it, wherever the Survivor stands."""
    if play.box.tokens[token.kind].role != "objective":
        return None
    if is_landmark(play, token):
        return f"The {play.name_of(token)} marks this Zone and cannot be taken."
    for scientist in lone_scientists(play) if play.mission.rules_of(TakenByRally) else ():
        if _objective_zone(play, scientist) == token.at:
            return f"This Objective comes with {play.name_of(scientist)}: rally them instead."
    guarded = any(play.lies_on(zone_of(token), rule.tiles) for rule in play.mission.rules_of(NeedsScientist))
    if guarded and not play.led_by(survivor):
        return "Only a Survivor who leads a Scientist can take this Objective."
    return None


class Take(TurnAction, frozen=True):
    token: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        token = play.piece(self.token)
        if token.kind not in play.box.tokens or play.box.tokens[token.kind].role not in TAKEABLE:
            return f"The {play.name_of(token)} cannot be taken."
        if token.at != survivor.at:
            return f"The {play.name_of(token)} is not in {play.name_of(survivor)}'s Zone."
        return why_untakeable(play, survivor, token) or why_unaffordable(play)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        take(play, survivor, play.piece(self.token))


def take(play: ZombicidePlay, survivor: Piece, token: Piece) -> None:
    kind = play.box.tokens[token.kind]
    if kind.role == "objective":
        play.then(ClaimObjective(survivor.id, token.id))
        return
    _pick_up(play, survivor, token, kind.name)
    if kind.role == "prototype":
        play.state.prototypes_taken += 1
        _draw_prototype(play, survivor)
    else:
        play.give(survivor, REMOTES, mint(play, REMOTES, kind.card))


def possible_colours(play: ZombicidePlay, token: Piece) -> list[str]:
    """What a face-down Objective may turn out to be, the commonest first."""
    kind, deck = play.box.tokens[token.kind], play.state.decks[OBJECTIVES]
    unseen = deck.undrawn if kind.role == "objective" and not kind.colour else []
    return sorted(sorted(set(unseen)), key=unseen.count, reverse=True)


def stack_objective(play: ZombicidePlay, colour: str) -> None:
    """Have the next face-down Objective that is turned up show this colour."""
    deck = play.state.decks[OBJECTIVES]
    deck.shuffle()
    deck.move(colour, "pool", "top")


class ClaimObjective(Step[ZombicidePlay], frozen=True):
    survivor: str
    token: str

    def run(self, play: ZombicidePlay) -> None:
        survivor, token = play.piece(self.survivor), play.piece(self.token)
        face_up = play.box.tokens[token.kind].colour
        if play.is_tracker and not play.state.decks[OBJECTIVES].top:
            self._ask_colour(play, token)
        drawn = None if face_up else play.draw(OBJECTIVES, f"the Objective in {token.at}", at=token.at)
        colour = drawn or mint(play, OBJECTIVES, face_up or "red")
        play.state.taken.append(Taken(colour, zone_of(token)))
        _pick_up(play, survivor, token, play.box.equipment[colour].name)
        gain_xp(play, survivor, play.mission.objective_xp, "Objective")
        if colour == "red" and play.mission.rules_of(CarryObjectives):
            play.give(survivor, OBJECTIVES, colour)
        else:
            play.discard(OBJECTIVES, colour)
        if doors := [door for door in play.mission.doors if door.colour == colour]:
            zones = [zone for door in doors for zone in play.plan.doorways[door.at].zones]
            play.tell(Event("note", f"{colour.title()} doors can now be opened", spaces=zones))
        self._apply_special_rules(play, survivor, colour)
        set_off(play, "take-objective", survivor, token.at)

    def _ask_colour(self, play: ZombicidePlay, token: Piece) -> None:
        cards = {colour: play.box.equipment[colour] for colour in possible_colours(play, token)}
        if options := [Option(colour, card.name, art=card.art or colour) for colour, card in cards.items()]:
            stack_objective(play, play.choose("objective", f"Which Objective was it in {token.at}?", options))

    def _apply_special_rules(self, play: ZombicidePlay, survivor: Piece, colour: str) -> None:
        for switch in play.mission.rules_of(SpawnSwitch):
            if colour not in switch.objectives:
                continue
            for spawn in play.coloured("spawn", switch.spawn):
                switch_spawn(play, spawn, f"{colour.title()} Objective", active=DORMANT in spawn.conditions)
        rewards = [reward.gives for reward in play.mission.rules_of(Reward) if colour in reward.colours]
        for reward in rewards:
            if reward == "prototype":
                _draw_prototype(play, survivor)
            else:
                play.then(FindScientist(survivor.id))


class FindScientist(Step[ZombicidePlay], frozen=True):
    survivor: str

    def run(self, play: ZombicidePlay) -> None:
        survivor = play.piece(self.survivor)
        available = {kind_id: kind for kind_id, kind in play.box.scientists.items() if play.in_stock(kind_id)}
        options = [Option(i, kind.name, kind.text, kind.art or i) for i, kind in available.items()]
        if options:
            prompt = f"Which Scientist has {play.name_of(survivor)} found?"
            kind_id = play.choose("scientist", prompt, options)
            _lead(play, survivor, play.place(kind_id, survivor.at))


class Rally(TurnAction, frozen=True):
    scientist: str

    def objection(self, play: ZombicidePlay, survivor: Piece) -> str | None:
        if play.mission.rules_of(WalkingScientists):
            return "In this mission the Scientists act on their own and cannot be rallied."
        if play.piece(self.scientist) not in lone_scientists(play, survivor.at):
            return f"Only a lone Scientist in {play.name_of(survivor)}'s Zone can be rallied."
        return why_unaffordable(play)

    def perform(self, play: ZombicidePlay, survivor: Piece) -> None:
        spend_action(play)
        rally(play, survivor, play.piece(self.scientist))


def rally(play: ZombicidePlay, survivor: Piece, scientist: Piece) -> None:
    _lead(play, survivor, scientist)
    tokens = play.tokens("objective", _objective_zone(play, scientist))
    if tokens and play.mission.rules_of(TakenByRally):
        play.then(ClaimObjective(survivor.id, tokens[0].id))


def _lead(play: ZombicidePlay, survivor: Piece, scientist: Piece) -> None:
    scientist.owner = survivor.id
    text = f"{play.name_of(survivor)} rallies {play.name_of(scientist)}"
    play.tell(Event("note", text, play.kind_of(scientist).text, [scientist.id], spaces=[zone_of(scientist)]))


def _pick_up(play: ZombicidePlay, survivor: Piece, token: Piece, name: str) -> None:
    changes.remove(play, [token], f"{play.name_of(survivor)} takes the {name}")
    if play.is_tracker:
        play.events[-1].chore = ""  # It has left the real table already.


def _draw_prototype(play: ZombicidePlay, survivor: Piece) -> None:
    if play.is_tracker:
        if deal(play, survivor, PROTOTYPES):
            play.remind(f"{play.name_of(survivor)} gets a Prototype weapon")
        return
    if play.state.turn:
        current_turn(play).arranging = "free"
    play.then(Find(survivor.id, PROTOTYPES, f"for {play.name_of(survivor)}"))


def mint(play: ZombicidePlay, deck_id: str, card: str) -> str:
    """Add a card to a deck for a token that lay face up on the board, and leave it in play."""
    deck = play.state.decks[deck_id]
    deck.manifest[card] = deck.manifest.get(card, 0) + 1
    deck.put(card, "in_play")
    return card
