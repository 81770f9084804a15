"""What the fists and the moves do: the pump, and the four clashes.

A clash is a list of props, painted from the back to the front. The origin is the middle of the
stage, a length of 1 is the size of a move, and the winner comes from the left. The stage mirrors
the picture when the winner is on the right.
"""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rps_gui.game.moves import Move, Outcome, Round
from rps_gui.ui.look.motion import FASTER, SLOWER, SPRING, Motion, Pose, posed
from rps_gui.ui.look.painting import Canvas, blank_image, square
from rps_gui.ui.resources import RESOURCES

ROOM = QSizeF(2.7, 1.7)  # A clash needs this much room.
IMPACT = 0.42  # The two moves meet at this moment.
_SHOWN = 0.14  # By now, both moves have popped out of the fists.
_MOVE_X = 0.8  # Each move starts this far from the middle.
_FIST_X = 0.72  # Each fist is this far from the middle.


class Prop(NamedTuple):
    """A picture from resources/art/clash, which is on the stage from `enters` until `leaves`."""

    art: str
    motion: Motion
    size: float = 1
    enters: float = 0
    leaves: float = 2


class Clash(NamedTuple):
    """What happens when two moves meet."""

    name: str  # Its sounds have this name too.
    props: list[Prop]


def clash_of(played: Round) -> Clash:
    if played.outcome is Outcome.TIE:
        return _BOUNCES[played.player]
    return _WINS[played.player if played.outcome is Outcome.WIN else played.opponent]


def draw_props(canvas: Canvas, props: list[Prop], time: float, size: float) -> None:
    """Paint them around the painter's origin. `size` is that of a move, in pixels."""
    for prop in props:
        pose = prop.motion.at(time)
        if prop.enters <= time < prop.leaves and pose.opacity > 0:
            with posed(canvas.painter, pose, size):
                _draw_art(canvas, prop.art, prop.size * size)


def draw_fist(canvas: Canvas, pose: Pose, size: float, sleeve: QColor) -> None:
    """The left fist. The right one is its mirror image."""
    with posed(canvas.painter, pose, size):
        size *= 0.85
        canvas.painter.fillRect(
            QRectF(-0.46 * size, -0.12 * size, 0.14 * size, 0.32 * size), sleeve
        )
        _draw_art(canvas, "fist", size)


def _draw_art(canvas: Canvas, art: str, size: float) -> None:
    canvas.image(square(0, 0, size), _picture(art, canvas.pixels(size)))


@lru_cache(maxsize=32)  # This is enough for all four clashes at one size.
def _picture(art: str, pixels: int) -> QImage:
    image = blank_image(pixels)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "art" / "clash" / f"{art}.svg")).render(painter)
    return image


def _pump() -> Motion:
    """A fist comes down three times, whatever it hides."""
    motion = Motion(x=-_FIST_X, y=0.12)
    for beat, lift in enumerate((0.18, 0.24, 0.34)):
        motion.to((beat + 0.55) / 3, SLOWER, y=-lift, turn=-90 * lift, height=1)
        motion.to((beat + 1) / 3, FASTER, y=0.14, turn=6, height=0.92)
    return motion


def _appearing(side: int, turn: float = 0, width: float = 1, height: float = 1) -> Motion:
    """A move pops up where its fist was."""
    small = Motion(x=side * _MOVE_X, y=0.12, turn=turn, width=0.6 * width, height=0.6 * height)
    return small.to(_SHOWN, SPRING, y=0.05, width=width, height=height)


def _burst(art: str) -> Prop:
    """It grows once and stays, so that nothing flashes."""
    motion = Motion(turn=-25, width=0.3, height=0.3).to(IMPACT)
    return Prop(art, motion.to(0.7, SPRING, turn=0, width=1, height=1), 1.6, enters=IMPACT)


def _flying(art: str, size: float, start: tuple[float, float], end: tuple[float, float]) -> Prop:
    """A small thing that the impact throws out, and that fades on its way."""
    motion = Motion(x=start[0], y=start[1]).to(IMPACT)
    motion.to(0.82, SLOWER, x=end[0], y=end[1], turn=150 * end[0])
    return Prop(art, motion.to(1, y=end[1] + 0.06, opacity=0), size, enters=IMPACT)


def _cut() -> list[Prop]:
    """The scissors open wide, dash forward and snap shut. The paper falls in two."""

    def blade(flip: int) -> Prop:
        motion = _appearing(-1, turn=-17 * flip, height=flip)
        motion.to(0.28, x=-0.92, turn=-36 * flip)
        motion.to(0.37, FASTER, x=-0.1)
        motion.to(IMPACT, FASTER, x=0.2, turn=0)
        motion.to(0.56, SLOWER, x=0.3)
        motion.to(0.72, x=-0.2, turn=-28 * flip)
        motion.to(0.82, x=-0.36, turn=-3 * flip)
        return Prop("blade", motion.to(1, SPRING, x=-0.42, turn=-20 * flip), 1.25)

    def half(art: str, way: int) -> Prop:
        motion = Motion(x=0.5, y=0.05).to(IMPACT)
        motion.to(0.68, SLOWER, x=0.66, y=0.05 + 0.3 * way, turn=30 * way)
        return Prop(art, motion.to(1, x=0.68, y=0.05 + 0.2 * way, turn=20 * way), enters=IMPACT)

    paper = _appearing(1).to(0.28, turn=7).to(IMPACT, FASTER, x=0.5, turn=0)
    scraps = [(1.25, -0.35), (1.3, 0.2), (0.1, -0.65), (0.15, 0.62)]
    return [
        blade(-1),
        Prop("paper", paper, leaves=IMPACT),
        half("paper-top", -1),
        half("paper-bottom", 1),
        blade(1),
        *(_flying("scrap", 0.14, (0.5, 0.05), end) for end in scraps),
    ]


def _wrap() -> list[Prop]:
    """The paper sails over the rock, folds around it, and is tied with a bow."""
    tied = 0.66

    def flap(side: int, shut: float) -> Prop:
        motion = Motion(x=0.15 + 0.49 * side, y=0.05, width=0.9 * side).to(IMPACT)
        return Prop("wrap-flap", motion.to(shut, width=-side), 1.2, IMPACT, tied)

    paper = _appearing(-1).to(0.22, x=-0.9, y=0.1, turn=-14, height=0.88)
    paper.to(0.33, SLOWER, x=-0.3, y=-0.36, turn=50, width=1.1, height=1.15)
    paper.to(IMPACT, FASTER, x=0.15, y=-0.05, turn=90, width=1.3, height=1.35)
    rock = _appearing(1).to(0.24, turn=8).to(IMPACT, FASTER, x=0.15, turn=-20)
    rock.to(0.54, turn=8).to(tied, turn=0)
    parcel = Motion(x=0.15, y=0.05).to(tied).to(0.76, SLOWER, y=-0.08, width=0.82, height=1.14)
    parcel.to(0.88, FASTER, x=0, y=0.1, turn=-9, width=1.12, height=0.9)
    parcel.to(1, SPRING, y=0.05, turn=-5, width=1, height=1)
    sparks = [(-0.95, -0.4), (1.0, -0.5), (-0.8, 0.45), (1.05, 0.3)]
    return [
        Prop("paper", paper, leaves=IMPACT),
        Prop("wrap-back", Motion(x=0.15, y=0.05), 1.2, IMPACT, tied),
        Prop("rock", rock, leaves=tied),
        flap(1, shut=0.58),
        flap(-1, shut=tied),
        Prop("parcel", parcel, 1.2, enters=tied),
        *(_flying("spark", 0.22, (0.15, 0), end) for end in sparks),
    ]


def _smash() -> list[Prop]:
    """The rock leaps up and comes down on the scissors, whose pieces fly."""

    def piece(art: str, x: float, y: float, turn: float, size: float = 1.15) -> Prop:
        motion = Motion(x=0.35, y=0.4).to(IMPACT)
        motion.to(0.64, SLOWER, x=(0.35 + x) / 2 + 0.15, y=y - 0.6, turn=turn / 2)
        motion.to(0.88, FASTER, x=x, y=y, turn=turn)
        return Prop(art, motion.to(0.94, y=y - 0.04).to(1, y=y), size, enters=IMPACT)

    def dust(x: float) -> Prop:
        motion = Motion(x=0.2, y=0.5, width=0.4, height=0.4).to(IMPACT)
        motion.to(0.75, SLOWER, x=x, y=0.42, width=1, height=1)
        return Prop("dust", motion.to(1, y=0.3, opacity=0), 0.6, enters=IMPACT)

    rock = _appearing(-1).to(0.21, y=0.16, width=1.14, height=0.8)
    rock.to(0.33, SLOWER, x=-0.1, y=-0.45, turn=20, width=0.94, height=1.08)
    rock.to(IMPACT, FASTER, x=0.2, y=0.12, turn=0)
    rock.to(0.5, SLOWER, y=0.28, width=1.28, height=0.72)
    rock.to(0.7, SLOWER, x=-0.1, y=-0.16, turn=-14, width=0.96, height=1.06)
    rock.to(0.88, FASTER, x=-0.36, y=0.18, turn=0, width=1.1, height=0.9)
    rock.to(1, SPRING, y=0.12, width=1, height=1)
    scissors = _appearing(1, width=-1).to(0.22).to(IMPACT, x=0.4, y=0.4, turn=-8, height=0.75)
    return [
        Prop("scissors", scissors, 1.15, leaves=IMPACT),
        piece("broken-blade", -0.02, 0.68, 170),
        piece("broken-handle", 0.8, 0.16, 150),
        piece("broken-blade", 1.05, 0.55, 375),
        Prop("rock", rock, 1.1),
        piece("broken-handle", 0.48, 0.48, 200),
        piece("screw", 0.36, 0.26, 400, size=0.11),
        dust(-0.75),
        dust(1.0),
    ]


def _bounce(move: Move) -> list[Prop]:
    """Two of a kind run into each other, are squashed flat, and spring back."""

    def runner(side: int) -> Prop:
        facing = -side
        motion = _appearing(side, width=facing).to(0.27, x=side * 0.92, turn=side * 10)
        motion.to(IMPACT, FASTER, x=side * 0.38, turn=0)
        motion.to(0.5, SLOWER, x=side * 0.27, width=0.66 * facing, height=1.18)
        motion.to(0.72, SLOWER, x=side * 0.85, y=-0.22, turn=side * 24, width=facing, height=1)
        motion.to(0.88, FASTER, y=0.1, turn=side * -6, height=0.9)
        return Prop(move.name.lower(), motion.to(1, x=side * 0.72, y=0.05, turn=0, height=1))

    sparks = [(-0.3, -0.68), (0.02, -0.76), (0.32, -0.62), (-0.14, 0.62), (0.18, 0.66)]
    return [runner(-1), runner(1), *(_flying("spark", 0.22, (0, 0), end) for end in sparks)]


PUMP = _pump()
FIST_AT_REST = Pose(x=-_FIST_X, y=0.12)
FIST_READY = Pose(x=-_FIST_X, y=-0.2, turn=-28)
# A burst lies behind a clash. It is gold for good news, and mauve for bad.
BURSTS = {Outcome.WIN: [_burst("burst-win")], Outcome.TIE: [], Outcome.LOSS: [_burst("burst-loss")]}
_WINS = {
    Move.ROCK: Clash("smash", _smash()),
    Move.PAPER: Clash("wrap", _wrap()),
    Move.SCISSORS: Clash("cut", _cut()),
}
_BOUNCES = {move: Clash("bounce", _bounce(move)) for move in Move}
