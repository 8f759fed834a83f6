"""The Setup page of Build-a-Game says how many can play, and what each of them starts with."""

from components.table.games import FEWEST_PLAYERS, MOST_PLAYERS
from game.desktop.ui.containers import Grid
from game.desktop.ui.theme import Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.steppers import Values, choice_stepper, value_label, value_stepper
from game.formats.table.games import MOST_SHROOMIEZ

SHARED_SHROOMIEZ = (6, 8, 12, 18, 24)
ROWS = 7  # the page is divided into this many, so that its few steppers are not too tall


def setup_page(draft: GameDraft) -> Widget:
    (fewest, most), setup = draft.game.players, draft.game.setup
    steppers = [
        value_stepper(draft, "", "fewest_players", fewest, range(FEWEST_PLAYERS, most + 1)),
        value_stepper(draft, "", "most_players", most, range(fewest, MOST_PLAYERS + 1)),
        _shroomiez_stepper(draft),
        value_stepper(draft, "setup", "gems", setup.gems, (*range(11), 12, 15, 20, 30, 50)),
        value_stepper(draft, "setup", "cards", setup.cards, range(21)),
    ]
    return Grid(steppers, columns=1, rows=ROWS, gap=Gap.SMALL)


def _shroomiez_stepper(draft: GameDraft) -> Widget:
    """Turn through so many Shroomiez each, and then through so many shared out among everyone."""
    (_, most_players), setup = draft.game.players, draft.game.setup
    each = range(MOST_SHROOMIEZ // most_players + 1)
    deals: list[Values] = [{"shroomiez": count, "shared_shroomiez": None} for count in each]
    deals += [{"shroomiez": None, "shared_shroomiez": count} for count in SHARED_SHROOMIEZ]
    key = "shared_shroomiez" if setup.shared_shroomiez else "shroomiez"
    count = setup.shared_shroomiez or setup.shroomiez
    chosen = next((number for number, deal in enumerate(deals) if deal[key] == count), 0)
    return choice_stepper(draft, "setup", "shroomiez", value_label(key, count), deals, chosen)
