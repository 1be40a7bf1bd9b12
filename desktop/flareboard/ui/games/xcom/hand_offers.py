"""What Free hand can change on a selected space."""

from collections.abc import Iterator

from flareboard.games.xcom.actions.free_hand import AddBonusDie, SetDangerous, SetFinalMission, SetOffEffect
from flareboard.games.xcom.actions.tracker import SetMarkers
from flareboard.games.xcom.effects import AddEnemies, DamageBase, DrawExalt, Effect
from flareboard.games.xcom.play import XcomPlay
from flareboard.games.xcom.rules.tasks import SUCCESS_TOKENS, tasks_on
from flareboard.games.xcom.terms import EXALT_MARKER, STAGE_NAMES, UFO
from flareboard.games.xcom.world import BASE, CONTINENTS, FINAL_MISSION, SKIES, TASK_SPACES, stage_of
from flareboard.table.free_hand import DiscardUnnamed, MoveCard, SetCardTokens, SetCounter
from flareboard.table.state import Space
from flareboard.table.steps import AnyAction
from flareboard.table.unnamed import backs
from flareboard.ui.games.xcom.situation_panel import damage_meter, money, panic_meter
from flareboard.ui.model.commands import Offer
from flareboard.ui.model.dashboards import Meter, Setter

_DRAWS_AND_DAMAGE: tuple[tuple[Effect, str], ...] = (
    (AddEnemies(), "unknown-enemy"),
    (DamageBase(), "base"),
    (DrawExalt(), "exalt-marker"),
)


def figures_on(play: XcomPlay, space: Space) -> list[Meter]:
    if space not in TASK_SPACES:
        return money(play)
    figures = [panic_meter(play, space)] if space in CONTINENTS else [damage_meter(play)] * (space == BASE)
    kinds = [kind for kind in (UFO, EXALT_MARKER) if play.placement_refusal(kind, space) is None]
    return [*figures, *(marker_meter(play, kind, space) for kind in kinds)]


def marker_meter(play: XcomPlay, kind: str, space: Space) -> Meter:
    name, number = play.box.markers[kind].name, len(play.markers(kind, space))
    return Meter(name, number, 0, setter=Setter(SetMarkers, kind, space))


def space_offers(play: XcomPlay, space: Space) -> Iterator[Offer]:
    if space not in TASK_SPACES:
        return
    state, stage = play.state, stage_of(space)
    if space == BASE and not play.is_tracker:
        for effect, art in _DRAWS_AND_DAMAGE:
            yield Offer(SetOffEffect(effect), effect.words(), art=art)
    if space not in SKIES:
        yield from _card_offers(play, space)
    if state.attempt and state.attempt.space == space and not play.is_tracker:
        yield Offer(AddBonusDie(), "Add a die to the next roll", art="dice")
    dangerous = stage in state.dangerous_tasks
    label = f"{STAGE_NAMES[stage]}: {'no longer dangerous' if dangerous else 'dangerous this round'}"
    yield Offer(SetDangerous(stage, not dangerous), label, art="warning")
    if space == FINAL_MISSION:
        unlocked = state.final_mission_unlocked
        yield Offer(
            SetFinalMission(not unlocked), f"{'Lock' if unlocked else 'Open'} the final mission", art="flag"
        )


def _card_offers(play: XcomPlay, space: Space) -> Iterator[Offer]:
    holder = play.holder(space)
    for task in tasks_on(play, space):
        if task.face_down or not task.needed:
            continue
        add: AnyAction = SetCounter(holder.id, SUCCESS_TOKENS, task.tokens + 1)
        if task.held:
            index = next(index for index, held in enumerate(holder.cards) if held is task.held)
            add = SetCardTokens(holder.id, index, task.tokens + 1, turned=False)
        yield Offer(add, f"Place a success token on {task.name}", art="success")
    for held in backs(holder):
        yield Offer(DiscardUnnamed(holder.id, held.deck), "Discard the unnamed card", art="trash")
    for held in holder.cards:
        discard = MoveCard(held.deck, held.card, from_holder=holder.id)
        yield Offer(discard, f"Discard {play.card_name(held)}", art="trash")
