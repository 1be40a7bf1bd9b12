"""Campaigns that stand just as a test wants them to."""

from flareboard.files.campaigns import Campaign, Chapter, find_campaign, save_campaign
from flareboard.files.records import update_records
from flareboard.files.saves import start_saved_match
from flareboard.table.luck import fresh_luck
from flareboard.table.state import Settings
from flareboard.tools.campaigns.stages import stage_setup
from flareboard.tools.campaigns.standing import standing_of
from tests.endings import finish

DIVE = "deep-rock/deep-dive-1"


def own_campaign(*missions, game="deep-rock", title="Ours", carry_over=True):
    chapters = [Chapter(mission) for mission in missions]
    return save_campaign(Campaign(game=game, title=title, carry_over=carry_over, missions=chapters))


def standing(campaign_id=DIVE, game="deep-rock"):
    return standing_of(find_campaign(game, campaign_id), update_records())


def statuses(campaign_id=DIVE, game="deep-rock"):
    return " ".join(stop.status for stop in standing(campaign_id, game).stops)


def begin(index, campaign_id=DIVE, game="deep-rock", way="screen"):
    setup = stage_setup(standing(campaign_id, game), index)
    return start_saved_match(setup, fresh_luck(), Settings().with_way(way))


def win(index, campaign_id=DIVE, game="deep-rock", *, gold=0):
    match = begin(index, campaign_id, game)
    if game == "deep-rock":
        match.state.tracks["gold"] = gold
    match.snapshot.question, match.snapshot.agenda = None, []
    finish(match, won=True).store.close()
    return match
