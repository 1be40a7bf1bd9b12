"""All that is fixed when a game starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flareboard.errors import FlareboardError, did_you_mean
from flareboard.table.components import Box
from flareboard.table.game import AnyGame
from flareboard.table.mission import Choices, Mission, SetupField


@dataclass(frozen=True)
class Setup:
    """A save keeps its own copy of this, so later changes to a mission or the box never strand it."""

    game: AnyGame
    mission_id: str
    mission: Mission
    box: Box
    choices: Choices


def complete_choices(
    game: AnyGame,
    mission: Mission,
    box: Box,
    wanted: Mapping[str, Sequence[str]] | None = None,
    *,
    easiest: bool = True,
) -> tuple[Choices, list[SetupField]]:
    """The wanted choices with defaults for the rest, and the fields that they answer."""
    chosen: Choices = {}
    fields = []
    for field in game.setup_fields(mission, box, chosen):
        default = field.default if easiest or field.standard is None else field.standard
        chosen[field.id] = _checked(field, (wanted or {}).get(field.id, default))
        fields.append(field)
    return chosen, fields


def _checked(field: SetupField, picked: Sequence[str]) -> list[str]:
    known = [pick.id for pick in field.picks]
    for pick in picked:
        if pick not in known:
            raise FlareboardError(f'{field.label}: there is no "{pick}".{did_you_mean(pick, known)}')
    if len(set(picked)) < len(picked):
        raise FlareboardError(f"{field.label}: each can be picked only once.")
    if not field.fewest <= len(picked) <= field.most:
        amount = str(field.most) if field.fewest == field.most else f"{field.fewest} to {field.most}"
        raise FlareboardError(f"{field.label}: pick {amount}.")
    return list(picked)
