"""Warnings, on the board, of a defeat that the players could still prevent."""

from flareboard.games.zombicide.aids.dangers import casualties, fatal_mold
from flareboard.games.zombicide.play import ZombicidePlay
from flareboard.table.wording import listed
from flareboard.ui.games.zombicide.geometry import head_of
from flareboard.ui.model.forecast_notes import cached_per_decision
from flareboard.ui.model.marks import Area, Callout, Mark, Note, Preview


@cached_per_decision
def danger_preview(play: ZombicidePlay) -> Preview:
    """The notes say the same as the marks, for the buttons that end a Turn or the round."""
    play = play.with_memo()
    doomed, gaps = casualties(play), fatal_mold(play)
    marks: list[Mark] = [Area(gaps, "enemy", "stripes", "Mold here would join two Spawn Zones")]
    marks += [Callout(head_of(zone), "Mold here loses", "enemy") for zone in gaps[:1]]
    notes = [Note(f"Mold in {listed(gaps, 'or')} would lose the mission.", "enemy")] if gaps else []
    for zone in dict.fromkeys(each.zone for each in doomed):
        names = listed([each.name for each in doomed if each.zone == zone])
        text = f"{names} would die in the Xenos' Phase"
        marks.append(Area([zone], "enemy", "stripes", text))
        marks.append(Callout(head_of(zone), f"{names} would die", "enemy"))
        notes.append(Note(f"{text}{', which loses the mission' * play.mission.deaths_lose}.", "enemy"))
    return Preview(marks, notes=notes)
