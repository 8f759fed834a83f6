"""How to get to the table's setup screen with a crowd, and with home-made games."""

from levels.table_games import game_texts
from tests.game.desktop.screens.walks import at_table


def with_home_made(*names):
    def walk(hand, people):
        text = game_texts()["pig"].replace('name = "Pig"', 'name = "Wwwwwwwwwwww and Mmmmmmm"')
        for game in (text, game_texts()["go-fish"]):
            hand.driver.app.store.creations.keep_game(None, game)
        at_table("shroom-stats", 5, *names)(hand, people)

    return walk


SCREENS = {
    "table-too-many": ("TableSetupScene", with_home_made()),
    "table-home-made": ("TableSetupScene", with_home_made("page right")),
}
