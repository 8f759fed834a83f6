"""Describes a question as things to tap, so that the page can find an answer with no rules.

Each answer is a rule, or none, and a list of targets. A target is the name of a card in the hand,
a die, a line of the stat card, or one of the pieces that the question lays out.
"""

from collections.abc import Sequence

from components.table.agenda import GO, SKIP, Answer
from game.phones.screens.drawings import Json
from game.phones.screens.table.pieces import SeenPieces
from game.phones.screens.table.targets import Targets, crosses_out
from game.session.table.game_features import points_from_rule
from game.session.table.labels import answer_label, go_label, question_text, rule_label, skip_label
from game.session.table.narration import rule_text
from game.session.table.session import TableSeat
from resources.words import say


def asking(pieces: SeenPieces, seat: TableSeat) -> Json | None:
    """The answers keep their order, since a phone answers by number."""
    asked, view, game = seat.asked(), pieces.view, pieces.game
    if not (asked and view.question):
        return None
    answers = asked.answers
    go, skip = _buttons(pieces, answers)
    at_a_press = {button["answer"] for button in (go, skip) if button}
    # An answer with a button of its own needs no other taps.
    tapped = [GO if n in at_a_press and it != SKIP else it for n, it in enumerate(answers)]
    targets = Targets(pieces, answers)
    rules = dict.fromkeys(answer.rule for answer in tapped if answer.rule is not None)
    return {
        "heading": question_text(view, game),
        "hint": _hint(pieces, targets, [it for it in tapped if it not in (GO, SKIP)]),
        "answers": [_taps(targets, it) for it in tapped],
        "pieces": targets.laid_out(),
        "rules": [_rule(pieces, seat, number, answers) for number in rules],
        "go": go,
        "skip": skip,
    }


def _taps(targets: Targets, answer: Answer) -> Json:
    taps, label = list(targets.of(answer)), ""
    if targets.keeps_dice(answer):
        key = "felt.ask.roll_rest" if taps else "felt.ask.roll_all"
        label = say(key, count=len(answer.dice)) if answer.dice else say("table.go.keep")
    return {"rule": answer.rule, "targets": taps, "label": label}


def _buttons(pieces: SeenPieces, answers: Sequence[Answer]) -> tuple[Json | None, Json | None]:
    """Make the buttons that answer at one press: the one that goes on, and the one that stops."""

    def button(answer: Answer, label: str, icon: str) -> Json | None:
        if answer not in answers:
            return None
        return {"answer": answers.index(answer), "label": label, "icon": icon}

    view, game, first = pieces.view, pieces.game, answers[0]
    skip = button(SKIP, skip_label(view, game), "skip")
    if len(answers) == 1 and skip:
        return skip | {"icon": "play"}, None
    if len(answers) == 2 and skip and first.rule is not None and first == Answer(first.rule):
        rule = game.rules[first.rule]
        if rule.stop:  # "Roll again" and "Bank" are a pair, so both take one press
            return button(first, rule_label(rule, game), "play"), skip | {"icon": "check"}
    return button(GO, *go_label(view.question, game)), skip


def _rule(pieces: SeenPieces, seat: TableSeat, number: int, answers: Sequence[Answer]) -> Json:
    """Describe a choice. A box of the score sheet also says what it is sure to score."""
    game, ways = pieces.game, [answer for answer in answers if answer.rule == number]
    label, about = rule_label(game.rules[number], game), rule_text(game.rules[number], game)
    points, crosses = 0, crosses_out(ways[0], game)
    if crosses:
        label = about = answer_label(ways[0], game)
    elif number in pieces.parts.boxes and pieces.parts.points and len(ways) == 1:
        points = points_from_rule(seat.preview(ways[0]) or (), pieces.place)
    figure = f"{points:+}" if points else ""
    return {"rule": number, "label": label, "about": about, "figure": figure, "crosses": crosses}


def _hint(pieces: SeenPieces, targets: Targets, answers: Sequence[Answer]) -> str:
    """Say what to tap first."""
    if not answers:
        return ""
    first = next((answer for answer in answers if answer.rule is None), None)
    if first is None:
        crossing = [crosses_out(answer, pieces.game) for answer in answers]
        if any(answer.rule not in pieces.parts.boxes for answer in answers):
            return say("phone_table.hint.rule")
        kind = "cross" if all(crossing) else "box_or_cross" if any(crossing) else "box"
        return say(f"phone_table.hint.{kind}")
    if first.seat is not None and (first.cards or first.number is not None):
        key = "phone_table.hint.ask" if first.cards else "phone_table.hint.blind"
        only = targets.only_seat(first)
        return say(key) if only is None else say(f"{key}_one", name=pieces.people[only].name)
    return say("phone_table.hint.dice" if first.dice else "phone_table.hint.pick")
