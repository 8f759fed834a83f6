"""The Goal page of Build-a-Game offers ready-made goals, or builds one from conditions."""

from functools import partial

from components.table.games import Phrase
from game.desktop.ui.buttons import Button
from game.desktop.ui.containers import Column, Grid
from game.desktop.ui.spacing import Expand, Margin
from game.desktop.ui.text import Text
from game.desktop.ui.theme import SUBHEADING, Gap
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.phrase_builder import PhraseBuilder
from game.workshop import starters
from resources.words import say

MOST_CONDITIONS = 3


def goal_page(draft: GameDraft, dialogs: DialogOpeners) -> Widget:
    goal, ask = draft.game.goal, partial(_ask_for_condition, draft, dialogs)
    ready_made = [_ready_made_goal(draft, name) for name in starters.GOALS]
    conditions = [
        Button(f"condition {number}", phrase.text, partial(ask, number))
        for number, phrase in enumerate(goal[:MOST_CONDITIONS])
    ]
    if len(goal) < MOST_CONDITIONS:
        label = say("editor.add_condition" if goal else "editor.own_goal")
        conditions.append(Button("add condition", label, partial(ask, len(goal)), "plus"))
    return Column(
        Expand(Grid(ready_made, columns=3, gap=Gap.SMALL)),
        Margin(Text(say("editor.you_win_when"), SUBHEADING), left=Gap.TINY, top=Gap.MEDIUM),
        Grid(conditions, columns=1, rows=MOST_CONDITIONS, gap=Gap.SMALL),
    )


def _ready_made_goal(draft: GameDraft, name: str) -> Widget:
    icon, chosen = starters.GOALS[name][0], starters.is_goal(draft.game, name)
    press = partial(draft.edit, partial(starters.with_goal, name=name))
    return Button(f"goal {name}", say(f"editor.goal.{name}"), press, icon, lit=chosen)


def _ask_for_condition(draft: GameDraft, dialogs: DialogOpeners, number: int) -> None:
    """Change or remove one condition of the goal. The number after the last adds one."""
    texts = [phrase.text for phrase in draft.game.goal]

    def put(phrase: Phrase) -> None:
        draft.set(goal=[*texts[:number], phrase.text, *texts[number + 1 :]])

    def remove() -> None:
        draft.set(goal=texts[:number] + texts[number + 1 :])

    builder = PhraseBuilder(dialogs, draft.game, "", put, action=False)
    builder.ask(remove if number < len(texts) else None)
