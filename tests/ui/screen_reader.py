"""Plays a match through AT-SPI alone, and prints what is announced. Arguments: the game's command.

It runs on the system's Python, inside dbus-run-session.
"""

import os
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

CONTROLS = ("push button", "button", "radio button", "check box", "text", "combo box")
heard = []


def wait_for(find, what):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline, f"never came: {what}"
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return found


def showing(node):
    node.clearCache()
    for child in filter(None, node):
        child.clearCache()
        if child.getRoleName() == "application":
            yield from showing(child)
        elif child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def control(name):
    def find():
        controls = [
            n for n in showing(pyatspi.Registry.getDesktop(0)) if n.getRoleName() in CONTROLS
        ]
        assert all(node.name for node in controls), "a control has no name"
        return [node for node in controls if node.name == name]

    return wait_for(find, name)[0]


def press(name, until_heard=None):
    before = len(heard)
    control(name).queryAction().doAction(0)
    if until_heard:
        wait_for(lambda: any(until_heard in words for words in heard[before:]), until_heard)


def play():
    press("Start a New Game")
    control("What is your name?").queryEditableText().setTextContents("")
    press("New Player", "empty")
    control("What is your name?").queryEditableText().setTextContents("Ann")
    press("New Player", "Hello")
    press("Predictable")
    press("First to 5")
    control("Wins needed").queryEditableText().setTextContents("2")
    control("Seed")
    press("Play")
    press("Paper", "You win!")
    press("Scissors", "You win! 2 : 0")
    control("Rematch")


launcher = subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])
pyatspi.Registry.registerEventListener(lambda e: heard.append(e.any_data), "object:announcement")
game = subprocess.Popen(sys.argv[1:], env={**os.environ, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
try:
    play()
finally:
    game.terminate()
    game.wait()
    launcher.terminate()
    for words in heard:
        print("heard:", words)
