"""What the command line prints for people to read."""

from collections.abc import Iterator, Sequence

from flareboard.files.boxes import box_doubts, load_box, unknown_names
from flareboard.files.campaign_packs import SharedCampaign
from flareboard.files.catalogue import MissionEntry, list_missions, shipped_lessons
from flareboard.files.lessons import doubts_about
from flareboard.games import GAMES
from flareboard.table.match import Match
from flareboard.tools.photo_cards import untold_notes
from flareboard.tools.simulate import Tally
from flareboard.tools.targets import Target


def mission_list(entries: Sequence[MissionEntry]) -> list[str]:
    width = max((len(entry.id) for entry in entries), default=0)
    return [f"{e.id:<{width}}  {e.title}{f' ({e.level})' if e.level else ''}" for e in entries]


def checked(target: Target) -> list[str]:
    """The target's title and content. It is laid out first, which raises if it cannot be played."""
    match, setup = target.start(seed=0), target.setup
    lines = [setup.mission.title, f"Game: {GAMES[setup.game.id].title}"]
    if setup.mission.level:
        lines.append(f"Level: {setup.mission.level}")
    lines += setup.game.summary(setup.mission, setup.box)
    if target.kind != "position" and setup.choices:
        picks = [f"{field}={','.join(picked)}" for field, picked in setup.choices.items()]
        lines.append(f"Set-up: {' '.join(picks)}")
    if target.kind == "save":
        lines.append(_progress(match))
    return lines


def campaign_lines(shared: SharedCampaign) -> list[str]:
    campaign = shared.campaign
    titles = {entry.id: entry.title for entry in list_missions(campaign.game)}
    titles |= {pack.mission_id: f"{pack.mission.title} (in the pack)" for pack in shared.missions}
    lines = [campaign.title, f"Game: {GAMES[campaign.game].title}"]
    lines.append(f"A campaign, with the carry-over {'on' if campaign.carry_over else 'off'}")
    return lines + [f"{n}. {titles[chapter.mission]}" for n, chapter in enumerate(campaign.missions, 1)]


def doubts(target: Target) -> Iterator[str]:
    """What in a mission and its box means nothing, but does not keep it from being played."""
    if target.kind != "mission":
        return
    setup, game = target.setup, target.setup.game
    yield from box_doubts(game.id)
    yield from untold_notes(setup.box)
    in_my_box = {misfit.place for misfit in unknown_names(game.id, load_box(game.id))}
    for misfit in unknown_names(game.id, setup.box):
        if misfit.place not in in_my_box:
            yield f"{target.path}, in {misfit.where}: {misfit}"
    yield from (f"{target.path}: {ignored}" for ignored in game.ignored_values(setup.mission))
    spaces = list(game.lay_out(setup.mission, setup.box, setup.choices).terrain)
    for number, lesson in enumerate(setup.mission.lessons, 1):
        for doubt in doubts_about(lesson, game, shipped_lessons(game.id), spaces):
            yield f"{target.path}, in lesson {number}: {doubt}"


def _progress(match: Match) -> str:
    progress = f"Saved in round {match.state.round}, after decision {match.store.cursor}"
    if outcome := match.state.outcome:
        return f"{progress}. {'Won' if outcome.won else 'Lost'}: {outcome.reason}"
    return f"{progress}."


def tally_figures(tally: Tally) -> dict[str, object]:
    return {
        "games": tally.games,
        "won": tally.won,
        "lost": tally.lost,
        "unfinished": tally.unfinished,
        "mean_rounds": round(tally.rounds / tally.games, 1),
        "mean_decisions": round(tally.decisions / tally.games, 1),
        "causes_of_loss": dict(tally.causes_of_loss.most_common()),
    }


def tally_lines(tally: Tally) -> list[str]:
    rounds, decisions = tally.rounds / tally.games, tally.decisions / tally.games
    return [
        f"Played {tally.games}: {tally.won} won, {tally.lost} lost, {tally.unfinished} unfinished.",
        f"Mean length: {rounds:.1f} rounds, {decisions:.1f} decisions.",
        *(f"Lost {times}: {cause}" for cause, times in tally.causes_of_loss.most_common()),
    ]
