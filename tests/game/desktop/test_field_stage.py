"""The field's sprites, with no window."""

import pytest

from components.tiles import parse_tile
from game.desktop.field.drawing.field_stage import PieceSprite
from game.desktop.render.canvas import Canvas


@pytest.fixture
def stage(windowless):
    windowless.party(["Ann", "Bob"])
    return windowless.scene.board.stage


def pictures(stage):
    canvas = Canvas()
    stage.draw(canvas, 0)
    return sum(map(len, canvas.layers))


def test_only_a_home_does_not_peep_out_from_under_a_mushroom(stage):
    at = stage.add_mushroom(parse_tile("c3"), 0, None).at
    stage.pieces.clear()
    bare = pictures(stage)
    stage.add_piece("home-tile", at, 0)
    assert pictures(stage) == bare + 1
    stage.pieces["homemade:trap", at, 0] = PieceSprite("piece/trap", 0, *stage.grid.centre(at))
    assert pictures(stage) == bare + 3
