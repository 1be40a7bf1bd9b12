"""The mission editor. Each game with a map adds its own `editor/renderer.py`."""
