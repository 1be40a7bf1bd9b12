"""The exact odds of a task's rolls."""
