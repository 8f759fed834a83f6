"""Makes the button that leads from a home-made card or a board's stars to their rule."""

from functools import partial

from components.table.games import Rule
from game.desktop.ui.buttons import Button
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import OpenScene
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.rule_editor_scene import RuleEditorScene
from game.workshop import piece_rules, vocabulary
from resources.words import say


def rule_button(draft: GameDraft, open_scene: OpenScene, piece: str, opening: Rule) -> Widget:
    """It opens the piece's rule, or else a new one that starts as `opening`."""
    number, count = piece_rules.rule_like(draft.game, opening), len(draft.game.rules)
    editor = partial(RuleEditorScene, draft=draft)
    if number is not None:
        change = partial(open_scene, partial(editor, number=number))
        return Button("its rule", say(f"pieces.{piece}.change_rule"), change, "book")
    room = count < vocabulary.MOST_RULES
    add = partial(open_scene, partial(editor, number=count, opening=opening)) if room else None
    return Button("its rule", say(f"pieces.{piece}.add_rule"), add, "plus", lit=room)
