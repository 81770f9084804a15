"""What the figures, the badges and the backdrops paint."""

from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from rps_gui.game.players.face import COLOURS, EYES, HATS, HEADS, Face
from rps_gui.game.players.player import DELETED_PLAYER
from rps_gui.opponents import CATALOGUE
from rps_gui.ui.look import people
from rps_gui.ui.look.backdrops import FRIENDS, MENU, STRANGERS, draw_backdrop
from rps_gui.ui.look.colours import DARK, LIGHT, contrast, high_contrast, luminance
from rps_gui.ui.look.faces import FEET, PINK, Mood, draw_badge, draw_face
from rps_gui.ui.look.painting import Canvas

OPPONENTS = sorted(set(CATALOGUE) - {STRANGERS})
BACKDROPS = [*OPPONENTS, MENU, FRIENDS, STRANGERS]


def painted(draw, *what, size=(24, 24), colours=LIGHT, **options):
    image = QImage(*size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    theme = SimpleNamespace(colours=colours, colour=lambda name: QColor(getattr(colours, name)))
    with QPainter(image) as painter:
        draw(Canvas(painter, theme), QRectF(image.rect()), *what, **options)
    return image


def pixels(image):
    """Each as the number 0xAARRGGBB."""
    return list(image.constBits().cast("I"))


def least_difference(images):
    """In how many pixels the two that are most alike differ clearly."""
    all_bytes = [bytes(image.constBits()) for image in images]
    return min(
        len({index // 4 for index in range(len(one)) if abs(one[index] - other[index]) > 24})
        for one, other in combinations(all_bytes, 2)
    )


@pytest.mark.parametrize(
    ("part", "count", "names"),
    [
        ("colour", COLOURS, people.COLOUR_NAMES),
        ("head", HEADS, people.HEAD_NAMES),
        ("eyes", EYES, people.EYE_NAMES),
        ("hat", HATS, people.HAT_NAMES),
    ],
)
@pytest.mark.parametrize("mood", Mood)
def test_every_part_has_a_name_and_shows_on_a_small_badge(part, count, names, mood):
    badges = [painted(draw_badge, Face(**{part: number}), mood) for number in range(count)]
    assert least_difference(badges) >= (20 if mood is Mood.CALM else 4)
    assert len(set(names)) == count


@pytest.mark.parametrize("hat", range(HATS))
def test_the_crown_shows_with_every_hat(hat):
    badges = [painted(draw_badge, Face(hat=hat, crowned=crowned)) for crowned in (False, True)]
    assert least_difference(badges) >= 20


def test_every_opponent_and_a_deleted_player_has_a_badge_of_its_own():
    badges = [painted(draw_badge, key) for key in [*OPPONENTS, DELETED_PLAYER.face]]
    assert least_difference(badges) >= 60


@pytest.mark.parametrize("face", [*OPPONENTS, Face(), Face(3, 2, 5, 6)], ids=str)
def test_a_figure_stands_free_and_its_whole_body_shows_its_mood(face):
    figures = [painted(draw_face, face, mood, size=(50, 50)) for mood in Mood]
    for figure in figures:
        rows = [index // 50 for index, pixel in enumerate(pixels(figure)) if pixel >> 24 > 128]
        assert 500 < len(rows) < 1800
        assert max(rows) == pytest.approx(FEET * 50, abs=2)
    outlines = [figure.convertToFormat(QImage.Format.Format_Alpha8) for figure in figures]
    assert least_difference(outlines) >= 40


def test_an_opponent_without_art_is_a_robot_among_the_hills():
    assert painted(draw_face, "new") == painted(draw_face, "predictable")
    assert painted(draw_backdrop, "new") == painted(draw_backdrop, MENU)


def test_every_opponent_has_a_backdrop_of_its_own():
    backdrops = [painted(draw_backdrop, key, vivid=True) for key in BACKDROPS if key != "open-book"]
    assert least_difference(backdrops) >= 60


@pytest.mark.parametrize("backdrop", BACKDROPS)
@pytest.mark.parametrize("colours", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(
    ("vivid", "texts"), [(False, ["text", "muted", "accent", "win", "loss"]), (True, ["text"])]
)
def test_text_can_be_read_on_every_pixel_of_a_backdrop(backdrop, colours, vivid, texts):
    image = painted(draw_backdrop, backdrop, size=(360, 120), colours=colours, vivid=vivid)
    shades = sorted((f"#{pixel & 0xFFFFFF:06x}" for pixel in set(pixels(image))), key=luminance)
    for text in texts:
        assert contrast(getattr(colours, text), shades[0]) >= 4.5
        assert contrast(getattr(colours, text), shades[-1]) >= 4.5


@pytest.mark.parametrize("size", [(64, 48), (31, 90), (345, 41)])
def test_a_backdrop_fills_a_box_of_any_shape(size):
    image = painted(draw_backdrop, "boulder", size=size)
    assert min(QColor(pixel).lightness() for pixel in set(pixels(image))) > 150


def test_there_is_no_scenery_under_high_contrast():
    colours = high_contrast(DARK, "#000000", "#ffff00", "#00ffff", "#000000")
    assert set(pixels(painted(draw_backdrop, "parrot", colours=colours, vivid=True))) == {
        0xFF000000
    }


@pytest.mark.parametrize("mood", Mood)
def test_chameleon_is_green_or_pink_whatever_its_mood(mood):
    green = pixels(painted(draw_face, "chameleon", mood, size=(80, 80)))
    pink = pixels(painted(draw_face, f"chameleon{PINK}", mood, size=(80, 80)))
    assert min(green.count(0xFF6FCF5F), pink.count(0xFFFF8FD0)) > 400
    assert green.count(0xFFFF8FD0) == pink.count(0xFF6FCF5F) == 0
