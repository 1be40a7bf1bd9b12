"""Damage to Survivors, Scientists and Machines: who takes it, and what lessens it."""

from collections.abc import Hashable, Sequence

from flareboard.games.zombicide.components import Breed, Plating
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules import inventory
from flareboard.games.zombicide.rules.skills import skills_of
from flareboard.table import changes
from flareboard.table.events import Event
from flareboard.table.marked_spaces import load_of
from flareboard.table.questions import Option
from flareboard.table.state import Held, Piece
from flareboard.table.unnamed import name_card
from flareboard.table.wording import listed

TOUGH_USED = "tough-used"  # A counter, kept from a Tough Survivor's first hit to the end of that attack.
TAKE_IT = "take"


def after_skills(play: ZombicidePlay, victim: Piece, damage: int, breed: Breed | None) -> int:
    """The Damage that gets past Ironclad and Tough."""
    skills = skills_of(play, victim)
    if breed and skills.has("ironclad", breed):
        return 0
    return damage - (skills.has("tough") and TOUGH_USED not in victim.counters)


def hits_survived(play: ZombicidePlay, victim: Piece, damage: int) -> int:
    """How many stray shots someone outlives with no card discarded. Tough lessens only the first."""
    spared = damage - after_skills(play, victim, damage, None)
    return ((victim.health or 0) - 1 + spared) // damage


def renew_toughness(play: ZombicidePlay) -> None:
    for person in play.team() + play.scientists():
        person.counters.pop(TOUGH_USED, None)


def pick_victim(
    play: ZombicidePlay,
    candidates: Sequence[Piece],
    damage: int,
    breed: Breed | None,
    prompt: str,
    like_hits: int = 1,
) -> Piece:
    """The players share out Damage. Nobody is offered a hit that loses the game while another can bear it.

    If there are `like_hits` enough to take everyone to their last Armor, the order cannot matter.
    """
    left = {piece.id: (piece.health or 0) - after_skills(play, piece, damage, breed) for piece in candidates}
    offered = list(candidates)
    if play.mission.deaths_lose:
        offered.sort(key=lambda piece: (left[piece.id] < (piece.health or 0), -left[piece.id]))
        bearable = [piece for piece in offered if left[piece.id] > 0 or _may_be_spared(play, piece)]
        offered = bearable or [min(offered, key=lambda piece: piece.kind in play.box.scientists)]
    options = [_victim_option(play, piece, left[piece.id]) for piece in offered]
    fills_all = like_hits > 1 and _leaves_no_choice(play, candidates, damage, breed, like_hits)
    return play.piece(play.settle_tie("victim", prompt, options, result=lambda each: fills_all or each.id))


def _leaves_no_choice(
    play: ZombicidePlay, people: Sequence[Piece], damage: int, breed: Breed | None, hits: int
) -> bool:
    def is_plain(person: Piece) -> bool:
        has_cards_to_tell = person.unnamed and skills_of(play, person).has("shrug-off")
        return after_skills(play, person, damage, breed) == damage and not (
            has_cards_to_tell or _may_be_spared(play, person)
        )

    if not (damage and play.mission.deaths_lose and all(map(is_plain, people))):
        return False
    return hits >= sum(hits_survived(play, person, damage) for person in people)


def wound(play: ZombicidePlay, victim: Piece, damage: int, why: str, breed: Breed | None = None) -> None:
    name = play.name_of(victim)
    dealt = after_skills(play, victim, damage, breed)
    if dealt < damage and not (breed and skills_of(play, victim).has("ironclad", breed)):
        victim.counters[TOUGH_USED] = 1
        why = f"{why}, less 1 for Tough"
    dealt = _after_sacrifices(play, victim, dealt)
    if dealt == 0:
        play.tell(Event("note", f"{name} is unharmed", why, pieces=[victim.id]))
        return
    chore = f"{name}: Armor down to {max(0, (victim.health or 0) - dealt)}"
    changes.damage(play, victim, dealt, f"{name} takes {dealt} Damage", why, chore)
    if victim.health == 0:
        eliminate(play, victim, why)


def restore_armor(play: ZombicidePlay, survivor: Piece, amount: int, why: str) -> None:
    """Never above what they started with."""
    armor = survivor.health or 0
    if (gained := min(amount, play.box.survivors[survivor.kind].health - armor)) > 0:
        text = f"{play.name_of(survivor)}: Armor up to {armor + gained}"
        changes.damage(play, survivor, -gained, text, why, text)


def eliminate(play: ZombicidePlay, victim: Piece, why: str) -> None:
    victim.health = 0
    name, zone = play.name_of(victim), zone_of(victim)
    text, chore = f"{name} is eliminated", f"Remove {name}"
    play.tell(Event("remove", text, why, [victim.id], spaces=[zone], chore=chore, animation="death"))
    if load := load_of(victim):
        del victim.counters[load]
        mark = play.place(load, zone)
        changes.spawn(play, [mark], f"The {play.name_of(mark)} is left in {zone}")
    if victim.kind in play.box.machines:
        play.remove(victim)
    for scientist in play.led_by(victim):
        scientist.owner = None


def _after_sacrifices(play: ZombicidePlay, victim: Piece, damage: int) -> int:
    """Offer the cards that can be discarded against Damage. Left to itself, only a fatal hit costs one."""
    if damage and victim.unnamed and skills_of(play, victim).has("shrug-off"):
        for deck in list(victim.unnamed):
            name_card(play, victim, deck, "it could be discarded against Damage")
    is_decided = False
    while damage and (cards := _sacrifices(play, victim)):
        answer = _ask_sacrifice(play, victim, cards, damage, is_decided=is_decided)
        if answer == TAKE_IT:
            break
        is_decided = _cards_short(play, victim, cards, damage) == 0
        held = next(held for held in cards if held.slot == answer)
        damage -= _cancels(play, held, damage)
        text = f"{play.name_of(victim)} discards {play.gear(held).name}"
        play.tell(Event("note", text, "to cancel Damage", [victim.id], chore=text))
        inventory.throw_away(play, victim, held)
    return damage


def _ask_sacrifice(
    play: ZombicidePlay, victim: Piece, cards: list[Held], damage: int, *, is_decided: bool
) -> str:
    """Cards that must all go are one answer, and if even that cannot save them there is no question."""
    short = _cards_short(play, victim, cards, damage)
    options = [
        Option(held.slot, f"Discard {play.gear(held).name}", f"Cancels {_cancels(play, held, damage)} Damage")
        for held in cards
    ]
    if short == 0:
        names = listed([play.gear(held).name for held in cards])
        options[0] = Option(cards[0].slot, f"Discard {names}", f"Cancels {len(cards)} Damage")
    saves = damage >= (victim.health or 0) and short <= 0
    options.insert(len(options) if saves else 0, Option(TAKE_IT, f"Take {damage} Damage"))
    kinds = {held.slot: short == 0 or inventory.interchange_key(victim, held) for held in cards}

    def result(option: Option) -> Hashable:
        return None if short > 0 or (is_decided and short == 0) else kinds.get(option.id)

    prompt = f"{play.name_of(victim)} is hit for {damage}."
    return play.settle_tie("sacrifice", prompt, options, victim.id, result=result)


def _cards_short(play: ZombicidePlay, victim: Piece, cards: list[Held], damage: int) -> int:
    """How many more than these it would take to survive. Negative if each is to be asked about."""
    differ = any(_is_worn_plating(play, held) or inventory.attached_to(victim, held.slot) for held in cards)
    if differ or not play.state.settings.skips_idle_steps:
        return -1
    return damage - (victim.health or 0) + 1 - len(cards)


def _sacrifices(play: ZombicidePlay, victim: Piece) -> list[Held]:
    if victim.kind not in play.box.survivors:
        return []
    plating = [held for held in victim.cards if _is_worn_plating(play, held)]
    if not skills_of(play, victim).has("shrug-off"):
        return plating
    others = [
        held
        for held in reversed(victim.cards)
        if held not in plating and held.slot not in ("", inventory.ID_CARD)
    ]
    return plating + [held for held in others if not inventory.why_kept(play, victim, held)]


def _is_worn_plating(play: ZombicidePlay, held: Held) -> bool:
    return isinstance(play.gear(held).effect, Plating) and inventory.is_equipped(play, held)


def _cancels(play: ZombicidePlay, held: Held, damage: int) -> int:
    return damage if _is_worn_plating(play, held) else 1


def _may_be_spared(play: ZombicidePlay, piece: Piece) -> bool:
    return piece.kind in play.box.machines or bool(_sacrifices(play, piece))


def _victim_option(play: ZombicidePlay, piece: Piece, armor_left: int) -> Option:
    kind = play.kind_of(piece)
    label = f"{kind.name} {piece.health} → {max(0, armor_left)}"
    return Option(piece.id, label, "Armor before and after", kind.art or piece.kind, piece.at)
