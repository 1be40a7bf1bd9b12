"""A frozen first column: the names stay in sight while a wide table scrolls sideways."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView


class FrozenNames(QTableView):
    """A second view of `grid`'s rows, over its left edge. It shows only while the real names are cut off."""

    def __init__(self, grid: QTableView) -> None:
        super().__init__(grid)
        self._grid = grid
        self.setAccessibleName("Names")
        self.setModel(grid.model())
        self.setSelectionModel(grid.selectionModel())
        self.setIconSize(grid.iconSize())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setAutoScroll(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QTableView { border: none; border-radius: 0; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for column in range(1, grid.model().columnCount()):
            self.hideColumn(column)
        grid.verticalScrollBar().valueChanged.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(grid.verticalScrollBar().setValue)
        grid.horizontalScrollBar().valueChanged.connect(self.follow)
        self.hide()

    def follow(self) -> None:
        grid, cells = self._grid, self._grid.viewport().geometry()
        heading = grid.horizontalHeader().height()
        self.horizontalHeader().setFixedHeight(heading)
        self.setGeometry(cells.left(), cells.top() - heading, grid.columnWidth(0), cells.height() + heading)
        self.setVisible(grid.horizontalScrollBar().value() > 0)

    def uncover(self, cell: QModelIndex) -> None:
        """Scroll back as far as it lies under the names."""
        covered = self._grid.columnWidth(0) - self._grid.visualRect(cell).left()
        if cell.isValid() and covered > 0:
            (bar := self._grid.horizontalScrollBar()).setValue(bar.value() - covered)
