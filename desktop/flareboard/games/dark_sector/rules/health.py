"""Losing and restoring HP."""

from typing import NamedTuple

from flareboard.games.dark_sector.components import Ability
from flareboard.games.dark_sector.dice import HIT, hits
from flareboard.games.dark_sector.effects import Heal
from flareboard.games.dark_sector.play import SectorPlay
from flareboard.games.dark_sector.rules.inventory import use_up
from flareboard.games.dark_sector.rules.readiness import reached_by, user_refusal
from flareboard.games.dark_sector.rules.readings import attack_on, counting_hits, hits_count_as
from flareboard.table.events import Event
from flareboard.table.questions import Option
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
    chore = "" if play.is_tracker else f"{name}: {member.health} HP"  # There, the HP is kept here alone.
    play.tell(Event("damage", text, why, pieces=[member.id], spaces=[member.id], amount=-change, chore=chore))
    if change < 0 and play.fighting and play.combat.close:
        play.animate_as("melee")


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
        if amount >= play.hp(member) and not play.is_tracker and self._patched_up(play, member, amount):
            play.then(self)
        elif amount < self.amount:
            lose_hp(play, member, amount, f"{self.why}; 1 less for the {shield_of(play, member)}")
        elif amount:
            lose_hp(play, member, amount, self.why)

    def _patched_up(self, play: SectorPlay, member: Piece, amount: int) -> bool:
        """Items work at any time, so a fatal blow first offers those that could outweigh it."""
        remedies = _remedies(play, member)
        healing = sum(remedy.most_healing(play) for remedy in remedies.values())
        if min(play.hp(member) + healing, play.full_hp(member)) <= amount:
            return False
        options = [remedy.option(play, key) for key, remedy in remedies.items()]
        prompt = f"{play.name_of(member)} is about to lose {amount} HP and die. Use an item first?"
        picked = play.choose("last-moment", prompt, [*options, Option("no", "Let it end")])
        if picked in remedies:
            remedies[picked].give(play, member)
        return picked in remedies


class Remedy(NamedTuple):
    """A healing item that its carrier could use now."""

    carrier: Piece
    held: Held
    effect: Heal

    def most_healing(self, play: SectorPlay) -> int:
        uses = sum(max(copy.tokens, 1) for copy in play.copies(self.carrier, self.held.card))
        return uses * self.effect.amount

    def option(self, play: SectorPlay, key: str) -> Option:
        item = play.item_option(self.held.card)
        return Option(key, f"{play.name_of(self.carrier)}'s {item.label}", item.hint, item.art)

    def give(self, play: SectorPlay, patient: Piece) -> None:
        use_up(play, self.carrier, self.held)
        healed = [patient] if self.effect.who == "anyone" else reached_by(play, self.carrier, self.effect)
        for member in healed:
            heal(play, member, self.effect.amount, play.item(self.held).name)


def _remedies(play: SectorPlay, patient: Piece) -> dict[str, Remedy]:
    found = {}
    for carrier in play.crew:
        for held in play.inventory(carrier):
            match play.item(held).when_used:
                case [Heal() as effect] if patient in reached_by(play, carrier, effect):
                    if user_refusal(play, carrier, held.card) is None:
                        found[f"{carrier.id}/{held.card}"] = Remedy(carrier, held, effect)
    return found


class TakeFire(Step[SectorPlay], frozen=True):
    crew: str
    dice: int
    damage: int
    why: str

    def run(self, play: SectorPlay) -> None:
        member = play.piece(self.crew)
        name = play.name_of(member)
        reflexes = play.abilities(member).get("reroll-hit-dice")
        reading = counting_hits(
            attack_on(play, member, f"Reroll each hit with {reflexes} first." if reflexes else ""),
            lambda faces: after_shield(play, member, hits(faces) * self.damage),
        )
        reading = hits_count_as(reading, "harm")._replace(is_shot=reading.source is not None)
        faces = play.roll(["hit"] * self.dice, f"{self.why} on {name}", reading)
        may_reroll = hits(faces) and reflexes and not play.rerolled_by_hand
        if may_reroll and play.wants_reroll("hit", f"{name} is hit. Use {reflexes}?", free=True):
            misses = [face for face in faces if face != HIT]
            reading = reading._replace(rerolls="", is_attack=False)
            faces = misses + play.roll(["hit"] * hits(faces), f"{name} rerolls with {reflexes}", reading)
        play.show(member, "hit", faces)
        if hits(faces):
            play.then(Harm(self.crew, hits(faces) * self.damage, self.why))
        else:
            play.note(f"{name} is not hit")
