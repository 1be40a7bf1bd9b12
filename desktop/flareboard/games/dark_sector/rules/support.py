"""The combat actions that do not attack."""

from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.inventory import MakeRoom, hand_over
from flareboard.games.dark_sector.rules.orders import reloadable_copy
from flareboard.games.dark_sector.rules.outcomes import RollOnTable, applying
from flareboard.games.dark_sector.state import FLANKING, RECHARGING
from flareboard.table.state import Piece
from flareboard.table.steps import Step


class Reload(Step[SectorPlay], frozen=True):
    crew: str
    weapon: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        if (found := reloadable_copy(play, member, self.weapon)) is None:
            return
        held, gun = found
        name, weapon = play.name_of(member), play.item(held).name
        if gun.fired_by == "snipe" and held.tokens and not held.turned:
            held.turned = True
            play.report(f"{name} primes the {weapon}", "", member)
        else:
            held.tokens = min(gun.capacity, held.tokens + gun.reload)
            play.report(f"{name} reloads the {weapon} to {held.tokens}", "", member)


class Trade(Step[SectorPlay], frozen=True):
    crew: str
    source: str
    item: str

    def run(self, play: SectorPlay) -> None:
        member, holder = play.piece(self.crew), play.piece(self.source)
        held = play.carried(holder, self.item)
        hand_over(holder, held, member)
        text = f"{play.name_of(member)} takes the {play.item(held).name} from {play.name_of(holder)}"
        play.report(text, "trade", member)
        play.then(MakeRoom(self.crew))


class TakeCover(Step[SectorPlay], frozen=True):
    crew: str

    def run(self, play: SectorPlay) -> None:
        play.note(f"{play.name_of(play.piece(self.crew))} takes cover")


class Flank(Step[SectorPlay], frozen=True):
    crew: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        play.combat.flank_used = True
        member.set_condition(FLANKING)
        play.report(f"{play.name_of(member)} moves to the flank", "", member)


class ActivateDrone(Step[SectorPlay], frozen=True):
    crew: str
    advanced: bool = False

    def run(self, play: SectorPlay) -> None:
        member, drone, card = play.piece(self.crew), play.drone, play.drone_card
        if drone is None or card is None:
            return
        play.note(f"{play.name_of(member)} activates the {card.name}")
        if self.advanced and card.advanced:
            play.then(RollOnTable(card.advanced, self.crew, card.name, own_roll=True))
        else:
            play.then(*applying(card.basic, self.crew, card.name))
        if not self._stays_ready(play, member):
            drone.set_condition(RECHARGING)
            play.report(f"The {card.name} is recharging", "", drone)

    def _stays_ready(self, play: SectorPlay, member: Piece) -> bool:
        implant = play.unspent(member, "command-drone")
        if self.advanced or implant is None:
            return False
        if play.ruling("drone-commander") == "card":
            play.spend(implant, "command-drone")
        play.note("The drone stays ready", play.item(implant).name)
        return True
