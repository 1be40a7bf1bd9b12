"""Going from a campaign, or from a finished game, to the mission that comes next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from flareboard.files.campaigns import CampaignEntry, find_campaign
from flareboard.files.catalogue import list_missions
from flareboard.files.records import update_records
from flareboard.table.match import Match
from flareboard.table.setup import Setup, with_choices
from flareboard.tools.campaigns.stages import mission_after, stage_setup
from flareboard.tools.campaigns.standing import Standing, standing_of
from flareboard.tools.campaigns.teams import attempt_id_of
from flareboard.tools.targets import mission_setup
from flareboard.ui.model.last_choices import last_choices
from flareboard.ui.model.screen import Navigator


class OnwardButton(NamedTuple):
    """A button of the end screen."""

    label: str
    go: Callable[[], object]
    title: str = ""  # Of the mission that it leads to.


class AfterGame(NamedTuple):
    """What the end screen offers."""

    again: Callable[[], object]
    onward: OnwardButton | None
    prefers_onward: bool


def continue_campaign(navigator: Navigator, standing: Standing, index: int | None = None) -> None:
    """Reopen that mission's game, or set one up. Where neither can be done, the campaign says why."""
    index = standing.won if index is None else index
    stop = next(iter(standing.stops[index:]), None)
    if stop and stop.status == "playing" and stop.attempt and stop.attempt.save:
        navigator.open_file(stop.attempt.save)
    elif stop and not stop.obstacle:
        set_up_stage(navigator, standing, index)
    else:
        navigator.show_campaigns(standing.entry.campaign.game, standing.entry.id)


def set_up_stage(navigator: Navigator, standing: Standing, index: int, again: Setup | None = None) -> None:
    """`again` is an earlier try, whose choices hold unless the carry-over has settled them."""
    with navigator.problems_shown():
        setup = stage_setup(standing, index, last_choices(standing.entry.campaign.game))
        if again and setup.campaign:
            settled = {field: setup.choices[field] for field in setup.campaign.fixed}
            setup = replace(with_choices(setup, again.choices | settled), teammates=again.teammates)
        navigator.play_again(setup)


def after_game(navigator: Navigator, match: Match, *, is_saved: bool) -> AfterGame:
    """For a finished game. A campaign's standing is read at the click, when the save is written."""
    setup, stage, outcome = _as_it_ended(match), match.state.campaign_stage, match.state.outcome
    won, again = bool(outcome and outcome.won), partial(navigator.play_again, setup)
    if not is_saved:  # It is a trial from the editor.
        return AfterGame(again, None, prefers_onward=False)
    entry = find_campaign(setup.game.id, stage.campaign) if stage else None
    if entry and stage and stage.key in (keys := entry.campaign.chapter_keys()):
        index = keys.index(stage.key)
        replay = partial(_replay, navigator, entry, index, match)
        return AfterGame(replay, _onward_in_campaign(navigator, entry, index + 1, match, won=won), won)
    if (after := mission_after(setup)) is None:
        return AfterGame(again, None, prefers_onward=False)
    return AfterGame(
        again, OnwardButton("Next mission", partial(_set_up, navigator, after[0], setup), after[1]), won
    )


def _as_it_ended(match: Match) -> Setup:
    """With the heroes whom the autopilot had by then. A guided game's lessons say whom it plays."""
    teammates = () if match.setup.mission.lessons else tuple(match.state.teammates)
    return replace(match.setup, campaign=None, teammates=teammates)


def _onward_in_campaign(
    navigator: Navigator, entry: CampaignEntry, index: int, match: Match, *, won: bool
) -> OnwardButton:
    campaign = entry.campaign
    if not won or index == len(campaign.missions):
        label = "Finish the campaign" if won else "Campaign"
        return OnwardButton(label, partial(navigator.show_campaigns, campaign.game, entry.id))
    titles = {each.id: each.title for each in list_missions(campaign.game)}
    title = titles.get(campaign.missions[index].mission, "")
    return OnwardButton("Next mission", partial(_go_on, navigator, entry, index, match), title)


def _go_on(navigator: Navigator, entry: CampaignEntry, index: int, match: Match) -> None:
    victory = attempt_id_of(match)
    standing = standing_of(entry, update_records(), through=victory)
    if (attempt := standing.stops[index - 1].attempt) and attempt.id == victory:
        continue_campaign(navigator, standing, index)
    else:  # This game no longer counts, as when the campaign has been started again.
        navigator.show_campaigns(entry.campaign.game, entry.id)


def _replay(navigator: Navigator, entry: CampaignEntry, index: int, match: Match) -> None:
    follows = match.state.campaign_stage.follows if match.state.campaign_stage else ""
    set_up_stage(navigator, standing_of(entry, update_records(), through=follows), index, _as_it_ended(match))


def _set_up(navigator: Navigator, mission_id: str, last: Setup) -> None:
    with navigator.problems_shown():
        setup = with_choices(mission_setup(mission_id), last.choices)
        navigator.play_again(replace(setup, teammates=last.teammates))
