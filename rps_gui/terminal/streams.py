"""Standard input and output, made to behave alike on every system."""

import errno
import io
import os
import sys


def prepare() -> None:
    """Let undecodable input through, to be refused as an answer, and print ? where need be."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        _use_utf8()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the program that read our output has ended, as `head` does when it has enough."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:  # This is how Windows says so.
        return True
    return isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Call this after a failed write. Python flushes again on exit, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _use_utf8() -> None:
    """For pipes and files, Windows would choose an old encoding that lacks most scripts."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        # The "sig" skips the mark that some editors add.
        sys.stdin.reconfigure(encoding="utf-8-sig")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
