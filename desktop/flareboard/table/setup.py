"""All that is fixed when a game starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from flareboard.errors import FlareboardError
from flareboard.table.carry_over import StageStart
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
    campaign: StageStart | None = None  # Only the opening reads it. A save keeps just `State.campaign_stage`.
    teammates: tuple[str, ...] = ()  # The heroes whom the autopilot plays from the start. Not kept either.


def complete_choices(
    game: AnyGame,
    mission: Mission,
    box: Box,
    wanted: Mapping[str, Sequence[str]] | None = None,
    *,
    easiest: bool | None = None,
    hardest: bool = False,
    lenient: bool = False,
) -> tuple[Choices, list[SetupField]]:
    """The wanted choices with defaults for the rest, and the fields that they answer.

    The defaults are the set-up screen's, unless `hardest` or `easiest` is given. False picks the usual ones.
    With `lenient`, a choice that an earlier one has made impossible falls back on its default.
    """
    chosen: Choices = {}
    fields = []
    for field in game.setup_fields(mission, box, chosen):
        default = field.preset(easiest=easiest, hardest=hardest)
        try:
            chosen[field.id] = field.checked((wanted or {}).get(field.id, default))
        except FlareboardError:
            if not lenient:
                raise
            chosen[field.id] = list(default)
        fields.append(field)
    return chosen, fields


def with_choices(setup: Setup, wanted: Choices) -> Setup:
    """A choice that this mission or the box does not allow gives way to its default."""
    choices, _ = complete_choices(setup.game, setup.mission, setup.box, wanted, lenient=True)
    return replace(setup, choices=choices)
