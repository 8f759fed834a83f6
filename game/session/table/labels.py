"""Words the table's buttons and a game's ending, for every kind of screen."""

from typing import NamedTuple

from components.table.agenda import SKIP, Answer, Question
from components.table.games import Game, Phrase, Rule
from components.table.views import TableView
from game.formats.json_format import MOST_MOVES
from game.session.table.game_features import DRAW, left_last, rolls_dice
from game.session.table.narration import jam_message, prompt
from game.session.table.session import TableSession
from game.session.table.shipped_words import rank_name
from game.session.table.table_parts import parts_of
from game.session.table.wording.blank_words import authors_name
from game.session.table.wording.spoken import deed_list, deed_text
from game.session.table.wording.written import written
from resources.grammar import listed, numeral, run_on
from resources.words import capital, phrases, say
from systems.table.interpreter import stop_label
from systems.table.words.dice import ROLL_AGAIN

MOST_NAMED = 3  # a question names this many choices at most, and with more it only says to choose


class ButtonLabel(NamedTuple):
    words: str
    icon: str


def rule_label(rule: Rule, game: Game | None = None) -> str:
    """Name a rule that a player may choose, with its cost."""
    label = authors_name(rule.may, game)
    return say("table.cost", label=label, count=rule.cost) if rule.cost else label


def rule_icon(rule: Rule, game: Game) -> str:
    """A choice that costs nothing, and begins with a roll or a draw, has an icon to say so."""
    return "" if rule.cost else _deed_icon(rule.do[0], game)


def skip_icon(view: TableView, game: Game) -> str:
    rules = _rules_asked_about(view, game)
    if instead := [deed for rule in rules for deed in rule.otherwise]:
        return _deed_icon(instead[0], game)
    return "" if stop_label(rules) or _has_one_answer(view) else "skip"


def _has_one_answer(view: TableView) -> bool:
    return view.question is not None and len(view.question.choices) == 1


def _deed_icon(deed: Phrase, game: Game) -> str:
    if rolls_dice(game, deed) and deed.form != ROLL_AGAIN:
        return "dice"
    return "cards" if deed.form == DRAW else ""


def go_label(question: Question | None, game: Game) -> ButtonLabel:
    """Name the answer "go on" after what it will do."""
    stage, phrase = (question.stage, question.phrase) if question else ("", None)
    if stage == "deal" and not parts_of(game).dealt:
        return ButtonLabel(say("table.go.start"), "play")
    if stage == "deal":
        return ButtonLabel(say("table.go.deal"), "cards")
    if stage == "round":
        return ButtonLabel(say("table.go.round"), "cards")
    if phrase and phrase.form == ROLL_AGAIN:
        return ButtonLabel(say("table.go.keep"), "check")
    if stage == "tie roll" or (phrase and rolls_dice(game, phrase)):
        return ButtonLabel(say("table.go.roll"), "dice")
    if phrase and phrase.form.startswith("turn over"):
        return ButtonLabel(say("table.go.turn_over"), "cards")
    return ButtonLabel(say("table.go.turn"), "play")


def skip_label(view: TableView, game: Game) -> str:
    """Name the answer "skip" as the game's author does, or else after what then happens."""
    rules = _rules_asked_about(view, game)
    if label := stop_label(rules):
        return authors_name(label, game)
    if instead := [deed for rule in rules for deed in rule.otherwise]:
        return capital(written(instead[0], game))
    return say("table.go.turn" if _has_one_answer(view) else "table.skip")


def skip_text(view: TableView, game: Game) -> str:
    """Say what the answer "skip" does, if the game's author has given it a name of their own."""
    rules = _rules_asked_about(view, game)
    if not stop_label(rules):
        return ""
    instead = [deed_text(deed, game) for rule in rules for deed in rule.otherwise]
    return capital(deed_list(instead)) if instead else say("table.plain.stop")


def answer_label(answer: Answer, game: Game) -> str:
    """Name an answer that is a word or a number, or one that crosses a rule out."""
    if answer.skip and answer.rule is not None:
        return say("table.cross_out", label=authors_name(game.rules[answer.rule].may, game))
    if answer.word and answer.word not in game.pieces.stats:
        return capital(phrases().get(f"colour.{answer.word}", rank_name(answer.word)))
    return authors_name(answer.word, game) or str(answer.number)


def question_text(view: TableView, game: Game) -> str:
    """Ask the open question in a way that names the decision, as "Roll again or Bank?" does."""
    question = view.question
    assert question is not None
    if question.choices == (SKIP,):
        if question.phrase is None:
            return say("table.ask.nothing")
        return say("table.ask.cannot", deed=written(question.phrase, game, "cannot", "table"))
    if question.stage != "menu" or not question.choices:
        return prompt(question, game)
    numbers = dict.fromkeys(it.rule for it in question.choices if it.rule is not None)
    labels = [authors_name(game.rules[number].may, game) for number in numbers]
    rules = _rules_asked_about(view, game)
    if SKIP in question.choices and any(rule.stop or rule.otherwise for rule in rules):
        labels.append(skip_label(view, game))
    if len(labels) > MOST_NAMED:
        if not all(rule.once for rule in rules):
            return say("table.ask.one")
        return say("table.ask.score" if parts_of(game).points else "table.ask.box")
    return say("table.ask.which", choices=listed(labels, "language.or_in_question"))


def _rules_asked_about(view: TableView, game: Game) -> list[Rule]:
    """Return the open menu's rules, or the rule whose working depends on the deed being asked."""
    return [game.rules[number] for step in view.agenda.steps[-1:] for number in step.rules]


def ending(table: TableSession, view: TableView) -> tuple[str, str]:
    """Return a finished game's headline, and a line on why it stopped or on the next game."""
    rotation = say("table.end.rotate", name=table.players[1].name)
    if (loser := left_last(view)) is not None and view.result is not None:
        first, last = table.players[view.safe[0]].name, table.players[loser].name
        return say("end.won", name=first), run_on(say("table.end.left_last", name=last), rotation)
    if view.result is not None and view.result.winner is not None:
        return say("end.won", name=table.players[view.result.winner].name), rotation
    if table.at_limit:
        return say("table.end.stopped"), say("table.end.too_long", most=numeral(MOST_MOVES))
    if view.jam is not None:
        return say("table.end.stopped"), capital(jam_message(table.game, view.jam))
    return say("end.drawn"), rotation
