"""Where the art, boards and manual that we ship are found."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel holds these folders inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE if (_PACKAGE / "boards").is_dir() else _PACKAGE.parent.parent

ASSETS = _ROOT / "assets"
BOARDS = _ROOT / "boards"
DOCS = _ROOT / "docs"
