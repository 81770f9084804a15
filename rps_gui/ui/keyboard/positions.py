"""Where a key lies on the keyboard, whatever is printed on it.

A position is named after the key that a US keyboard has there: "A" is the key beside Caps Lock.
"""

import ctypes
import sys

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

# These play Rock, Paper and Scissors, for the left and the right player.
TWO_PLAYER_KEYS = ("ASD", "JKL")

# A PC keyboard numbers its keys along each row. These are the rows, by their first number.
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_PC_KEYS = {code: key for first, row in _PC_ROWS.items() for code, key in enumerate(row, first)}
_PC_CODES = {key: code for code, key in _PC_KEYS.items()}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
_MAC_KEYS = {code: key for first, row in _MAC_ROWS.items() for code, key in enumerate(row, first)}
_X11_OFFSET = 8  # X11 and Wayland add this to the PC's numbers.

_seen: dict[str, str] = {}  # This holds what each position typed when it was last pressed.


def position_of(event: QKeyEvent) -> str:
    """The name that the pressed key has on a US keyboard, such as "A" or "1"."""
    if QGuiApplication.platformName() == "cocoa":
        position = _MAC_KEYS.get(event.nativeVirtualKey())
    else:
        offset = 0 if sys.platform == "win32" else _X11_OFFSET
        position = _PC_KEYS.get(event.nativeScanCode() - offset)
    if position is None:  # It is a key such as F1, or no real keyboard has sent it.
        return QKeySequence(event.key()).toString()
    if event.text().isprintable() and event.text() and not event.modifiers():
        _seen[position] = event.text()
    return position


def printed_on(position: str) -> str:
    """What the current layout has at a position: at "A", the French have Q and the Greeks Α."""
    code = _PC_CODES.get(position)
    typed = ""
    if code and sys.platform == "win32":
        typed = typed_on_windows(code)
    elif code and QGuiApplication.platformName() in ("xcb", "wayland"):
        typed = typed_on_x11(code + _X11_OFFSET)
    # Where the system cannot be asked, a key is known from its first press on.
    typed = typed or _seen.get(position, position)
    return typed.upper() if len(typed.upper()) == 1 else typed  # The letter ß would become SS.


_CORE_KEYBOARD = 0x100
_SCAN_CODE_TO_KEY = 1
_LEAVE_DEAD_KEYS = 4


def typed_on_x11(code: int) -> str:
    """Ask the system what a key types, which Qt cannot tell. The answer is "" if unknown.

    This also serves on Wayland, whose X server is given the same layout.
    """
    try:
        x11 = ctypes.CDLL("libX11.so.6")
        xkb = ctypes.CDLL("libxkbcommon.so.0")
    except OSError:
        return ""
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return ""
    state = (ctypes.c_ubyte * 32)()  # This is an XkbStateRec, which starts with the layout in use.
    x11.XkbGetState(display, _CORE_KEYBOARD, state)
    symbol = x11.XkbKeycodeToKeysym(display, code, state[0], 0)
    x11.XCloseDisplay(display)
    typed = chr(xkb.xkb_keysym_to_utf32(symbol))
    return typed if typed.isprintable() else ""


def typed_on_windows(code: int) -> str:
    typed = ctypes.create_unicode_buffer(8)
    if sys.platform == "win32":
        user32 = ctypes.windll.user32
        key = user32.MapVirtualKeyW(code, _SCAN_CODE_TO_KEY)
        nothing_held = (ctypes.c_ubyte * 256)()
        user32.ToUnicode(key, code, nothing_held, typed, len(typed), _LEAVE_DEAD_KEYS)
    return typed.value
