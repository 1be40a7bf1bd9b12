"""Autosave of one window's draft. It never overwrites or drops a draft that another window changed."""

import secrets

from flareboard.files import drafts
from flareboard.files.disk import fingerprint
from flareboard.files.tracings import Marks, Tracing
from flareboard.table.mission import Mission


class Drafter:
    def __init__(self, name: str = "", marks: Marks | None = None) -> None:
        """With a name, it resumes the draft of an earlier run."""
        self._name = name or _fresh_name()
        self._seen = self._on_disk()
        self.backdrop = self._kept_backdrop = drafts.read_backdrop(self._name)
        self.marks = marks

    @property
    def tracing(self) -> Tracing:
        return Tracing(self.backdrop, self.marks)

    @tracing.setter
    def tracing(self, tracing: Tracing) -> None:
        self.backdrop, self.marks = tracing.backdrop, tracing.marks

    def keep(self, origin: str, mission: Mission, based_on: str) -> None:
        if (found := self._on_disk()) != self._seen:
            self._kept_backdrop = None
            if found:  # Another window has changed it, rather than dropped it.
                self._name = _fresh_name()
        if self.backdrop != self._kept_backdrop:
            drafts.keep_backdrop(self._name, self.backdrop)
            self._kept_backdrop = self.backdrop
        drafts.write_draft(self._name, origin, mission, based_on, self.marks)
        self._seen = self._on_disk()

    def drop(self) -> None:
        if self._seen and self._seen == self._on_disk():
            drafts.drop_draft(self._name)
            self._seen, self._kept_backdrop = "", None

    def _on_disk(self) -> str:
        return fingerprint(drafts.draft_file(self._name))


def _fresh_name() -> str:
    return secrets.token_hex(4)
