"""Asks the system what a key would type, which Qt cannot tell. The answer is "" if unknown."""

import ctypes
import sys

_CORE_KEYBOARD = 0x100
_SCAN_CODE_TO_KEY = 1
_LEAVE_DEAD_KEYS = 4


def typed_on_x11(code: int) -> str:
    """This also serves on Wayland, whose X server is given the same layout."""
    try:
        x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
    except OSError:
        return ""
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        return ""
    state = (ctypes.c_ubyte * 32)()  # an XkbStateRec, which starts with the layout in use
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
