"""The toy game, on which everything that the real games share is tested."""

from pathlib import Path

TOY_BOARDS = Path(__file__).parent / "boards"
CHASE = TOY_BOARDS / "toy" / "missions" / "chase.toml"
