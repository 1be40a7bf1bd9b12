"""What a mission's file says that has no effect."""

from collections import Counter
from collections.abc import Iterator

from flareboard.games.zombicide.mission import ZombicideMission


def ignored_values(mission: ZombicideMission) -> Iterator[str]:
    if mission.zones and not mission.map:
        yield '"zones" counts only with a drawn map. Tiles bring their own Zones.'
    for doorway, times in Counter(door.at for door in mission.doors).items():
        if times > 1:
            yield f'The door at "{doorway}" is listed {times} times, and a doorway holds one.'
