"""The exact odds of the team's rolls."""
