"""Lets Ctrl+C and SIGTERM end the game as cleanly as Exit does."""

import signal
import socket

from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer


def quit_on_signals(app: QCoreApplication) -> None:
    # Python runs signal handlers only while Python code runs, and an idle Qt loop runs none.
    # So the signal is written to a socket that Qt is watching.
    wake_up, waker = socket.socketpair()
    waker.setblocking(False)
    signal.set_wakeup_fd(waker.fileno())
    notifier = QSocketNotifier(wake_up.fileno(), QSocketNotifier.Type.Read, app)
    notifier.activated.connect(lambda: wake_up.recv(64))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.quit))

    def close_sockets() -> None:
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
        wake_up.close()
        waker.close()

    app.aboutToQuit.connect(close_sockets)
