"""The exact odds of the crew's rolls."""
