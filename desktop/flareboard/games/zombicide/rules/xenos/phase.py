"""The Xenos' Phase and the End Phase, in order."""

from math import atan2, tau

from flareboard.games.zombicide.components import (
    ACTIVATED,
    NOISE,
    SPAWNING,
    SURGE,
    XENO_DECK,
    Breed,
    Emerge,
    ExtraActivation,
)
from flareboard.games.zombicide.mission import WalkingScientists
from flareboard.games.zombicide.play import ZombicidePlay, is_standing, zone_of
from flareboard.games.zombicide.rules.damage import renew_toughness, restore_armor
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.games.zombicide.rules.turn import begin_next_turn, begin_turn
from flareboard.games.zombicide.rules.upkeep import Settle, lose_if_impossible
from flareboard.games.zombicide.rules.xenos.activation import ActivateAll, activation_of
from flareboard.games.zombicide.rules.xenos.cards import needs_another_card, resolve_card
from flareboard.games.zombicide.rules.xenos.heading import near
from flareboard.games.zombicide.rules.xenos.mold import active_spawns, lose_if_chained
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.questions import Option
from flareboard.table.state import Piece, Space
from flareboard.table.steps import Step
from flareboard.table.triggers import SPECIAL_RULE, set_off
from flareboard.table.wording import from_to


class HordeActs(Step[ZombicidePlay], frozen=True):
    """All that happens between the last Turn and the first Xeno card. The forecast runs this."""

    def run(self, play: ZombicidePlay) -> None:
        play.then(*(ScientistsWalk(rule.toward) for rule in play.mission.rules_of(WalkingScientists)))
        play.then(Announce("Xenos' Phase"), ActivateAll())


class Announce(Step[ZombicidePlay], frozen=True):
    heading: str

    def run(self, play: ZombicidePlay) -> None:
        play.tell(Event("turn", self.heading))


class ScientistsWalk(Step[ZombicidePlay], frozen=True):
    toward: str

    def run(self, play: ZombicidePlay) -> None:
        walkers = [piece for piece in play.scientists() if is_standing(piece) and piece.owner is None]
        groups = {zone_of(piece): [other for other in walkers if other.at == piece.at] for piece in walkers}
        for marker in play.coloured("objective", self.toward)[:1]:
            for start, group in groups.items():
                steps = play.open_ways().first_steps(start, zone_of(marker))
                if not steps:
                    continue
                steps.sort(key=lambda zone: len(play.xenos(zone)))
                options = [Option(zone, zone, space=zone, path=[start, zone]) for zone in steps]
                prompt = f"Which way do the Scientists in {start} go?"
                to = play.settle_tie(
                    "walk", prompt, options, group[0].id, lambda way: near(play, way.id, play.xenos())
                )
                text, why = f"The Scientists walk to {to}", f"heading for {marker.at}"
                changes.move(play, group, [start, to], text, why, from_to("Scientists", start, to))


def spawn_order(play: ZombicidePlay) -> list[Space]:
    """The active Spawn Zones, as they draw."""
    return _clockwise(play, active_spawns(play))


def cards_a_round(play: ZombicidePlay) -> int:
    return len(active_spawns(play)) + len(_surging(play))


def _surging(play: ZombicidePlay) -> list[Space]:
    """The Spawn Zone that draws a second card this round under Surge, our own rule. They take turns."""
    if SURGE not in play.choices.get(SPAWNING, ()):
        return []
    active = active_spawns(play)
    # Red ones are preferred, since a coloured one may be switched while the cards are drawn.
    zones = _clockwise(play, [spawn for spawn in play.coloured("spawn", "red") if spawn in active] or active)
    return [zones[(play.state.round - 1) % len(zones)]] if zones else []


def _clockwise(play: ZombicidePlay, spawns: list[Piece]) -> list[Space]:
    """From the middle of the board's left edge."""
    columns, rows = play.plan.size

    def bearing(zone: Space) -> float:
        across, down = play.plan.centre(zone)
        return atan2(rows / 2 - down, columns / 2 - across) % tau

    return sorted((zone_of(spawn) for spawn in spawns), key=bearing)


class BeginSpawning(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        # Dormant ones queue too: a kill during this step may wake one before its place comes.
        play.state.spawns_due = _clockwise(play, play.tokens("spawn")) + _surging(play)
        play.then(NextSpawn())


class NextSpawn(Step[ZombicidePlay], frozen=True):
    """Draw for the next Spawn Zone. The queue is in the state, so that Xenos link can break in."""

    def run(self, play: ZombicidePlay) -> None:
        due = play.state.spawns_due
        if not due:
            play.then(EndPhase())
            return
        is_active = (spawn_order(play) + _surging(play)).count(due[0]) >= due.count(due[0])
        if is_active and play.is_tracker:
            play.state.awaits_card = True
            return
        zone = due.pop(0)
        card_id = play.draw(XENO_DECK, f"Spawn Zone {zone}", at=zone) if is_active else None
        if card_id is None:
            play.then(NextSpawn())
            return
        play.discard(XENO_DECK, card_id)
        card = play.box.xeno_cards[card_id]
        if isinstance(card.effect, ExtraActivation):
            self._hold_activation(play, card.effect.breed)
            play.then(ResumeXenos())
        else:
            resolve_card(play, card, zone)
            if needs_another_card(play, card) and _deck_has_other_cards(play):
                play.note("Another card is drawn")
                due.insert(0, zone)
            play.then(NextSpawn())

    def _hold_activation(self, play: ZombicidePlay, breed: Breed) -> None:
        """Xenos link goes first, even at Blue, where the card moves no Xeno."""
        linked = [piece for piece in play.survivors() if skills_of(play, piece).has("xenos-link")]
        play.state.linked_turns = [survivor.id for survivor in linked]
        if play.state.danger == "blue":
            play.note("No Xeno stirs", "no Extra Activation at Blue")
        else:
            play.state.held_activation = breed


class ResumeSpawning(Step[ZombicidePlay], frozen=True):
    """Look again at the Spawn Zone that the Tracker halted at: it may be gone, or the Tracker left."""

    def run(self, play: ZombicidePlay) -> None:
        if play.state.awaits_card:
            play.state.awaits_card = False
            play.then(NextSpawn())


def _deck_has_other_cards(play: ZombicidePlay) -> bool:
    deck = play.state.decks[XENO_DECK]
    cards = {*deck.undrawn, *deck.discard}
    return any(not isinstance(play.box.xeno_cards[card].effect, Emerge) for card in cards)


class ResumeXenos(Step[ZombicidePlay], frozen=True):
    """Give the next Turn owed by Xenos link, or carry on with the Extra Activation that waits."""

    def run(self, play: ZombicidePlay) -> None:
        state = play.state
        state.turn = None
        while state.linked_turns:
            if is_standing(survivor := play.piece(state.linked_turns.pop(0))):
                begin_turn(play, survivor, "extra")
                return
        xenos = play.xenos_of(state.held_activation) if state.held_activation else []
        state.held_activation = None
        play.then(activation_of(xenos), NextSpawn())


class EndPhase(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        if noise := play.state.pieces_of(NOISE):
            play.tell(Event("note", "The Noise dies down", "End Phase", chore="Remove all Noise tokens"))
        for token in noise:
            play.remove(token)
        for machine in play.machines():
            machine.set_condition(ACTIVATED, False)
        renew_toughness(play)
        for survivor in () if play.is_tracker else play.survivors():
            self._repair(play, survivor)
        lose_if_chained(play)
        lose_if_impossible(play)
        if play.state.outcome is None:
            play.state.round += 1
            set_off(play, "round", next(iter(play.survivors()), None))
            play.then(Settle(), BeginRound())

    def _repair(self, play: ZombicidePlay, survivor: Piece) -> None:
        full = play.box.survivors[survivor.kind].health
        if survivor.health == full:
            return
        if skills_of(play, survivor).has("auto-repair"):
            restore_armor(play, survivor, full, "Auto repair")
        else:
            medics = sum(skills_of(play, friend).has("medic") for friend in play.survivors(survivor.at))
            restore_armor(play, survivor, medics, "Medic")


class BeginMission(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        for rule in play.mission.rules:
            if rule.text:
                play.note(rule.text, SPECIAL_RULE)
        play.then(BeginRound())


class BeginRound(Step[ZombicidePlay], frozen=True):
    def run(self, play: ZombicidePlay) -> None:
        play.state.finished = []
        play.tell(Event("turn", f"Round {play.state.round}"))
        begin_next_turn(play)
