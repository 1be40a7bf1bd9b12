"""What follows from any change: cards are stowed, levels gained, and the game is won or lost."""

from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.games.zombicide.rules.experience import ChooseSkill, choices_due, update_danger
from flareboard.games.zombicide.rules.goals import current_goals, is_impossible, unmet
from flareboard.games.zombicide.rules.inventory import (
    ATTACHED,
    BACKPACK,
    SLOTS,
    attached_to,
    attaches,
    free_slot,
    held_in,
    interchange_key,
    put_in,
    slots_for,
    spare_backpack_slots,
    take_out,
    throw_away,
    why_kept,
)
from flareboard.games.zombicide.wording import worded
from flareboard.table.components import MARKS
from flareboard.table.events import Event
from flareboard.table.marked_spaces import arrive_at_marks
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Step
from flareboard.table.unnamed import name_card

NEW_CARD = "new"


class Settle(Step[ZombicidePlay], frozen=True):
    """Applies whatever follows from the table as it lies. It is safe to run at any moment, and again."""

    def run(self, play: ZombicidePlay) -> None:
        if play.is_tracker:  # The real dashboards hold the cards and the Skills.
            update_danger(play)
        if play.state.pieces_of(*MARKS) and arrive_at_marks(play, current_goals(play), play.survivors()):
            play.then(self)
        elif casualty := play.casualty():
            cause = f"A {'Scientist' if casualty.kind in play.box.scientists else 'Survivor'} was eliminated."
            play.end(won=False, reason=f"{play.name_of(casualty)} was eliminated.", cause=cause)
        elif play.mission.goals and not unmet(play):
            play.end(won=True, reason="Every objective is met.")
        elif not play.survivors():
            play.end(won=False, reason="Nobody is left on the board to finish the mission.")
        elif not play.is_tracker:
            update_danger(play)
            for survivor in play.team():
                if spare_backpack_slots(survivor) < 0 or any(not held.slot for held in survivor.cards):
                    play.then(Stow(survivor.id))
                play.then(*(ChooseSkill(survivor.id, level) for level in choices_due(play, survivor)))


class CheckGoals(Step[ZombicidePlay], frozen=True):
    """Apart from Settle, so that Free hand may take a token off the board in order to put it right."""

    def run(self, play: ZombicidePlay) -> None:
        lose_if_impossible(play)


def lose_if_impossible(play: ZombicidePlay) -> None:
    cached_play = play.with_memo()
    for goal in unmet(cached_play):
        if is_impossible(cached_play, goal):
            play.end(won=False, reason=f"This can no longer be done: {worded(goal, play.box)}")


class Stow(Step[ZombicidePlay], frozen=True):
    """Find a slot for one card that has none."""

    survivor: str

    def run(self, play: ZombicidePlay) -> None:
        if play.is_tracker:
            return
        survivor = play.piece(self.survivor)
        loose = next((held for held in survivor.cards if not held.slot), None)
        if loose is None:
            is_overfull = spare_backpack_slots(survivor) < 0
            if is_overfull and name_card(play, survivor, survivor.unnamed[0], "no room"):
                play.then(self)
            return
        if slot := free_slot(play, survivor, loose):
            loose.slot = slot
        else:
            self._make_room(play, survivor, loose)
        play.then(self)

    def _make_room(self, play: ZombicidePlay, survivor: Piece, loose: Held) -> None:
        if self._equip_from_backpack(play, survivor):
            return
        in_the_way = [held for slot in slots_for(play, loose) if (held := held_in(survivor, slot))]
        spare = [held for held in [loose, *in_the_way] if not why_kept(play, survivor, held)] or [loose]
        cards = {held.slot or NEW_CARD: held for held in spare}
        options = [
            Option(slot, play.gear(held).name, play.gear(held).text, play.gear(held).art or held.card)
            for slot, held in cards.items()
        ]
        name = play.name_of(survivor)
        prompt = f"{name} has no room for the {play.gear(loose).name}. Discard which card?"
        loads = _free_loads(play, survivor, loose)
        options[:0] = [option for option, *_ in loads.values()]
        alike = {slot: interchange_key(survivor, held) for slot, held in cards.items()}
        answer = play.choose("discard", prompt, options, result=lambda each: alike.get(each.id, each.id))
        if answer in loads:
            _, attachment, host = loads[answer]
            put_in(survivor, take_out(survivor, attachment), ATTACHED + host.slot)
            play.note(f"{play.gear(attachment).name} goes to {name}'s {play.gear(host).name}", "free")
            return
        dropped = cards[answer]
        play.tell(Event("note", f"{name} discards {play.gear(dropped).name}", "no room", [survivor.id]))
        throw_away(play, survivor, dropped)

    def _equip_from_backpack(self, play: ZombicidePlay, survivor: Piece) -> bool:
        for held in survivor.cards:
            if held.slot in BACKPACK and (slot := free_slot(play, survivor, held)):
                put_in(survivor, take_out(survivor, held), slot)
                return True
        return False


def _free_loads(play: ZombicidePlay, survivor: Piece, loose: Held) -> dict[str, tuple[Option, Held, Held]]:
    """An attached card takes no slot, so while rearranging is free, attaching one makes room."""
    turn = play.state.turn
    if turn is None or turn.survivor != survivor.id or turn.arranging == "no":
        return {}
    hosts = [held for held in survivor.cards if held.slot in SLOTS and not attached_to(survivor, held.slot)]
    spares = [loose, *(held for held in survivor.cards if held.slot in BACKPACK)]
    loads = {}
    for host in hosts:
        if spare := next((spare for spare in spares if attaches(play, spare, host)), None):
            gear, answer = play.gear(spare), f"load {host.slot}"
            label, hint = f"Load the {play.gear(host).name}", f"Attach the {gear.name}, and discard nothing."
            loads[answer] = Option(answer, label, hint, gear.art or spare.card), spare, host
    return loads
