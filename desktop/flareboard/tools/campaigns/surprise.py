"""Surprise me, three times over: a short campaign of new missions."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.campaigns import Campaign, Chapter, save_campaign
from flareboard.files.progress import Progress, unwatched
from flareboard.table.designing import Size
from flareboard.table.mission import Mission
from flareboard.tools.editing.session import Session
from flareboard.tools.surprise import LARGEST_SEED, NoSurpriseError, Wish, objectives, surprise

SIZES: tuple[Size, ...] = ("small", "small", "medium")  # Nothing may be refilled between them.


def surprise_missions(
    game_id: str, seed: int, difficulty: str | None = None, progress: Progress = unwatched
) -> list[Mission]:
    """Three missions with different objectives. Writes nothing, and `progress` may raise to stop it."""
    random, missions, furthest = Random(seed), list[Mission](), 0.0

    def report(share_of_test: float) -> None:
        """It never goes back, though each new draft's test starts from nothing."""
        nonlocal furthest
        furthest = max(furthest, (len(missions) + share_of_test) / len(SIZES))
        progress(furthest)

    kinds = list(objectives(game_id))
    for objective in random.sample(kinds, len(kinds)):
        wish = Wish(game_id, random.randrange(LARGEST_SEED), objective, SIZES[len(missions)], difficulty)
        with suppress(NoSurpriseError):  # Another objective may do, and those made so far are not lost.
            missions.append(surprise(wish, progress=report).setup.mission)
        if len(missions) == len(SIZES):
            return missions
    raise FlareboardError(
        "Too few missions came out both as hard as you asked and worth playing. "
        "Try again, or look at what you have changed in My box."
    )


def keep_as_campaign(missions: Sequence[Mission]) -> str:
    """The missions join the player's own. Returns the campaign's id."""
    game, chapters = game_named(missions[0].game), []
    for mission in missions:
        (session := Session.new(game.id)).save(mission)
        chapters.append(Chapter(session.origin))
    rule = game.carry_over()
    name = rule.name if rule and not rule.is_house_rule else ""  # Such as "Deep Dive".
    campaign = Campaign(
        game=game.id,
        title=f"{name}: {missions[-1].title}" if name else f"The road to {missions[-1].title}",
        briefing="Three missions that nobody has played before. They are stand-ins, made by Flareboard.",
        carry_over=bool(name),
        missions=chapters,
    )
    return save_campaign(campaign)
