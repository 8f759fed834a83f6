"""Leads a newcomer from a blank game to one that can be played, by pointing at each next press.

It reads how far they have got from the game itself, so an undo or a detour never loses it.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from components.table.games import Game, Rule
from game.session.table.wording.written import written
from game.workshop import starters, vocabulary
from game.workshop.sentences.blocks import control_for
from game.workshop.sentences.places import RulePart, SentencePlace
from game.workshop.sentences.sentence import Sentence
from resources.words import capital, say

RULE = 1  # a blank game has one rule already, and the guide adds this one
SHORTEST_RACE = 6  # Gems; the blank game's goal is shorter


class Advice(NamedTuple):
    text: str
    control: str = ""  # the one to point at
    choice: str = ""  # or else the words on the choice to point at
    progress: str = ""


class GuideStep(NamedTuple):
    """A step is one thing to choose, at one place in the goal or in the new rule."""

    name: str
    place: SentencePlace
    choice: str
    done: Callable[[Game, Rule], object]


def _gains_gems(rule: Rule) -> bool:
    return bool(rule.do) and rule.do[0].form == "gain {number} Gems"


STEPS = (
    GuideStep(
        "target",
        SentencePlace(RulePart.GOAL, 0, 1),
        "10",
        lambda game, _: starters.is_goal(game, "gems") and game.goal[0].number >= SHORTEST_RACE,
    ),
    GuideStep(
        "when", SentencePlace(RulePart.WHEN), "when.rolled", lambda _, rule: rule.when == "rolled"
    ),
    GuideStep("deed", SentencePlace(RulePart.DO), "gain 1 Gem", lambda _, rule: _gains_gems(rule)),
    GuideStep(
        "prize", SentencePlace(RulePart.DO, 0, 0), "2", lambda _, rule: rule.do[0].number > 1
    ),
    GuideStep(
        "check", SentencePlace(RulePart.IF), "you rolled at least 4", lambda _, rule: rule.ifs
    ),
    GuideStep(
        "otherwise",
        SentencePlace(RulePart.OTHERWISE),
        "steal 1 Gem from an opponent",
        lambda _, rule: rule.otherwise,
    ),
)
_LAST_STEPS = ("test", "play")  # these are the names of their buttons too


class Guide:
    """Remembers only whether it is running, and whether the game has been tested since."""

    def __init__(self) -> None:
        self.running = self.tested = False

    def start(self) -> None:
        self.running, self.tested = True, False

    def stop(self) -> None:
        self.running = False

    def note_test(self, game: Game) -> None:
        self.tested = _next_step(game, game.rules) is None

    def in_editor(self, game: Game, tab: str) -> Advice:
        step = _next_step(game, game.rules)
        if step is None:
            last = _LAST_STEPS[self.tested]
            return Advice(say(f"guide.{last}"), last, progress=_progress(last))
        wanted = "goal" if step.place.part is RulePart.GOAL else "rules"
        if tab != wanted:
            text, control = say(f"guide.tab.{wanted}"), wanted
        elif wanted == "rules" and len(game.rules) <= RULE:
            text, control = say("guide.add_rule"), "add rule"
        elif wanted == "rules":
            text, control = say("guide.open_rule"), f"rule {RULE}"
        elif starters.is_goal(game, "gems"):
            text, control = say("guide.go.target"), control_for(Rule("", (), game.goal), step.place)
        else:
            text, control = say("guide.back_to_gems"), "goal gems"
        return Advice(text, control, progress=_progress(step.name))

    def in_sentence(self, sentence: Sentence, chosen: SentencePlace) -> Advice:
        game, rule = sentence.game, sentence.rule
        step = _next_step(
            game, (*game.rules[:RULE], rule) if sentence.number == RULE else game.rules
        )
        if step is None:
            return Advice(say("guide.close"), "back", progress=_progress(_LAST_STEPS[self.tested]))
        progress, in_goal = _progress(step.name), step.place.part is RulePart.GOAL
        elsewhere = sentence.number != (None if in_goal else RULE)
        if elsewhere or (in_goal and not starters.is_goal(game, "gems")):
            return Advice(say("guide.elsewhere"), "back", progress=progress)
        if chosen != step.place:
            return Advice(say(f"guide.go.{step.name}"), control_for(rule, step.place), "", progress)
        return Advice(say(f"guide.pick.{step.name}"), "", capital(_label(step)), progress)

    def in_test(self, finished: bool) -> Advice:
        if finished:
            return Advice(say("guide.tested"), "back", progress=_progress("test"))
        return Advice(say("guide.testing"), progress=_progress("test"))


def _label(step: GuideStep) -> str:
    """Give the words on a step's choice, as the editor's menu has them."""
    if step.place.part is RulePart.WHEN:
        return say(step.choice)
    if step.place.blank is not None:
        return step.choice
    return written(vocabulary.phrase_of(step.choice, (), deed=step.place.part.holds_deeds))


def _next_step(game: Game, rules: Sequence[Rule]) -> GuideStep | None:
    rule = rules[RULE] if len(rules) > RULE else Rule("", ())
    return next((step for step in STEPS if not step.done(game, rule)), None)


def _progress(name: str) -> str:
    names = [*(step.name for step in STEPS), *_LAST_STEPS]
    return say("guide.step", step=names.index(name) + 1, steps=len(names))
