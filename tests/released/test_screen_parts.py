"""A scene written against the last release can still draw and use the field's and table's parts."""

import pytest

from components.actions import Action
from components.lobby import Person
from components.world import PUBLIC
from game.desktop.render.boxes import Box
from game.desktop.render.canvas import Canvas
from levels.shroomiez import shroomiez
from levels.table_games import game_texts
from tests.game.desktop.windowless import WindowlessDriver

COLUMN = Box(1024, 392, 248, 364)


@pytest.fixture
def app(tmp_path):
    driver = WindowlessDriver(tmp_path, 5)
    yield driver.app
    driver.app.close()


@pytest.fixture
def field(app):
    from game.desktop.scenes.field import Field

    app.evening.sign_in("Ann")
    app.evening.sign_in("Bob")
    app.evening.move_on()
    app.scenes.append(Field(app, app.evening.bout))
    app.evening.look(True)
    app.compose()
    return app.scene


@pytest.fixture
def table(app):
    from game.desktop.scenes.table import TableScene
    from game.match.table.sitting import Sitting

    people = [Person("Ann", 0), Person("Bob", 1)]
    sitting = Sitting.new(game_texts()["forage"], people, shroomiez()[:2], 1)
    sitting.unshown.clear()
    sitting.look(True)
    app.scenes.append(TableScene(app, sitting))
    return app.scene


def words(draw):
    canvas = Canvas()
    draw(canvas)
    return [label.text for label in canvas.labels]


def test_a_scene_keeps_its_arena_and_its_chooser(field, table):
    arena, chooser = field.arena, table.chooser
    assert field.arena is arena
    assert table.chooser is chooser


def test_a_scene_uses_the_arena_that_it_is_given(app, field):
    from game.desktop.board.arena import Arena
    from game.desktop.scenes.board_scene import FIELD

    from resources.controls import Intent

    calls, evening = [], app.evening

    class Mine(Arena):
        def skip(self):
            calls.append("skip")
            return super().skip()

        def draw(self, canvas, stories=(), *, live=True):
            calls.append("draw")
            super().draw(canvas, stories, live=live)

    mine = Mine(field, FIELD, evening.bout, evening.bout.view(PUBLIC), evening.lobby.seats)
    field.arena = mine
    field.compose(Canvas())
    field.intend(Intent.DANGER)
    assert field.arena is mine
    assert calls == ["draw", "skip"]
    assert mine.danger_map
    assert mine.picker.actions == evening.actions()
    assert field.controls["board"].box == FIELD


def test_an_arena_that_is_not_live_has_no_coordinates_for_that_drawing_only(field):
    before = words(field.compose)
    assert "1" in words(field.arena.draw)
    assert "1" not in words(lambda canvas: field.arena.draw(canvas, live=False))
    assert words(field.compose) == before


def test_the_panels_beside_the_field_draw(app, field):
    from game.desktop.board.inspector import draw_inspector
    from game.desktop.scenes.board_scene import FIELD
    from game.desktop.widgets.cards import clock_face, player_cards
    from game.desktop.widgets.coaching import coach_panel
    from game.desktop.widgets.herald import herald
    from game.desktop.widgets.notes import notes_panel
    from game.match.coach import Verdict
    from game.match.explaining import Note

    view, seats, verdict = (
        app.evening.bout.view(PUBLIC),
        app.evening.lobby.seats,
        next(iter(Verdict)),
    )
    assert "Cap" in words(lambda canvas: notes_panel(canvas, COLUMN, [Note("Cap", "It hides.")]))
    assert "12" in words(lambda canvas: clock_face(canvas, 50, 50, 30, (11.5, 30)))
    cards = words(lambda canvas: player_cards(canvas, COLUMN, view, seats, 0, "Go", None, 0))
    assert {"Ann", "Bob", "Go"} <= set(cards)
    banner = words(lambda canvas: herald(canvas, FIELD, seats[0], 0.3, app))
    assert seats[0].name in " ".join(banner)
    assert "Links" in words(lambda canvas: coach_panel(canvas, "Links", "1", "a", "b", verdict, 0))
    assert "core:" in " ".join(words(lambda canvas: draw_inspector(canvas, field.arena)))


def test_the_popover_and_the_special_buttons_play_their_actions(app, field):
    from game.desktop.board.popover import draw_popover
    from game.desktop.board.specials import Specials

    arena, played, move = field.arena, [], app.evening.actions()[0]
    arena.picker.menu = [move]
    draw_popover(field, Canvas(), arena.stage, arena.picker, played.append)
    field.press("option 0")
    arena.show(arena.stage.view, [Action("mod:wave")])
    left = Specials(field, arena, played.append).draw(Canvas(), COLUMN)
    field.press("special 0")
    assert played == [move, Action("mod:wave")]
    assert left.y > COLUMN.y


def test_a_table_uses_the_chooser_that_it_is_given(table):
    from game.desktop.table.chooser import Chooser

    class Mine(Chooser):
        def heading(self):
            return "My question"

    played = []
    table.chooser = mine = Mine(table, table.stage, played.append)
    mine.offer(table.sitting.choices())
    assert "My question" in " ".join(words(table.compose))
    table.controls[next(iter(mine.buttons()))].press()
    assert table.chooser is mine
    assert played == [table.sitting.choices()[0]]


def test_a_chooser_and_the_panels_under_the_felt_draw(table):
    from game.desktop.table.chooser import Chooser

    from game.desktop.table import panels

    chooser, stage, canvas = Chooser(table, table.stage, print), table.stage, Canvas()
    chooser.offer(table.sitting.choices())
    chooser.draw_targets(canvas)
    chooser.draw_hand_marks(canvas)
    chooser.draw_buttons(canvas, chooser.buttons())
    assert list(table.controls) == list(chooser.buttons()) != []
    assert words(lambda canvas: panels.draw_tray(canvas, "News", alone=True)) == ["News"]
    assert words(lambda canvas: panels.draw_piles(canvas, stage))
    events = table.sitting.events()
    assert words(lambda canvas: panels.draw_log(canvas, stage, events, ["Ann", "Bob"]))
