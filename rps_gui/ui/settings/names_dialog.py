"""The dialog that shows a table's names before they are imported, in case they were misread."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from rps_gui.controller.transfer import Preview, Transfer
from rps_gui.game.players.names import MAX_LENGTH, safe_to_draw
from rps_gui.ui.language import _
from rps_gui.ui.look.theme import Theme
from rps_gui.ui.widgets.choices import DropDown
from rps_gui.ui.widgets.focus_ring import FocusRing
from rps_gui.ui.widgets.labels import Label
from rps_gui.ui.widgets.layouts import column, scale_layouts

_MOST_NAMES = 100


class NamesDialog(QDialog):
    """The names, a list of encodings to read them in, and the buttons Import and Cancel."""

    def __init__(self, parent: QWidget, transfer: Transfer, preview: Preview, theme: Theme) -> None:
        super().__init__(parent)
        self._transfer = transfer
        self._source = preview.source
        self.setWindowTitle(_("Import Players"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        self._encodings = DropDown(_("The file's language"))
        for encoding, label in _encoding_labels().items():
            self._encodings.addItem(label, encoding)
        if self._encodings.findData(preview.encoding) < 0:  # It is a rare form of Unicode.
            self._encodings.addItem(preview.encoding, preview.encoding)
        self._encodings.setCurrentIndex(self._encodings.findData(preview.encoding))
        self._encodings.currentIndexChanged.connect(self._read_again)
        self._names = QListWidget()
        self._names.setAccessibleName(_("Names"))
        self._problem = Label(_("Some names cannot be read in this language."), "muted")

        buttons = QDialogButtonBox()
        self._import = buttons.addButton(_("Import"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._import.setProperty("role", "primary")
        buttons.addButton(_("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        question = Label(_("Do these names look right? If not, choose the file's language."))
        pieces = (question, self._encodings, self._names, self._problem, buttons)
        self.setLayout(column(*pieces, margins=(1, 1)))
        scale_layouts(self, theme.unit)
        self.resize(theme.px(30), theme.px(24))
        FocusRing(theme, self)
        self._show(preview.names)

    def accept(self) -> None:
        self._transfer.import_from(self._source, self._encodings.currentData())
        super().accept()

    def _read_again(self) -> None:
        self._show(self._transfer.preview(self._source, self._encodings.currentData()).names)

    def _show(self, names: list[str]) -> None:
        self._names.clear()
        self._names.addItems([safe_to_draw(name[:MAX_LENGTH]) for name in names[:_MOST_NAMES]])
        can_be_read = bool(names) and "\N{REPLACEMENT CHARACTER}" not in "".join(names)
        self._import.setEnabled(can_be_read)
        self._problem.setHidden(can_be_read)


def _encoding_labels() -> dict[str, str]:
    return {
        "utf-8": _("Any language (Unicode)"),
        "cp1256": _("Arabic, Persian, Urdu"),
        "cp1257": _("Baltic"),
        "cp1250": _("Central European"),
        "cp936": _("Chinese, Simplified"),
        "cp950": _("Chinese, Traditional"),
        "cp1251": _("Cyrillic"),
        "cp1253": _("Greek"),
        "cp1255": _("Hebrew"),
        "cp932": _("Japanese"),
        "cp949": _("Korean"),
        "cp874": _("Thai"),
        "cp1254": _("Turkish"),
        "cp1258": _("Vietnamese"),
        "cp1252": _("Western European"),
    }
