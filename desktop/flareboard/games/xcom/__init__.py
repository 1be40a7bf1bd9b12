"""XCOM: The Board Game, with Evolution."""
