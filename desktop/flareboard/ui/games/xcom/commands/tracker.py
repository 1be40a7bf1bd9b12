"""The buttons of the Tracker and of Free hand, and what one click on the Tracker's board does."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from flareboard.games.xcom.actions import tracker, tracker_tasks
from flareboard.games.xcom.actions.free_hand import SetDangerous, SetPanic
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.units import FATES
from flareboard.games.xcom.terms import BASE_DAMAGE, EXALT_MARKER, MELD, THREAT, UFO
from flareboard.games.xcom.world import ORBIT, RESERVE, SKIES, stage_of, unit_for
from flareboard.table.free_hand import MovePiece, SetTrack
from flareboard.table.steps import AnyAction
from flareboard.table.wording import counted
from flareboard.ui.games.xcom.tracker_spaces import Part, parts
from flareboard.ui.model.commands import Command, Offer, for_action


def tracker_commands(play: XcomPlay, actions: Sequence[AnyAction]) -> list[Command]:
    return [*_placing(play, actions), *_on_a_task(play), *_upkeep(play), *_on_the_board(play)]


def _button(play: XcomPlay, key: str, label: str, art: str, hint: str, action: AnyAction) -> Command:
    return for_action(play, Command(key, label, art, hint=hint), action, hint)


def _placing(play: XcomPlay, actions: Sequence[AnyAction]) -> Iterator[Command]:
    ufos, markers, tasks = [], [], []
    for action in actions:
        match action:
            case tracker.AddUfo(space):
                ufos.append(Offer(action, f"Add a UFO: {space}", space))
            case tracker.SetMarkers(kind, space) if kind == EXALT_MARKER:
                markers.append(Offer(action, f"Add an EXALT marker: {space}", space))
            case tracker_tasks.TrackTask(space) if space not in SKIES:
                tasks.append(Offer(action, f"{space}: see its odds", space))
    on_board = play.is_tracker
    refusal = "Every UFO is on the board."
    yield Command("ufo", "UFO", UFO, ufos, refusal=refusal, direct=on_board, lit=False, hidden=on_board)
    yield Command("task", "Task", "", tasks, direct=True, lit=False, hidden=True)
    yield Command("exalt", "EXALT", EXALT_MARKER, markers, "Add an EXALT marker.", "click its space")
    if not on_board:
        damage = tracker.SetBaseDamage(play.state.tracks[BASE_DAMAGE] + 1)
        yield _button(play, "damage", "Base damage", "base", "The base takes 1 damage.", damage)


def _on_a_task(play: XcomPlay) -> Iterator[Command]:
    if not play.is_tracker:
        return
    attempt = play.state.attempt
    fate = FATES[unit_for(attempt.space)] if attempt else "lost"
    hint = "One success: a UFO is shot down, or the task needs one less."
    yield _button(play, "success", "Success", "success", hint, tracker_tasks.CountSuccess())
    hint = "Raise the threat for the next roll."
    yield _button(play, "again", "Roll again", "icons/dice", hint, tracker_tasks.RollAgain())
    hint = f"Every ready unit on the task is {fate}."
    yield _button(play, "loss", "Loss", "icons/skull", hint, tracker_tasks.TakeLoss())


def _upkeep(play: XcomPlay) -> Iterator[Command]:
    hint = f"Pay {counted(play.cost, 'credit')} for the units on the board. A shortfall raises panic."
    yield _button(play, "audit", "Audit", "credit", hint, tracker.DoUpkeep("audit"))
    hint = f"{counted(len(play.ufos(ORBIT)), 'UFO')} left in orbit: each raises the lowest panic."
    yield _button(play, "orbit-panic", "Orbit panic", "panic", hint, tracker.DoUpkeep("orbital-defence"))
    hint = "Each UFO left on a continent raises its panic."
    yield _button(play, "ufo-panic", "UFO panic", "panic", hint, tracker.DoUpkeep("global-defence"))
    if play.is_tracker:
        hint = "The squad will come home with the other units."
        yield _button(play, "mission", "Mission done", "mission", hint, tracker.CompleteMission())
        hint = "Units come home and are readied, and spare credits and MELD are lost."
        button = _button(play, "next-round", "Next round", "icons/end-turn", hint, tracker.NextRound())
        yield replace(button, primary=True)


def _on_the_board(play: XcomPlay) -> Iterator[Command]:
    for part in parts(play):
        offers = list(_offers(play, part))
        hint = offers[0].label if len(offers) == 1 else f"Send a {unit_for(part.within)} here"
        refusal = f"No {unit_for(part.within)} is ready in the reserve."
        yield Command(
            part.space, part.within, "", offers, hint, "who goes?", refusal, button=part.space, hidden=True
        )


def _offers(play: XcomPlay, part: Part) -> Iterator[Offer]:
    space, kind, number = part
    match kind:
        case "task":
            yield Offer(tracker_tasks.TrackTask(space), f"{space}: see its odds")
        case "panic":
            yield Offer(SetPanic(space, number), f"{space}: set panic to {number}")
        case "damage":
            yield Offer(tracker.SetBaseDamage(number), f"Set base damage to {number}")
        case "slot":
            yield from _slot_offers(play, part)
        case "ufo" | "exalt" | "meld":
            marker = {"ufo": UFO, "exalt": EXALT_MARKER, "meld": MELD}[kind]
            here, name = len(play.markers(marker, space)), play.box.markers[marker].name
            label = f"{space}: {'remove' if here else 'add'} 1 {name}"
            yield Offer(tracker.SetMarkers(marker, space, here - 1 if here else 1), label)
        case "dice":
            yield Offer(tracker_tasks.SetTaskDice(number), f"Roll {counted(number, 'die', 'dice')}")
        case "needed":
            yield Offer(tracker_tasks.SetNeeded(number), f"Successes needed: {number}")
        case "threat":
            yield Offer(SetTrack(THREAT, number), f"Set the threat track to {number}")
        case "danger":
            is_set = stage_of(space) in play.state.dangerous_tasks
            label = f"A card {'no longer ' * is_set}makes this kind of task dangerous this round"
            yield Offer(SetDangerous(stage_of(space), not is_set), label)


def _slot_offers(play: XcomPlay, part: Part) -> Iterator[Offer]:
    for unit in play.units(part.within)[part.number : part.number + 1]:
        yield Offer(MovePiece(unit.id, RESERVE), f"{play.name_of(unit)}: back to the reserve")
        return
    for move in tracker.deployments(play, part.within):
        unit = play.piece(move.piece)
        yield Offer(move, f"Send {play.name_of(unit)}", art=play.unit(unit).art or unit.kind)
