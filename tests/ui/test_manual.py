import re
from inspect import getmodule

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QImage, QTextDocument

from flareboard.files.catalogue import reference_text
from flareboard.files.resources import DOCS
from flareboard.games import GAMES
from flareboard.ui.dialogs.help import manual
from flareboard.ui.dialogs.help.manual import ManualDialog
from flareboard.ui.dialogs.help.markdown_style import anchor_of, blocks, is_topic
from flareboard.ui.model.views import load_view
from tests.support import start_mission
from tests.ui.desktop import choose
from tests.ui.hand import click, open_window


def help_page(qtbot, label):
    window = open_window(qtbot).window
    choose(window, label)
    return window.findChild(ManualDialog)


def test_the_guide_opens_from_help_and_leads_to_a_games_page_and_back(qtbot):
    guide = help_page(qtbot, "Player's guide")
    assert "Start mission" in guide.page.toPlainText()
    link = (DOCS / "games" / "xcom.md").as_uri()
    assert f'href="{link}"' in guide.page.toHtml()
    guide.page.anchorClicked.emit(QUrl(link))
    assert "XCOM" in guide.windowTitle()
    click(guide.back)
    assert (guide.windowTitle(), guide.back.isEnabled()) == ("Player's guide", False)


def test_the_licences_open_from_help(qtbot):
    assert "LGPL" in help_page(qtbot, "Licences").page.toPlainText()


def test_only_what_we_ship_is_linked_and_pictures_fit_the_page(qtbot, tmp_path, monkeypatch):
    docs = tmp_path / "Мои игры (2)"
    docs.mkdir()
    monkeypatch.setattr(manual, "DOCS", docs)
    QImage(2000, 100, QImage.Format.Format_RGB32).save(str(docs / "wide.png"))
    (docs / "code.py").touch()
    (docs / "guide.md").write_text("# Guide\n\n![Wide](wide.png) [code](code.py) [site](https://example.org)")
    guide = help_page(qtbot, "Player's guide")
    assert guide.page.toPlainText() == "Guide\n\N{OBJECT REPLACEMENT CHARACTER} code site"
    assert "href" not in guide.page.toHtml()
    assert 500 < guide.page.document().idealWidth() <= guide.page.viewport().width()


def first_line_in_view(guide):
    return guide.page.cursorForPosition(QPoint(30, 20)).block().text()


def test_a_link_leads_to_its_heading_and_back_returns_to_the_same_place(qtbot):
    guide = help_page(qtbot, "Player's guide")
    assert first_line_in_view(guide) == "Player's guide"
    guide.topics.setCurrentItem(guide.topics.findItems("Free hand", Qt.MatchFlag.MatchExactly)[0])
    guide.page.anchorClicked.emit(QUrl((DOCS / "files.md").as_uri() + "#typing-a-file"))
    assert first_line_in_view(guide) == "Typing a file"
    click(guide.back)
    assert first_line_in_view(guide) == "Free hand"


def test_every_link_of_the_manual_leads_to_a_file_and_a_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for page in [DOCS.parent / "README.md", *DOCS.rglob("*.md")]:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, file, anchor))
    assert broken == []


@pytest.mark.parametrize("game", GAMES)
def test_every_anchor_that_a_view_names_is_a_heading_of_its_rules(qapp, game):
    view = load_view(game)
    named = {view.reference_topic(start_mission(f"{game}/first-mission").view, "", "")}
    for name, table in vars(getmodule(type(view))).items():
        if name.startswith("_TOPICS"):
            named.update(table if name == "_TOPICS" else table.values())
    page = QTextDocument()
    page.setMarkdown(reference_text(game))
    assert len(named) > 1 and named <= {anchor_of(block) for block in blocks(page) if is_topic(block)}
