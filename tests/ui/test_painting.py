"""What the painted widgets really paint."""

import pytest


@pytest.mark.parametrize(("language", "is_on_the_left"), [("en", True), ("ar", False)])
def test_the_players_score_and_face_are_painted_on_their_side(ann, language, is_on_the_left):
    ann.play_match("Predictable", "First to 5")
    ann.play("WWWLL")
    ann.window.controller.preferences.change(language=language)
    painted = ann.painted()
    texts = {paint.what: paint.box.center().x() for paint in painted if paint.kind == "text"}
    assert (texts["3"] < texts["2"]) is is_on_the_left
    figures = [paint for paint in painted if paint.kind == "face" and paint.box.height() > 100]
    left, right = sorted(figures, key=lambda paint: paint.box.x())
    assert (right if is_on_the_left else left).what[0] == "predictable"
