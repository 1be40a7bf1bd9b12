"""Names a file of a kind that we do not read, and says what to do with it."""

import mimetypes

from flareboard.errors import FlareboardError

_AS_PLAIN_TEXT = " Save it as plain text (in TextEdit: Format > Make Plain Text)."
_KINDS = {  # By a part of the MIME type. The first that fits is taken.
    "image/": "a picture. To trace a map from it, open it in the editor.",
    "/pdf": "a PDF. To trace a map from it, open it in the editor.",
    "rtf": f"a rich text document.{_AS_PLAIN_TEXT}",
    "word": f"a Word document.{_AS_PLAIN_TEXT}",
    "opendocument.text": f"an OpenDocument text.{_AS_PLAIN_TEXT}",
    **dict.fromkeys(["spreadsheet", "excel", "csv", "tab-separated"], "a spreadsheet. Import it in My box."),
    "presentation": "a slide show.",
    "html": "a web page. If it shows a mission, download the file itself.",
    "json": "a JSON file.",
    "xml": "an XML file.",
    "markdown": "a Markdown document.",
    "audio/": "a sound file.",
    "video/": "a video.",
    "font/": "a font.",
    "sqlite": "a saved game or another database.",
    "/zip": "a pack or another ZIP archive.",
    **dict.fromkeys(["7z", "rar", "x-tar", "gzip", "bzip", "xz"], "an archive. Unpack it first."),
    **dict.fromkeys(["executable", "x-elf", "x-mach"], "a program."),
}
# An editor or a browser saves these under whatever name it is given.
_OPENINGS = {"{\\rtf": "rtf", "<!doctype": "html", "<html": "html", "<?xml": "xml", "{": "json"}


def wrong_kind(name: str, mime_type: str | None, text: str = "") -> FlareboardError | None:
    """For a file that could not be read. Its content tells its kind, or else the end of its name."""
    start = text.lstrip()[:20].lower()
    signs = [mime_type, *(sign for opening, sign in _OPENINGS.items() if start.startswith(opening))]
    for sign in filter(None, [*signs, mimetypes.guess_type(name)[0]]):
        if kind := next((kind for part, kind in _KINDS.items() if part in sign), None):
            return FlareboardError(f"{name} cannot be read here: it is {kind}")
    return None
