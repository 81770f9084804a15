"""Telling a screen reader what has just happened."""

from PySide6 import QtGui  # its classes take 5 ms to make, so they are named only when needed
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    if QtGui.QAccessible.isActive():
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
