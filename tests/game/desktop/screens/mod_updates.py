"""How to get to the questions about saves and replays whose mod has changed."""

from game.desktop.menus.saved_games_scene import SavedGamesScene
from game.desktop.replay.replay_list_scene import ReplayListScene
from game.storage.saved_games import SaveSlot
from tests.mod_updates import FEWER, edit, toll_party
from tests.modding import start


def changed_save(hand, people):
    app = hand.driver.app
    path, party = toll_party(hand.driver.folder)
    app.store.save(SaveSlot.PARTY, party)
    edit(path, FEWER, ("Paid", "Given"))
    app.stack.push(SavedGamesScene(app))
    hand.press("save 0")
    start()  # the next screen must not find the mod running


def changed_replay(hand, people):
    app = hand.driver.app
    path, party = toll_party(hand.driver.folder)
    party.resign("Ann")
    app.store.add_replay(party.finished[0])
    edit(path, FEWER)
    app.stack.push(ReplayListScene(app))
    hand.press("replay 0")
    start()


SCREENS = {
    "changed-save": ("QuestionScene", changed_save),
    "changed-replay": ("QuestionScene", changed_replay),
}
