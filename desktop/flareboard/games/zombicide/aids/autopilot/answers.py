"""Answers to the questions that the rules ask."""

from collections.abc import Callable

from flareboard.games.zombicide.aids.autopilot.horde import FAR
from flareboard.games.zombicide.aids.autopilot.outfit import ESSENTIAL, Outfit, is_spare_cell
from flareboard.games.zombicide.aids.autopilot.reliefs import RELIEVING, can_relieve
from flareboard.games.zombicide.play import ZombicidePlay, zone_of
from flareboard.games.zombicide.rules.combat import count_hits, hit_chances
from flareboard.games.zombicide.rules.damage import TAKE_IT
from flareboard.games.zombicide.rules.experience import choices_due
from flareboard.games.zombicide.rules.turn import active_survivor
from flareboard.games.zombicide.rules.upkeep import NEW_CARD
from flareboard.games.zombicide.rules.weapons import armament_named, in_hand
from flareboard.games.zombicide.rules.xenos.arrival import HOLD_FIRE
from flareboard.table.autopilot import Advice
from flareboard.table.questions import Option, Question

Answer = tuple[Option, str]

# The rules list these options best first.
FIRST_IS_BEST = {
    "victim": "That leaves the most Armor on whoever is hit.",
    "target": "It is the most dangerous of them.",
    "walk": "No way has fewer Xenos on it.",
    "rescue": "There are Xenos in that Zone.",
    "move": "That way costs the fewest Actions.",
    "drillers": "No way gives them less shelter.",
    "reap": "It is one Xeno fewer.",
}
INDIFFERENT = "No other choice looks better."


def best_answer(play: ZombicidePlay, question: Question) -> Advice[str]:
    option, reason = JUDGES.get(question.topic, _first)(play.with_memo(), question)
    return Advice(option.id, option.label, reason, (option.space,) if option.space else ())


def _first(play: ZombicidePlay, question: Question) -> Answer:
    return question.options[0], FIRST_IS_BEST.get(question.topic, INDIFFERENT)


def _reflexes(play: ZombicidePlay, question: Question) -> Answer:
    # A question in a save of 0.2.0 marks a risky attack only by having a hint.
    safe = [each for each in question.options if not (each.is_risky or each.hint or each.id == HOLD_FIRE)]
    if safe:
        return safe[-1], "The attack is free, and endangers no friend."
    return question.options[-1], "A miss could hit a friend."


def _reroll(play: ZombicidePlay, question: Question) -> Answer:
    again, keep = question.options
    if question.kind == "tie":
        return again, "A roll with no hits cannot come out worse."
    roll = next((event for event in reversed(question.lead_up) if event.dice), None)
    survivor = active_survivor(play)
    if roll and survivor and (armament := armament_named(play, survivor, question.subject)):
        hits = count_hits([int(die.face) for die in roll.dice], armament.needed)
        chances = hit_chances(len(roll.dice), armament.needed)
        mean = sum(number * chance for number, chance in enumerate(chances))
        return again if mean > hits else keep, f"A new roll averages {mean:.1f} hits, against these {hits}."
    return keep, "A re-roll could come out worse."


def _discard(play: ZombicidePlay, question: Question) -> Answer:
    owner = next((piece for piece in play.team() if any(not held.slot for held in piece.cards)), None)
    if owner is None:
        return _first(play, question)
    values = {
        held.slot or NEW_CARD: Outfit(play).worth(owner, held) + ESSENTIAL * is_spare_cell(play, held)
        for held in owner.cards
    }
    discards = [option for option in question.options if option.id in values] or question.options
    return min(discards, key=lambda option: values.get(option.id, 0)), "It is the least useful of them."


def _sacrifice(play: ZombicidePlay, question: Question) -> Answer:
    first = question.options[0]
    reason = "The card is best kept for a fatal hit." if first.id == TAKE_IT else "The hit would be fatal."
    return first, reason


def _farthest_off(play: ZombicidePlay, question: Question) -> Answer:
    def room(option: Option) -> list[int]:
        distances = play.xeno_ways().distances(option.space) if option.space else {}
        return sorted(distances.get(zone_of(person), FAR) for person in play.people())

    places = [option for option in question.options if option.space]
    best = max(places, key=room)
    is_even = all(room(option) == room(best) for option in places)
    return best, INDIFFERENT if is_even else "That keeps them farthest from the team."


def _more_dice(play: ZombicidePlay, question: Question) -> Answer:
    more, fewer = question.options
    if more.is_risky:
        return fewer, "Each extra miss would hit a friend."
    return more, "More dice endanger nobody."


def _skill(play: ZombicidePlay, question: Question) -> Answer:
    """The first Skill that is of use with the weapons in hand, unless the team still lacks a rescuer."""
    skills = {option.id: play.box.skills[option.id] for option in question.options}
    has_rescuer = any(can_relieve(play, survivor) for survivor in play.survivors())
    for option in () if has_rescuer else question.options:
        if skills[option.id].effect in RELIEVING:
            return option, "Nobody else can get a friend away from the Xenos for free."
    learner = next((piece for piece in play.team() if choices_due(play, piece)), None)
    idle = {"melee", "ranged"} - {armament.style for armament in in_hand(play, learner)} if learner else set()
    useful = [option for option in question.options if skills[option.id].scope not in idle]
    if useful and useful[0] != question.options[0]:
        return useful[0], "It is of use with the weapons in hand."
    return _first(play, question)


JUDGES: dict[str, Callable[[ZombicidePlay, Question], Answer]] = {
    "reflexes": _reflexes,
    "reroll": _reroll,
    "skill": _skill,
    "discard": _discard,
    "sacrifice": _sacrifice,
    "split": _farthest_off,
    "summon": _farthest_off,
    "full-auto": _more_dice,
    "add-dice": _more_dice,
}
