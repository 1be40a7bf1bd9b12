"""A player that pursues a mission's objectives, seeing only what a person at the table would."""

from flareboard.games.deep_rock.aids.autopilot.pilot import Autopilot

__all__ = ["Autopilot"]
