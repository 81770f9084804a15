"""Records what widgets paint by hand, so that a test can read it as a person would."""

from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QWidget

from rps_gui.ui.look import backdrops, faces
from rps_gui.ui.look.painting import Canvas


class Paint(NamedTuple):
    kind: str  # It is "text", "art", "face" or "backdrop".
    what: object  # This is the text, the picture's name, or a face with its mood.
    box: QRectF  # This is in the window's coordinates.
    has_room: bool = True


@contextmanager
def recording_paint(window):
    found = []
    latest_image = []

    def note(canvas, kind, what, box, has_room=True):
        widget = canvas.painter.device()
        if isinstance(widget, QWidget):  # Otherwise it paints into a cache.
            box = canvas.painter.transform().mapRect(box)
            box.translate(widget.mapTo(window, QPoint()))
            found.append(Paint(kind, what, box, has_room))

    def after(owner, name, then):
        original = getattr(owner, name)

        def recorded(*arguments, **options):
            result = original(*arguments, **options)
            then(*arguments)
            return result

        return patch.object(owner, name, recorded)

    def text(canvas, box, words, *_more):
        needed = QFontMetricsF(canvas.painter.font()).horizontalAdvance(words)
        note(canvas, "text", words, box, needed <= box.width() + 1)

    def art(canvas, box, name):
        note(canvas, "art", name, box)

    def face(face, mood, _pixels):
        latest_image[:] = [("face", (face, mood))]

    def backdrop(name, *_more):
        latest_image[:] = [("backdrop", name)]

    def image(canvas, box, _image):
        if latest_image:
            note(canvas, *latest_image.pop(), box)

    with (
        after(Canvas, "text", text),
        after(Canvas, "art", art),
        after(Canvas, "small_art", art),
        after(Canvas, "image", image),
        after(faces, "_figure", face),
        after(faces, "_badge", face),
        after(backdrops, "_scenery", backdrop),
    ):
        yield found
