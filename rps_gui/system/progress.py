"""How a long job tells how far it has come."""

from collections.abc import Callable

# It is told now and then what share of the job is done, from 0 to 1. It may raise to stop the job.
Progress = Callable[[float], None]


def no_progress(_done: float) -> None:
    """The Progress of a job that nobody watches."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The Progress of one stage, which covers `start` to `end` of the whole job."""
    return lambda done: progress(start + done * (end - start))
