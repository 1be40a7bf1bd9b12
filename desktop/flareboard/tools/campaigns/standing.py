"""Where a campaign stands. The saves are the truth, so undo, deletion and crashes need no bookkeeping."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal, NamedTuple

from flareboard.errors import FlareboardError
from flareboard.files.boxes import game_named
from flareboard.files.campaign_progress import CampaignProgress, HandResult, Team, read_progress
from flareboard.files.campaigns import CampaignEntry, list_campaigns
from flareboard.files.catalogue import MissionEntry, list_missions
from flareboard.files.records import Records
from flareboard.table.state import Stage

Status = Literal["won", "playing", "next", "locked"]


class Attempt(NamedTuple):
    """A game of one of the campaign's missions, or a result from the real table."""

    id: str  # What a later stage `follows`.
    stage: Stage
    won: bool | None  # None while the game is on.
    save: Path | None = None  # None once it is deleted, too.
    team: Team | None = None  # As the progress file has it. A save knows better.

    @property
    def by_hand(self) -> HandResult | None:
        return self.team if isinstance(self.team, HandResult) else None

    @property
    def is_gone(self) -> bool:
        """Whether nothing is left to tell how the team ended."""
        return not (self.save or self.team)


class Stop(NamedTuple):
    """One mission on the campaign's path."""

    key: str
    mission_id: str
    mission: MissionEntry | None  # None if it has been deleted, or cannot be read.
    story: str
    status: Status
    attempt: Attempt | None  # The victory, the game in play, or else the last defeat.
    defeats: int
    obstacle: str  # Why no game of it can be started.
    note: str

    @property
    def title(self) -> str:
        return self.mission.title if self.mission else self.mission_id.rpartition("/")[2]


@dataclass(frozen=True)
class Standing:
    entry: CampaignEntry
    run: int
    carries: bool
    stops: Sequence[Stop]
    last_played: datetime | None
    problem: str

    @property
    def won(self) -> int:
        """Which is also the index of the mission to play next."""
        return sum(stop.status == "won" for stop in self.stops)

    @property
    def next_stop(self) -> Stop | None:
        return next(iter(self.stops[self.won :]), None)


def attempt_id(first_seed: int) -> str:
    return f"game {first_seed}"


def standing_of(
    entry: CampaignEntry, records: Records, missions: Sequence[MissionEntry] = (), *, through: str = ""
) -> Standing:
    """`through` is a victory to go on from, rather than from the one that leads furthest."""
    campaign, progress, problem = entry.campaign, CampaignProgress(), ""
    try:
        progress = read_progress(entry.id)
    except FlareboardError as error:
        problem = f"{error} Until it is mended or deleted, only your saved games count."
    carries = campaign.carry_over if progress.carry_over is None else progress.carry_over
    every = sorted(
        _attempts(entry.id, progress, records), key=lambda attempt: attempt.stage.started.timestamp()
    )
    attempts = {key: [each for each in every if each.stage.key == key] for key in campaign.chapter_keys()}
    victories = _best_chain(list(attempts.values()), every, through)
    known = {mission.id: mission for mission in missions or list_missions(campaign.game)}
    may_lack = carries and any(victory.is_gone or _brings_nothing(victory) for victory in victories)
    lacks_team = may_lack and game_named(campaign.game).carry_over() is not None  # Last: it loads the game.
    stops = list(_stops(entry, attempts, victories, known, lacks_team=lacks_team))
    return Standing(entry, progress.run, carries, stops, every[-1].stage.started if every else None, problem)


def standings(game_id: str, records: Records, missions: Sequence[MissionEntry] = ()) -> list[Standing]:
    return [standing_of(entry, records, missions) for entry in list_campaigns(game_id)]


def most_relevant(among: Sequence[Standing]) -> Standing | None:
    """The unfinished campaign that was played last, or else the first that is still to be won."""
    return max(
        among,
        key=lambda each: (bool(each.next_stop), each.last_played.timestamp() if each.last_played else 0),
        default=None,
    )


def _attempts(campaign_id: str, progress: CampaignProgress, records: Records) -> Iterator[Attempt]:
    for line in sorted(records.stages, key=lambda line: line.stamp):
        stage = line.stage
        if stage and line.game is not None and (stage.campaign, stage.run) == (campaign_id, progress.run):
            save = Path(line.save) if Path(line.save) in records.saves else None
            name, won = attempt_id(line.game), line.result.won if line.result else None
            yield Attempt(name, stage, won, save, progress.teams.get(name))
    for result in progress.results:
        if result.stage.run == progress.run:
            yield Attempt(
                f"by hand {result.stage.started.isoformat()}", result.stage, result.won, None, result
            )


def _follows(attempt: Attempt, chain: Sequence[Attempt]) -> bool:
    return not chain or attempt.stage.follows in ("", chain[-1].id)


def _best_chain(
    by_stop: Sequence[Sequence[Attempt]], every: Sequence[Attempt], through: str
) -> list[Attempt]:
    """The longest path of victories in which each team carried its things from the one before.

    So a replay never costs progress. Between paths of one length, that which was last played on wins.
    """
    latest = {}  # For each attempt, how recently it was played, or carried on from.
    for number, attempt in enumerate(every):
        latest[attempt.id] = latest[attempt.stage.follows] = number

    def merit(chain: list[Attempt]) -> tuple[int, ...]:
        if not chain:
            return ()
        goes_through = any(victory.id == through for victory in chain)
        return goes_through, len(chain), not chain[-1].is_gone, latest[chain[-1].id]

    found: list[list[Attempt]] = [[]]
    ends = list(found)
    for attempts in by_stop:
        longer = []
        for victory in (attempt for attempt in reversed(attempts) if attempt.won):
            if leads := [chain for chain in ends if _follows(victory, chain)]:
                longer.append([*max(leads, key=merit), victory])
        found += (ends := longer)
    return max(found, key=merit)


def _stops(
    entry: CampaignEntry,
    attempts: Mapping[str, Sequence[Attempt]],
    victories: Sequence[Attempt],
    known: Mapping[str, MissionEntry],
    *,
    lacks_team: bool,
) -> Iterator[Stop]:
    """`lacks_team` is whether some victory does not hold what the game's rule would carry over."""
    for index, (chapter, key) in enumerate(zip(entry.campaign.missions, attempts, strict=True)):
        status, attempt, note = _outcome(attempts[key], victories, index)
        mission, obstacle = known.get(chapter.mission), ""
        if mission is None:
            obstacle = (
                f'The mission "{chapter.mission}" is missing or cannot be read. '
                "Bring it back from Deleted missions on the home screen, or edit the campaign."
            )
        elif status == "locked":
            obstacle = f"Win mission {len(victories) + 1} first."
        elif lacks_team and index and victories[index - 1].is_gone:
            obstacle = (
                f"What carries over was in the saved game of mission {index}, which is gone. Play that "
                "mission again, enter its result, or switch the carry-over off."
            )
        elif lacks_team and status == "next" and index and _brings_nothing(victories[index - 1]):
            note = (
                f"The team starts afresh: mission {index}'s result was entered without what carries over. "
                f"To bring it, enter that result again. {note}"
            ).strip()
        defeats = len({each.id for each in attempts[key] if each.won is False})
        yield Stop(key, chapter.mission, mission, chapter.story, status, attempt, defeats, obstacle, note)


def _brings_nothing(victory: Attempt) -> bool:
    return victory.by_hand is not None and victory.by_hand.carried is None


def _outcome(
    attempts: Sequence[Attempt], victories: Sequence[Attempt], index: int
) -> tuple[Status, Attempt | None, str]:
    if index < len(victories):
        return "won", victories[index], ""
    is_next = index == len(victories)
    counting = [each for each in attempts if is_next and _follows(each, victories)]
    note = ""
    if any(each.won is not False for each in attempts if each not in counting):
        note = (
            f"Another game of it is set aside: it follows a different victory in mission {index}."
            if is_next
            else f"Your game of it is set aside while mission {len(victories) + 1} is not won."
        )
    if playing := [each for each in counting if each.won is None]:
        return "playing", playing[-1], note
    return "next" if is_next else "locked", counting[-1] if counting else None, note
