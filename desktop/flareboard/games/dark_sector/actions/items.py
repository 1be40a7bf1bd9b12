"""What the player does with items and implants."""

from typing import ClassVar

from flareboard.games.dark_sector.actions.chapters import between_chapters_refusal
from flareboard.games.dark_sector.effects import Heal
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.chapters import CheckVictory
from flareboard.games.dark_sector.rules.health import lose_hp
from flareboard.games.dark_sector.rules.inventory import hand_over, name_carried, use_up
from flareboard.games.dark_sector.rules.outcomes import applying
from flareboard.games.dark_sector.rules.readiness import does_good, user_refusal
from flareboard.games.dark_sector.state import INSTALLED, POOL
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Action
from flareboard.table.unnamed import name_card

INSTALLING_COSTS = 1


def _absence_refusal(play: SectorPlay, holder: str, card: str) -> str | None:
    if play.copies(play.piece(holder), card):
        return None
    return f"{play.name_of(play.piece(holder))} does not have that item."


class MoveItem(Action[SectorPlay], frozen=True):
    """Between chapters items change hands freely. The four slots are checked as the next card is turned."""

    item: str
    source: str
    target: str

    def refusal(self, play: SectorPlay) -> str | None:
        if play.fighting:
            return "In combat, an item changes hands only by the Trade action."
        if reason := between_chapters_refusal(play, *{self.source, self.target} - {POOL}):
            return reason
        if reason := _absence_refusal(play, self.source, self.item):
            return reason
        if play.box.items[self.item].kind == "mutation":
            return "A mutation cannot be put down or handed on."
        return "It is already there." if self.source == self.target else None

    def run(self, play: SectorPlay) -> None:
        name_carried(play)  # Their sizes now count.
        giver, taker = play.piece(self.source), play.piece(self.target)
        hand_over(giver, play.carried(giver, self.item), taker)
        item = play.box.items[self.item].name
        if taker is play.pool:
            play.note(f"{play.name_of(giver)} puts the {item} in the item pool")
        else:
            play.note(f"{play.name_of(taker)} takes the {item}")


class TakeItems(Action[SectorPlay], frozen=True):
    """Share out whatever in the pool fits: guns to the least armed, the rest to the least laden."""

    def refusal(self, play: SectorPlay) -> str | None:
        if reason := between_chapters_refusal(play):
            return reason
        if play.pool.unnamed or any(_takers(play, held) for held in play.equipment(play.pool)):
            return None
        return "No weapon or gear in the item pool fits anyone's free slots."

    def run(self, play: SectorPlay) -> None:
        name_carried(play)
        for deck in list(play.pool.unnamed):
            name_card(play, play.pool, deck, "in the item pool")
        for held in sorted(play.equipment(play.pool), key=lambda held: -play.item(held).slots):
            if takers := _takers(play, held):
                hand_over(play.pool, held, takers[0])
                play.report(f"{play.name_of(takers[0])} takes the {play.item(held).name}")


def _takers(play: SectorPlay, held: Held) -> list[Piece]:
    item = play.item(held)
    with_room = [member for member in play.crew if play.free_slots(member) >= item.slots]
    with_room.sort(key=play.free_slots, reverse=True)
    return sorted(with_room, key=lambda member: len(play.guns(member))) if item.gun else with_room


class UseItem(Action[SectorPlay], frozen=True):
    any_time: ClassVar[bool] = True
    crew: str
    item: str

    def refusal(self, play: SectorPlay) -> str | None:
        if self.crew not in play.state.crew:
            return "Only its carrier can use an item. Give it to a crewmember first."
        member = play.piece(self.crew)
        if reason := _absence_refusal(play, self.crew, self.item) or user_refusal(play, member, self.item):
            return reason
        effects = play.box.items[self.item].when_used
        if any(does_good(play, member, effect) for effect in effects):
            return None
        return f"There is no {'HP' if isinstance(effects[0], Heal) else 'ammo'} for it to restore."

    def run(self, play: SectorPlay) -> None:
        member, item = play.piece(self.crew), play.box.items[self.item]
        use_up(play, member, play.carried(member, self.item))
        if play.fighting:
            play.combat.used_items.append(self.crew)
        play.then(*applying(item.when_used, self.crew, item.name, self.item), CheckVictory())


class InstallCybernetic(Action[SectorPlay], frozen=True):
    crew: str
    item: str
    source: str

    def refusal(self, play: SectorPlay) -> str | None:
        if reason := between_chapters_refusal(play, self.crew):
            return reason
        if reason := _absence_refusal(play, self.source, self.item):
            return reason
        if play.box.items[self.item].kind != "implant":
            return "Only a cybernetic implant can be installed."
        member = play.piece(self.crew)
        if play.hp(member) <= INSTALLING_COSTS:
            return f"Installing costs {INSTALLING_COSTS} HP, which would kill {play.name_of(member)}."
        return None

    def run(self, play: SectorPlay) -> None:
        member, holder = play.piece(self.crew), play.piece(self.source)
        new = play.carried(holder, self.item)
        if old := play.implant(member):
            play.give_up(member, old)
        hand_over(holder, new, member)
        new.slot = INSTALLED
        why = f"{play.item(old).name} is discarded" if old else ""
        play.report(f"{play.name_of(member)} installs {play.item(new).name}", why, member)
        lose_hp(play, member, INSTALLING_COSTS, "installing a cybernetic")
