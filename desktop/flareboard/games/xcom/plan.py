"""The name under which earlier releases offered `mission`."""

from flareboard.games.xcom.mission import EnemyId, InvasionPlan, Wave

__all__ = ["EnemyId", "InvasionPlan", "Wave"]
