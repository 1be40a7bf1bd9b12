"""Enemies in the base, base damage and destruction cards."""

from flareboard.games.xcom.effects import AddEnemies, DamageBase, RepairBase, in_words
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.effects import apply, carry_out, obstacle, one_at_a_time
from flareboard.games.xcom.terms import BASE_DAMAGE, DESTRUCTION, ENEMIES, FUND
from flareboard.games.xcom.world import BASE
from flareboard.table.questions import Option
from flareboard.table.steps import Step
from flareboard.table.unnamed import UNNAMED
from flareboard.table.wording import counted


def admit_enemy(play: XcomPlay, why: str) -> str | None:
    """Returns the enemy's name, unless the deck has run out."""
    take = play.deal_to if play.state.stage == "timed" else play.draw_to
    held = take(BASE, ENEMIES, "into the base")
    if held is None:
        play.warn("No enemy enters the base", "the enemy deck is empty")
        return None
    name = play.card_name(held)
    play.note(f"{name} enters the base", why, spaces=[BASE], chore=f"{name} → Base")
    if held.card != UNNAMED:
        apply(play, play.box.enemies[held.card].on_entering_base, name)
    return name


def suffer_surviving_enemies(play: XcomPlay) -> None:
    for held in play.cards_on(BASE, ENEMIES):
        enemy = play.box.enemies[held.card]
        play.note(f"{enemy.name} leaves the base", chore=f"Discard {enemy.name} from the base")
        apply(play, [DamageBase()] * enemy.base_damage, f"A surviving {enemy.name}")
    play.discard_all(BASE, ENEMIES)


@one_at_a_time
def _damage_base(effect: DamageBase, play: XcomPlay, why: str) -> None:
    """Each point of damage is resolved by itself, so no coloured space is jumped."""
    before = play.state.tracks[BASE_DAMAGE]
    play.shift(BASE_DAMAGE, 1, why)
    track, space = play.box.tracks[BASE_DAMAGE], play.state.tracks[BASE_DAMAGE]
    if space != before:
        play.events[-1].spaces = [BASE]
        play.animate_as("blast")
        play.mark_moment("base-attack" if space in track.red and space != track.high else "")
    play.check_for_defeat()
    play.add_news("base", f"Base damage {space}: {why}")
    if space in track.marks:
        play.then(DrawDestruction())
    if space in track.red and play.is_tracker:  # Our invasion plans are not the real ones.
        play.warn("Do what the invasion plan says", f"base damage {space} is a red space", BASE)
    elif space in track.red:
        apply(play, play.mission.on_red_damage, f"{play.mission.title} (red base damage)")


class DrawDestruction(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        if play.is_tracker:
            play.warn(
                "Draw a destruction card", f"base damage {play.state.tracks[BASE_DAMAGE]} is yellow", BASE
            )
        elif card := play.draw(DESTRUCTION, "a yellow space of base damage"):
            play.discard(DESTRUCTION, card)
            play.then(ResolveDestruction(card))


class ResolveDestruction(Step[XcomPlay], frozen=True):
    card: str

    def run(self, play: XcomPlay) -> None:
        card = play.box.destruction[self.card]
        title, price = f"Destruction: {card.name}", counted(card.or_pay, "credit")
        options = [Option("lose", in_words(card.loss).rstrip(".") or "Take the loss", art=card.art)]
        if card.loss and all(obstacle(effect, play) for effect in card.loss):
            play.note(f"{title} costs nothing", "there is nothing left for it to take")
        elif play.state.tracks[FUND] >= card.or_pay:
            options.append(Option("pay", f"Pay {price} of emergency funds", art="credit"))
        else:
            play.note(f"{title} cannot be bought off", f"the emergency fund has less than {price}")
        if play.choose("destruction", f"{title}. Which do you give up?", options) == "pay":
            play.shift(FUND, -card.or_pay, title)
        else:
            apply(play, card.loss, title)


@carry_out.register
def _repair_base(effect: RepairBase, play: XcomPlay, why: str) -> None:
    play.shift(BASE_DAMAGE, -effect.amount, why)


@obstacle.register
def _nothing_to_repair(effect: RepairBase, play: XcomPlay) -> str | None:
    return None if play.state.tracks[BASE_DAMAGE] else "The base is undamaged."


@one_at_a_time
def _add_enemies(effect: AddEnemies, play: XcomPlay, why: str) -> None:
    admit_enemy(play, why)
