"""Recruiting, and working on tasks."""

from collections.abc import Iterator

from msgspec.structs import replace

from flareboard.games.xcom.actions.resolution import CompleteTask, LeaveTask, PickTask, Recruit, RollTask
from flareboard.games.xcom.actions.shortcuts import RollOn
from flareboard.games.xcom.rules.tasks import current_task, dice_for
from flareboard.games.xcom.rules.units import RECRUITED
from flareboard.games.xcom.terms import ELITE, FIGHTS, THREAT
from flareboard.games.xcom.world import BASE, POOL, RESERVE, spaces_resolved_in
from flareboard.table.wording import counted
from flareboard.ui.games.xcom.cards import piece_face
from flareboard.ui.games.xcom.commands.context import CommandContext, lit_spaces
from flareboard.ui.games.xcom.spaces import base_tiles, world_space
from flareboard.ui.games.xcom.status import team_in_words
from flareboard.ui.model.commands import Command, Offer

_MOST_LIMITS = 4


def recruiting(now: CommandContext) -> Iterator[Command]:
    """A button for each kind, and the reserve as a place to drop a unit from the pool."""
    play = now.play
    if play.state.stage != "recruit":
        return
    for key, kind in play.box.units.items():
        if kind.type not in RECRUITED or kind.mec:
            continue
        if waiting := [unit for unit in play.units(POOL) if unit.kind == key]:
            caption = f"Recruit for 1 credit: {kind.name}"
            button = now.button(f"recruit {key}", kind.name, kind.art or key, Recruit(waiting[0].id), caption)
            yield replace(button, card=piece_face(play, waiting[0]))
        else:
            yield Command(
                f"recruit {key}", kind.name, kind.art or key, refusal=f"The pool has no {kind.name}."
            )
    if now.selected and now.selected.at == POOL:
        recruit = Recruit(now.selected.id)
        offers = [Offer(recruit, "Recruit for 1 credit", RESERVE)] if recruit in now.actions else []
        yield lit_spaces("recruit", offers, "move", lambda _: recruit)


def rolls(now: CommandContext) -> list[Offer]:
    """One for each team that differs, the strongest first."""
    play, task = now.play, current_task(now.play)
    if task is None:
        return []
    offers: dict[object, Offer] = {}
    for roll in now.legal(RollTask):
        team = tuple(map(play.piece, roll.units))
        kinds, dice = (
            tuple((unit.kind, ELITE in unit.conditions) for unit in team),
            dice_for(play, task, team),
        )
        label = f"{team_in_words(play, team)}: {counted(dice, 'die', 'dice')}"
        offers.setdefault((kinds, dice), Offer(roll, label, art=piece_face(play, team[0]).art))
    return list(offers.values())


def task_buttons(now: CommandContext) -> Iterator[Command]:
    stage = now.play.state.stage
    if not spaces_resolved_in(stage):
        return
    caption = "Keep your units, and leave this task for the round"
    yield now.button("stop", "Stop here", "hand", LeaveTask(), caption)
    if not now.play.state.settings.real_dice:
        yield from _rolling_on(now)  # Next, so that key 3 is threat 3 in every step.
    if stage in FIGHTS:
        teams, hint = rolls(now), "Only the soldiers who roll are at risk."
        button = Command("team", "Pick the team", "squad-leader", teams, hint, "who rolls?")
        yield button if len(teams) > 1 else replace(button, offers=(), refusal="No other team can roll.")
    if now.legal(CompleteTask) and rolls(now):
        caption = "Finish it, and leave EXALT there"
        yield now.button("complete", "Complete", "success", CompleteTask(), caption)


def _rolling_on(now: CommandContext) -> Iterator[Command]:
    """A button for each threat up to which the strongest team could be told to keep rolling."""
    track, strongest = now.play.box.tracks[THREAT], now.legal(RollTask)[:1]
    hint = "Roll until the task is done, the units are lost, or the next roll would be above this threat."
    for threat in range(track.low + 1, (track.high or 0) + 1)[:_MOST_LIMITS]:
        button = Command(f"roll to {threat}", f"Roll to threat {threat}", "dice", hint=hint)
        orders = [RollOn(roll.units, threat) for roll in strongest]
        reason = orders[0].refusal(now.play) if orders else "Nobody can roll."
        yield replace(button, refusal=reason) if reason else replace(button, offers=[Offer(orders[0])])


def other_tasks(now: CommandContext) -> Iterator[Command]:
    play = now.play
    if not spaces_resolved_in(play.state.stage):
        return
    enemies = [tile.space for tile in base_tiles(play)] or [BASE]
    offers = [
        Offer(pick, "Take up this task", enemies[pick.enemy] if pick.space == BASE else pick.space)
        for pick in now.legal(PickTask)
    ]

    def intended_pick(space: str) -> PickTask:
        return PickTask(world_space(play, space), enemies.index(space) if space in enemies else 0)

    yield lit_spaces("pick-task", offers, "info", intended_pick)
