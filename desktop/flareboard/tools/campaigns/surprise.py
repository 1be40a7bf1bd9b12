"""Surprise me, three times over: a short campaign of new missions."""

from collections.abc import Sequence
from random import Random

from flareboard.files.boxes import game_named
from flareboard.files.campaigns import Campaign, Chapter, save_campaign
from flareboard.files.progress import Progress, unwatched
from flareboard.table.designing import Size
from flareboard.table.mission import Mission
from flareboard.tools.editing.session import Session
from flareboard.tools.surprise import LARGEST_SEED, Wish, objectives, surprise

SIZES: tuple[Size, ...] = ("small", "small", "medium")  # Nothing may be refilled between them.


def surprise_missions(game_id: str, seed: int, progress: Progress = unwatched) -> list[Mission]:
    """Each has another objective. Writes nothing, and `progress` may raise to stop it."""
    random, missions = Random(seed), list[Mission]()
    for objective, size in zip(random.sample(list(objectives(game_id)), len(SIZES)), SIZES, strict=True):
        wish = Wish(game_id, random.randrange(LARGEST_SEED), objective, size)
        found = surprise(wish, progress=lambda share: progress((len(missions) + share) / len(SIZES)))
        missions.append(found.setup.mission)
    return missions


def keep_as_campaign(missions: Sequence[Mission]) -> str:
    """The missions join the player's own. Returns the campaign's id."""
    game, chapters = game_named(missions[0].game), []
    for mission in missions:
        (session := Session.new(game.id)).save(mission)
        chapters.append(Chapter(session.origin))
    rule = game.carry_over()
    name = rule.name if rule and not rule.is_house_rule else ""
    campaign = Campaign(
        game=game.id,
        title=f"{name or 'The road to'}{':' if name else ''} {missions[-1].title}",
        briefing="Three missions that nobody has played before. They are stand-ins, made by Flareboard.",
        carry_over=bool(name),
        missions=chapters,
    )
    return save_campaign(campaign)
