"""What cards do, in words made from their data, so that a corrected card always reads true."""

from collections.abc import Sequence

from flareboard.games.dark_sector import effects as fx
from flareboard.games.dark_sector.components import Challenge, Chapter, Choice, Enemy, Gun, Item, Level
from flareboard.games.dark_sector.dice import face_name
from flareboard.table.phrases import Writer
from flareboard.table.wording import counted, sentence

TESTED = {
    "you": "You need",
    "anyone": "One of you needs",
    "everyone": "Each needs",
    "together": "Together, get",
}


def effect_phrase(effect: fx.Effect, you: str = "you") -> str:
    return Writer(names={"you": you}).phrase(effect)


def effects_phrase(effects: Sequence[fx.Effect], you: str = "you") -> str:
    return ", ".join(effect_phrase(effect, you) for effect in effects) or "nothing happens"


def full_sentence(phrase: str) -> str:
    return f"{sentence(phrase)}."


def table_lines(table: fx.DieTable) -> list[str]:
    return [f"{face_name(face)}: {effects_phrase(effects)}." for face, effects in table.results.items()]


def goal(test: Challenge) -> str:
    if test.needs == "double":
        return counted(test.successes, "double")
    return f"{test.successes} {test.needs.title()}"


def challenge_text(test: Challenge) -> str:
    each = " each" if test.who == "together" else ""
    parts = [f"{TESTED[test.who]} {goal(test)} in {counted(test.rolls, 'roll')}{each}."]
    you = "the roller" if test.who in ("anyone", "everyone") else "you"  # Who need not have turned the card.
    if test.if_passed:
        parts.append(f"Pass: {effects_phrase(test.if_passed, you)}.")
    if test.if_failed:
        parts.append(f"Fail: {effects_phrase(test.if_failed, you)}.")
    return " ".join(parts)


def _effect_lines(card: Chapter | Choice) -> list[str]:
    lines = [full_sentence(effects_phrase(card.effects))] if card.effects else []
    if card.roll:
        lines += [f"Roll the {card.roll.die} die.", *table_lines(card.roll)]
    if card.test:
        lines.append(challenge_text(card.test))
    return lines


def choice_text(choice: Choice, chapter: Chapter) -> str:
    lines = ["Discard an item."] if choice.costs_an_item else []
    return " ".join(lines + _effect_lines(choice)) or ("Combat." if chapter.enemy else "Nothing happens.")


def enemy_lines(enemy: Enemy) -> list[str]:
    """Whatever sets this enemy apart, beyond its figures."""
    lines = ["Close combat only."] if enemy.close_combat_only else []
    if enemy.ignores_blocks:
        lines.append("Its blows cannot be blocked.")
    if enemy.after_each_round:
        lines.append(f"After each round, {effects_phrase(enemy.after_each_round)}.")
    if enemy.special_roll:
        lines += [
            f"After each round, roll the {enemy.special_roll.die} die.",
            *table_lines(enemy.special_roll),
        ]
    if enemy.reward_items:
        lines.append(f"Reward: {counted(enemy.reward_items, 'item')}.")
    if enemy.reward_artefact:
        lines.append(f"Beat it to take Artefact {enemy.reward_artefact}.")
    return lines


def chapter_lines(chapter: Chapter) -> list[str]:
    lines = ["Rift chapter: first roll the rift die."] if chapter.rift else []
    lines += _effect_lines(chapter)
    lines += [f"{choice.label}: {choice_text(choice, chapter)}" for choice in chapter.choices]
    return lines + (enemy_lines(chapter.enemy) if chapter.enemy else [])


def fire_rate(gun: Gun) -> str:
    low, high = gun.lowest_fire_rate, gun.highest_fire_rate
    return str(low) if low == high else f"{low}–{high}"


def gun_text(gun: Gun) -> str:
    return f"{gun.capacity} {gun.ammo} ammo, {'' if gun.reload else 'no reload, '}fire rate {fire_rate(gun)}."


def item_text(item: Item) -> str:
    """What the card says or, where its owner has typed nothing, what it does."""
    lines = [full_sentence(ability.replace("-", " ")) for ability in item.abilities]
    if item.when_used:
        lines.append(f"Use it: {effects_phrase(item.when_used)}.")
    return item.text or " ".join(lines)


def level_text(level: Level) -> str:
    """Worded from its figures, so that it stays true when they are changed."""
    changes = [
        level.fewer_hp and f"everyone has {level.fewer_hp} HP less",
        level.extra_dice and f"each enemy has {extra_dice(level)}",
    ]
    ours = " and ".join(change for change in changes if change)
    return f"Our own level: {ours}." if ours else level.text


def extra_dice(level: Level) -> str:
    return counted(level.extra_dice, "more rolled die", "more rolled dice")
