import pytest

from components.table.games import Pieces, Setup, Ties
from systems.table.phrases import GameError
from systems.table.reading import read_game
from tests.tables import written


def game_with(head):
    return read_game(written("turn starts: win", head=head))


def test_a_key_that_is_left_out_has_the_default_of_its_component():
    game = game_with("")
    assert (game.pieces, game.setup) == (Pieces(), Setup())


def test_a_default_can_depend_on_another_key():
    game = game_with("[pieces]\ndice = 0\n[setup]\nshared_shroomiez = 12")
    assert (game.ties, game.setup.shroomiez) == (Ties.ALL_WIN, 0)


def test_a_value_may_be_written_loosely():
    game = game_with('[pieces]\nnumbers = [3, "1"]\ncolors = " RED "\ncopies = 2.0\nstars = " 7"')
    assert game.pieces == Pieces(numbers=("1", "3"), colours=("red",), copies=2, stars=7)


@pytest.mark.parametrize(
    ("head", "message"),
    [
        ("[pieces]\ndice = true", '"dice" must be a whole number from 0 to 6'),
        ('[pieces]\ndice = "\ud800"', '"dice" must be a whole number from 0 to 6'),
        ("[pieces]\nwild_stars = 1", '"wild_stars" must be true or false'),
        ("[pieces]\nletters = [1, 2, 3, 4, 5]", '"letters" can list 4 at most'),
        ("[setup]\nshroomiez = 30", '"shroomiez" must be a whole number from 0 to 4'),
        ("fewest_players = 4\nmost_players = 3", '"most_players" must be .* from 4 to 6'),
        ("notes = [[]]", '"notes" must be text, in quotes'),
        (f'about = "{"x" * 101}"', '"about" can be 100 characters at most'),
        ('about = "\\u0000"', '"about" holds a character that cannot be shown'),
    ],
    ids=range(9),
)
def test_a_value_of_the_wrong_shape_is_refused_with_its_limits(head, message):
    with pytest.raises(GameError, match=message):
        game_with(head)
