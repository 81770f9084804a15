"""The good backups, the latest first, with one of them chosen."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from rps_gui.controller.save import GoodBackup
from rps_gui.ui.language import _, plural

_MOST_NAMES = 3


class BackupList(QListWidget):
    """Each row says when and why a backup was made, and who is in it."""

    def __init__(self) -> None:
        super().__init__()
        self._backups: list[GoodBackup] = []
        self.setAccessibleName(_("Backups"))
        self.setWordWrap(True)
        self.setItemDelegate(_RoomyRows(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def chosen(self) -> GoodBackup | None:
        return self._backups[self.currentRow()] if self.currentRow() >= 0 else None

    def show_backups(self, backups: list[GoodBackup]) -> None:
        """The one that was chosen stays so, until `clear` is called. Otherwise the latest is."""
        files = [good.backup for good in backups]
        row = files.index(self.chosen.backup) if self.chosen and self.chosen.backup in files else 0
        self.clear()
        self._backups = backups
        for good in backups:
            lines = _lines(good)
            item = QListWidgetItem("\n".join(lines))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, ". ".join(lines))
            self.addItem(item)
        self.setCurrentRow(row)

    def sizeHint(self) -> QSize:
        return self.minimumSize()  # The page hands out the spare height.


class _RoomyRows(QStyledItemDelegate):
    """Qt drops the last line if the one before it is a little taller, as happens in Arabic."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return super().sizeHint(option, index) + QSize(0, option.fontMetrics.height() // 2)


def _lines(good: GoodBackup) -> list[str]:
    players = plural("{count} player", "{count} players", len(good.players))
    rounds = plural("{count} round", "{count} rounds", good.rounds)
    lines = [_title(good), f"{players} · {rounds}"]
    missing = [player.name for player in good.players if player.is_missing]
    if missing:
        names = ", ".join(missing[:_MOST_NAMES]) + ("…" if len(missing) > _MOST_NAMES else "")
        # Translators: these players are in the backup, but have been deleted or lost since.
        lines.append(_("No longer in your save: {names}", names=names))
    return lines


def _title(good: GoodBackup) -> str:
    made = good.backup.made
    titles = {
        # Translators: when and why a backup was made.
        "import": _("{date} (before an import)", date=made),
        "manual": _("{date} (made by you)", date=made),
        "migration": _("{date} (before an update of the game)", date=made),
        "deletion": _("{date} (before a deletion)", date=made),
        # Translators: Start Over is the button that clears a player's record.
        "reset": _("{date} (before Start Over)", date=made),
        # Translators: Bring Back Player is a button.
        "replacement": _("{date} (before Bring Back Player)", date=made),
        "restore": _("{date} (before a backup was restored)", date=made),
    }
    return titles.get(good.backup.reason, _("{date} (daily backup)", date=made))
