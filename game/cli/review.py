"""`sporefield review`: a verdict on each move of a replay, as text or as JSON."""

import argparse
import json
import textwrap
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from components.world import PUBLIC
from game.base.background_worker import InlineWorker
from game.base.errors import BadInputError
from game.bots.field.judging import MoveVerdict
from game.cli.changed_mods import saying_what_is_left
from game.cli.modding import start_players_mods
from game.cli.output import complain
from game.formats.field.replays import FieldReplay
from game.formats.replay_files import open_any_replay
from game.formats.update_notes import update_note
from game.review.explaining import explanation
from game.review.round_review import MARKED, RoundReview
from resources.foreign_errors import in_english_or
from resources.grammar import with_commas
from resources.words import say

_WRAPPER = textwrap.TextWrapper(88, initial_indent=" " * 8, subsequent_indent=" " * 8)


def _opened(path: Path) -> RoundReview:
    try:
        with saying_what_is_left(path):
            replay = open_any_replay(path)
            if not isinstance(replay, FieldReplay):
                raise BadInputError(say("command.table_review"))
            review = RoundReview(replay)
    except BadInputError as error:
        raise BadInputError(f"{path}: {error}") from None
    if note := update_note(replay):
        complain(say("command.note", file=path, note=note))
    return review


def _as_json(review: RoundReview) -> str:
    moves = [
        {
            "turn": turn + 1,
            "gang": move.gang,
            "played": str(move.judgement.played),
            "best": str(move.judgement.best),
            "verdict": move.verdict,
        }
        for turn, move in review.moves.items()
        if move.judgement
    ]
    return json.dumps({"moves": moves})


def _as_text(review: RoundReview) -> Iterator[str]:
    names = [player.name for player in review.replay.players]
    headings = ("turn", "player", "played", "verdict", "better")
    number, player, played, verdict, best = (say(f"command.column.{it}") for it in headings)
    words = {it: in_english_or(it, say(f"review.verdict.{it}")) for it in MoveVerdict}
    wide, room = max(map(len, (*names, player))), max(map(len, (*words.values(), verdict))) + 2
    yield f"{number:>6}  {player:<{wide}}  {played:<22}{verdict:<{room}}{best}"
    for turn, written in enumerate(review.history.moves):
        story = review.history.turns[turn]
        if (move := review.moves.get(turn)) is None:
            gang = story[PUBLIC].gang
            name = "" if gang is None else names[gang]
            what = written if gang is None else say("command.resigned")
            yield f"{turn + 1:>6}  {name:<{wide}}  {what}"
            continue
        judged = move.judgement
        better = judged.best if judged and judged.best != judged.played else ""
        word = words[move.verdict] if move.verdict else "-"
        row = f"{names[move.gang]:<{wide}}  {written:<21} {word:<{room}}{better}"
        yield f"{turn + 1:>6}  {row}".rstrip()
        if move.verdict in MARKED:
            yield _WRAPPER.fill(explanation(move, story[move.gang].before, names))
    yield ""
    for gang, name in enumerate(names):
        accuracy, tally = review.accuracy(gang), review.tally(gang)
        counts = with_commas(f"{words[it]} {tally[it]}" for it in MoveVerdict)
        summary = (
            say("command.no_moves")
            if accuracy is None
            else say("command.accuracy", share=format(accuracy, ".0%"), verdicts=counts)
        )
        yield say("command.reviewed", name=name, gang=gang, summary=summary)


def run(arguments: argparse.Namespace) -> int:
    start_players_mods(arguments)
    review = _opened(arguments.file)
    quiet = arguments.json or None  # None leaves it to tqdm, which draws only on a terminal
    unit = say("command.unit.move")
    for turn in tqdm(review.movers, unit=unit, disable=quiet, leave=False):
        review.judge(InlineWorker(), 0, turn)
    for turn, move in review.moves.items():
        if move.trouble:
            complain(say("command.unjudged", turn=turn + 1, cause=move.trouble))
    print(_as_json(review) if arguments.json else "\n".join(_as_text(review)))
    return 0
