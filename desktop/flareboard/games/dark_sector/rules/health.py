"""Losing and restoring HP."""

from flareboard.games.dark_sector.components import Ability
from flareboard.games.dark_sector.effects import Heal
from flareboard.games.dark_sector.faces import HIT, hits
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.inventory import use_up
from flareboard.games.dark_sector.rules.readiness import user_refusal
from flareboard.table.events import Event
from flareboard.table.state import Held, Piece
from flareboard.table.steps import Step


def heal(play: SectorPlay, member: Piece, amount: int, why: str) -> None:
    gained = min(amount, play.full_hp(member) - play.hp(member))
    if gained > 0:
        _change_hp(play, member, gained, why)
    else:
        play.note(f"{play.name_of(member)} is already at full HP", why)


def lose_hp(play: SectorPlay, member: Piece, amount: int, why: str) -> None:
    _change_hp(play, member, -min(amount, play.hp(member)), why)
    play.check_for_death()


def _change_hp(play: SectorPlay, member: Piece, change: int, why: str) -> None:
    member.health = play.hp(member) + change
    name = play.name_of(member)
    text = f"{name} {'heals' if change > 0 else 'loses'} {abs(change)} HP"
    chore = f"{name}: {member.health} HP"
    play.tell(Event("damage", text, why, pieces=[member.id], spaces=[member.id], amount=-change, chore=chore))


def shield_of(play: SectorPlay, member: Piece) -> str | None:
    """The name of the card that takes 1 off this crewmember's losses now, if any."""
    if not play.fighting:
        return None
    shield: Ability = "shield-in-close-combat" if play.combat.close else "shield-at-range"
    return play.abilities(member).get(shield)


def after_shield(play: SectorPlay, member: Piece, amount: int) -> int:
    return amount - 1 if amount > 1 and shield_of(play, member) else amount


class Harm(Step[SectorPlay], frozen=True):
    crew: str
    amount: int
    why: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        amount = after_shield(play, member, self.amount)
        if amount >= play.hp(member) and self._patched_up(play, member, amount):
            play.then(self)
        elif amount < self.amount:
            lose_hp(play, member, amount, f"{self.why}; 1 less for the {shield_of(play, member)}")
        elif amount:
            lose_hp(play, member, amount, self.why)

    def _patched_up(self, play: SectorPlay, member: Piece, amount: int) -> bool:
        """Items work at any time, so a fatal blow first offers those that could outweigh it."""
        remedies = _remedies(play, member)
        within_reach = play.hp(member) + sum(healing * max(held.tokens, 1) for _, held, healing in remedies)
        if min(within_reach, play.full_hp(member)) <= amount:
            return False
        carrier, held, healing = remedies[0]
        item = play.item(held).name
        prompt = f"{play.name_of(member)} is about to lose {amount} HP and die. Use the {item} first?"
        if not play.confirm("last-moment", prompt, f"Use the {item}", "Let it end"):
            return False
        use_up(play, carrier, held)
        heal(play, member, healing, item)
        return True


def _remedies(play: SectorPlay, patient: Piece) -> list[tuple[Piece, Held, int]]:
    found = []
    for carrier in play.crew:
        reaching = ("you", "anyone") if carrier is patient else ("anyone",)
        for held in play.inventory(carrier):
            match play.item(held).when_used:
                case [Heal(amount=amount, who=who)] if who in reaching:
                    if user_refusal(play, carrier, held.card) is None:
                        found.append((carrier, held, amount))
    return found


class TakeFire(Step[SectorPlay], frozen=True):
    crew: str
    dice: int
    damage: int
    why: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        name = play.name_of(member)
        faces = play.roll(["hit"] * self.dice, f"{self.why} on {name}")
        if hits(faces) and (reflexes := play.abilities(member).get("reroll-hit-dice")):
            misses = [face for face in faces if face != HIT]
            faces = misses + play.roll(["hit"] * hits(faces), f"{name} rerolls with {reflexes}")
        play.show(member, "hit", faces)
        if hits(faces):
            play.then(Harm(self.crew, hits(faces) * self.damage, self.why))
        else:
            play.note(f"{name} is not hit")
