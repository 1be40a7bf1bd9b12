"""One roll for a task: the dice, the cards that answer them, the successes and the loss."""

from collections.abc import Callable, Sequence

from flareboard.games.xcom.components import Upgrade
from flareboard.games.xcom.dice import RollOutcome, outcome
from flareboard.games.xcom.effects import PreventLoss, RerollAlienDie, RerollMisses
from flareboard.games.xcom.play import Owned, XcomPlay
from flareboard.games.xcom.rules.attempts import Regroup, add_successes, raise_threat
from flareboard.games.xcom.rules.effects import apply
from flareboard.games.xcom.rules.exalt import set_marker_aside
from flareboard.games.xcom.rules.tasks import (
    Task,
    alien_die_for,
    current_task,
    dice_for,
    threat_for,
)
from flareboard.games.xcom.rules.units import FATES, lose
from flareboard.games.xcom.rules.upgrades import card_options, has_effect, pay_for, unavailable
from flareboard.games.xcom.state import TaskRoll
from flareboard.games.xcom.terms import SUCCESS, XCOM_DIE, successes
from flareboard.games.xcom.world import SKIES, unit_for
from flareboard.table.events import Verdict
from flareboard.table.questions import Option
from flareboard.table.roll_results import Reading, Symbol
from flareboard.table.state import Piece
from flareboard.table.steps import Step
from flareboard.table.wording import counted, sentence

KEEP = "keep"
ANSWER_ROLL = "answer-roll"


def result_of(roll: TaskRoll) -> RollOutcome:
    rolled = outcome(roll.faces, roll.alien_face, roll.threat)
    return rolled._replace(loss=rolled.loss and not roll.loss_prevented)


def roll_for(play: XcomPlay, task: Task, units: Sequence[Piece]) -> None:
    attempt = play.state.attempt
    assert attempt is not None
    threat, alien_die = threat_for(play, task), alien_die_for(play, task)
    dice = [XCOM_DIE] * dice_for(play, task, units) + [alien_die]
    reading = _reading(play, task, units, threat, lambda faces: outcome(faces[:-1], faces[-1], threat))
    *faces, alien_face = play.roll(dice, f"{task.space}, at threat {threat}", reading)
    play.state.last_roll = TaskRoll(task.space, [u.id for u in units], faces, alien_die, alien_face, threat)
    _note_what_was_told(play, play.state.last_roll, task)
    attempt.begun, attempt.dice_for_roll, play.state.news = True, 0, []
    raise_threat(play, task)
    play.then(AnswerRoll(), SpendSuccesses(), SufferLoss(), Regroup())


def _successes_of_use(play: XcomPlay, task: Task) -> int:
    return task.missing + len(play.exalt_markers(task.space))


def _reading(
    play: XcomPlay,
    task: Task,
    units: Sequence[Piece],
    threat: int,
    result: Callable[[list[str]], RollOutcome],
) -> Reading:
    """For real dice. Only the alien die's side of the threat matters, and no success beyond those of use."""

    def capped(faces: list[str]) -> RollOutcome:
        rolled = result(faces)
        return rolled._replace(successes=min(rolled.successes, _successes_of_use(play, task)))

    def verdict(face: str) -> Verdict:
        if face in play.box.dice[XCOM_DIE].faces:
            return "hit" if face == SUCCESS else "miss"
        return "harm" if outcome([], face, threat).loss else ""

    success = Symbol("success", lambda _, face: face == SUCCESS)
    loss = Symbol("loss", lambda die, face: die != XCOM_DIE and outcome([], face, threat).loss)
    return Reading(
        f"{task.space}, {task.name}",
        f"How many successes? An alien die of {_losing_faces(threat)} is a loss.",
        [success, loss],
        capped,
        roller=units[0].id if units else "",
        targets=[task.space],
        is_shot=task.space in SKIES,
        judge=lambda faces: [verdict(face) for face in faces],
    )


def _losing_faces(threat: int) -> str:
    return "1" if threat == 1 else f"{threat} or less"


def _note_what_was_told(play: XcomPlay, roll: TaskRoll, task: Task) -> None:
    if not play.faces_known:
        roll.faces_known = False
        roll.or_more = _successes_of_use(play, task) <= result_of(roll).successes < len(roll.faces)


def successes_rolled(roll: TaskRoll) -> str:
    rolled = result_of(roll).successes
    return f"{rolled}+ successes" if roll.or_more else successes(rolled)


def roll_in_words(roll: TaskRoll) -> str:
    unit = unit_for(roll.space)
    fate = f"{counted(len(roll.units), unit)} {FATES[unit]}" if result_of(roll).loss else "no loss"
    return f"{successes_rolled(roll)}, {fate}"


class AnswerRoll(Step[XcomPlay], frozen=True):
    """Offer each card that could better the roll, until the player keeps it."""

    def run(self, play: XcomPlay) -> None:
        roll, task = play.state.last_roll, current_task(play)
        if roll is None or task is None:
            return
        helpers = {owned.held.card: owned for owned in play.upgrades() if _helps(play, owned, task, roll)}
        if not helpers:
            return
        result = result_of(roll)
        prompt = f"{successes_rolled(roll)}{' and a loss' if result.loss else ''}. Use a card?"
        options = [*card_options(helpers), Option(KEEP, "Keep the roll")]
        standing = next((card for card in play.always_used if card in helpers), None)
        choice = standing or play.choose(ANSWER_ROLL, prompt, options)
        if choice != KEEP:
            _answer_with(play, helpers[choice], roll, task)
            play.then(AnswerRoll())


def _helps(play: XcomPlay, owned: Owned, task: Task, roll: TaskRoll) -> bool:
    betters = could_better(play, task, owned.card, len(roll.faces), result_of(roll))
    return betters and unavailable(play, owned, task) is None


def could_better(play: XcomPlay, task: Task, card: Upgrade, dice: int, result: RollOutcome) -> bool:
    if result.loss and has_effect(card, RerollAlienDie, PreventLoss):
        return True
    if not has_effect(card, RerollMisses):
        return False
    return result.successes < min(dice, _successes_of_use(play, task))


def _answer_with(play: XcomPlay, owned: Owned, roll: TaskRoll, task: Task) -> None:
    card = owned.card
    pay_for(play, owned)

    def reroll(dice: list[str], ask: str, result: Callable[[list[str]], RollOutcome]) -> list[str]:
        units = [unit for unit in play.units(roll.space) if unit.id in roll.units]
        reading = _reading(play, task, units, roll.threat, result)
        return play.roll(dice, card.name, reading._replace(headline=f"Reroll with {card.name}", ask=ask))

    if has_effect(card, RerollMisses):
        hits = [face for face in roll.faces if face == SUCCESS]
        misses = [XCOM_DIE] * (len(roll.faces) - len(hits))
        roll.faces = hits + reroll(
            misses,
            "How many more successes?",
            lambda faces: outcome(hits + faces, roll.alien_face, roll.threat),
        )
    if has_effect(card, RerollAlienDie) and result_of(roll).loss:
        ask = f"Is it a loss, with {_losing_faces(roll.threat)}?"
        [roll.alien_face] = reroll([roll.alien_die], ask, lambda faces: outcome([], faces[0], roll.threat))
    _note_what_was_told(play, roll, task)
    if has_effect(card, PreventLoss) and result_of(roll).loss:
        roll.loss_prevented = True
        play.note("No unit is lost", card.name)
    apply(play, card.effects, card.name, owned.held.card)


class SpendSuccesses(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        roll, task = play.state.last_roll, current_task(play)
        if roll is None or task is None:
            return
        rolled = result_of(roll).successes
        on_markers = _successes_for_markers(play, task, rolled)
        for _ in range(on_markers):
            set_marker_aside(play, task.space, "a rolled success")
        add_successes(play, task, rolled - on_markers, successes_rolled(roll))
        if task.enemy and task.enemy.heals and task.held and 0 < task.held.tokens < task.needed:
            task.held.tokens = 0
            text = f"{task.name} heals"
            play.note(text, "it survived the roll", chore=f"{text}: clear its success tokens")


def _successes_for_markers(play: XcomPlay, task: Task, rolled: int) -> int:
    """Successes that the task has no use for go to its markers without asking."""
    most = min(rolled, len(play.exalt_markers(task.space)))
    fewest = min(most, max(0, rolled - task.missing))
    options = [Option(str(spent), _split_in_words(task, rolled, spent)) for spent in range(fewest, most + 1)]
    return int(play.choose("spend-successes", f"{successes(rolled)} rolled. Spend on what?", options))


def _split_in_words(task: Task, rolled: int, on_markers: int) -> str:
    on_task = min(rolled - on_markers, task.missing)
    parts = [f"{successes(on_task)} on {task.name}"] if on_task else []
    if on_markers:
        parts.append(f"remove {counted(on_markers, 'EXALT marker')}")
    return sentence(", ".join(parts))


class SufferLoss(Step[XcomPlay], frozen=True):
    def run(self, play: XcomPlay) -> None:
        roll, task = play.state.last_roll, current_task(play)
        if roll is None or not result_of(roll).loss:
            return
        shown = roll.alien_face if roll.faces_known else _losing_faces(roll.threat)
        for unit in play.units(roll.space):
            if unit.id in roll.units:
                lose(play, unit, f"the alien die shows {shown}, at threat {roll.threat}")
        if task and task.enemy:
            apply(play, task.enemy.on_loss, task.enemy.name)
