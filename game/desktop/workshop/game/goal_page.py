"""The Goal page of Build-a-Game shows the goal as a sentence to change, and ready-made ones."""

from collections.abc import Callable
from functools import partial

from game.desktop.render.colours import GOLD
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.pictures import Icon
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import SUBHEADING, Gap, PictureSize
from game.desktop.ui.widget import Widget
from game.desktop.workshop.game.doubt_note import doubts_about
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.sentence_blocks import SentenceBlocks
from game.desktop.workshop.game.sentence_well import sentence_well
from game.workshop import starters
from game.workshop.sentences.blocks import goal_clauses
from game.workshop.sentences.places import SentencePlace
from resources.words import say


def goal_page(
    draft: GameDraft, open_word: Callable[[SentencePlace], object], *, guided: bool = False
) -> Widget:
    """A game that is `guided`, or has no rules of its own yet, is known to be half made."""
    doubts = [] if guided or starters.is_unbegun(draft.game) else doubts_about(draft.game, None)
    doubted = [doubt.phrase for doubt in doubts]
    words = SentenceBlocks(goal_clauses(draft.game.goal, draft.game), open_word, doubted=doubted)
    ready_made = [_ready_made_goal(draft, name) for name in starters.GOALS]
    return Column(
        Expand(sentence_well(Icon("flag", PictureSize.SMALL, GOLD), words, doubts)),
        Margin(Text(say("sentence.ready_made"), SUBHEADING), left=Gap.TINY, top=Gap.SMALL),
        Grid(ready_made, columns=3, gap=Gap.SMALL),
    )


def _ready_made_goal(draft: GameDraft, name: str) -> Widget:
    icon, chosen = starters.GOALS[name][0], starters.is_goal(draft.game, name)
    press = partial(draft.edit, partial(starters.with_goal, name=name))
    return Button(f"goal {name}", say(f"editor.goal.{name}"), press, icon, lit=chosen)
