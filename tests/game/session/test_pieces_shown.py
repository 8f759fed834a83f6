from components.table.pieces import Card
from game.formats.table.games import game_of
from game.session.table.game_features import board_shown
from game.session.table.table_parts import parts_of
from game.workshop.table_drawings import changed_value_svg
from levels.table_games import game_texts
from resources.card_faces import value_badge_svg
from tests.tables import written

TRACK = "pieces = { track = 10 }"


def test_a_space_that_a_rule_names_is_starred_if_it_is_on_a_board_with_no_stars():
    rules = [("landed: win", {"if": f"you are on space {space}"}) for space in (4, 99)]
    assert board_shown(game_of(written(*rules, head=TRACK))).star_spaces == (4,)
    starred = game_of(written(*rules, head=f"{TRACK}\nboard = {{ star_spaces = [7] }}"))
    assert board_shown(starred).star_spaces == (7,)


def test_a_track_that_no_rule_uses_is_not_on_the_table():
    assert parts_of(game_of(written("rolled: win", head=TRACK))).track == 0
    assert parts_of(game_of(written("rolled: move 1 space", head=TRACK))).track == 10


def test_a_letter_shows_its_strength_only_where_that_matters():
    badges = {
        name: changed_value_svg(game_of(game_texts()[name]), Card("C", "red"))
        for name in ("crazy-eights", "war", "twenty-one")
    }
    assert list(badges.values()) == [value_badge_svg("C"), None, value_badge_svg(10)]
