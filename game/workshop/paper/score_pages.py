"""Lays out a score sheet: the once-only rules as boxes, the points, and each named counter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from components.table.games import Game, NamedCounter, Once, Rounds, Rule
from game.session.table.shipped_words import game_name, own_words
from game.session.table.wording.spoken import deed_list
from game.session.table.wording.written import CLAUSE, written
from game.workshop.paper.marks import (
    MM,
    TINT,
    Area,
    PageKind,
    PrintedPatch,
    PrintedText,
    PrintPage,
    Size,
    centred,
    outline,
)
from game.workshop.paper.page_writer import PageWriter
from resources.grammar import listed
from resources.lettering import fitted_lines, fitted_size
from resources.words import capital, say

_ROW, _BOX_ROW, _HEADING = 8 * MM, 11.5 * MM, 12 * MM
_LABELS, _WIDE_LABELS = 20 * MM, 72 * MM
_FEWEST_ROWS, _FEWEST_POINT_ROWS, _COUNTER_CELLS = 3, 12, 14
_POINTS = re.compile(r"\bpoints?\b|^bank ")


class _SheetRow(NamedTuple):
    label: str = ""
    hint: str = ""
    start: str = ""  # this is already written in the first cell
    tinted: bool = False


def score_pages(game: Game, paper: Size) -> list[PrintPage]:
    counters = game.pieces.counters
    boxes = [rule for rule in game.rules if rule.once is Once.GAME and (rule.may or rule.name)]
    scoring = [rule for rule in game.rules if _scores(rule)]
    if not (counters or boxes or scoring):
        return []
    writer, players = PageWriter(paper, 14 * MM), game.players[1]
    writer.title(say("print.scores", game=game_name(game)), say("print.fill_in"))
    running = any(rule not in boxes for rule in scoring)  # the boxes' total is then not the score
    if boxes:
        rows = [
            _SheetRow(capital(own_words(game, it.may or it.name)), _hint(it, game)) for it in boxes
        ]
        rows += [_SheetRow(say("print.total"), tinted=True)] * bool(scoring and not running)
        _table(writer, say("print.boxes"), rows, players, _WIDE_LABELS, _BOX_ROW)
    if running:  # the points get whatever the counters leave of the page
        taken = sum(_HEADING + _ROW * len(_owners(it, players)) for it in counters)
        count = max(_FEWEST_POINT_ROWS, int((writer.room - taken - _HEADING) / _ROW) - 1)
        labels = _WIDE_LABELS if boxes else _LABELS
        _table(writer, say("print.points"), _running_rows(game, count), players, labels, _ROW)
    for counter in counters:
        _counter_strips(writer, counter, capital(own_words(game, counter.name)), players)
    return writer.pages(PageKind.SCORES)


def _scores(rule: Rule) -> bool:
    return any(_POINTS.search(deed.form) for deed in rule.deeds)


def _hint(rule: Rule, game: Game) -> str:
    """Say when a box can be used, and what it scores or else does."""
    deeds = [deed for deed in rule.do if _POINTS.search(deed.form)] or rule.do
    does = deed_list(written(deed, game) for deed in deeds)
    if not rule.ifs:
        return capital(does)
    conditions = listed((written(it, game, CLAUSE) for it in rule.ifs), "rule_list.conditions")
    return say("print.box_hint", conditions=conditions, deeds=does)


def _running_rows(game: Game, count: int) -> list[_SheetRow]:
    if game.rounds is Rounds.NONE:
        return [_SheetRow()] * count
    return [_SheetRow(say("print.round", number=number + 1)) for number in range(count)]


def _table(
    writer: PageWriter,
    title: str,
    rows: Sequence[_SheetRow],
    players: int,
    labels: float,
    height: float,
) -> None:
    """Add a table with a column for each player. Its row for names starts each page again."""
    for number, row in enumerate(rows):
        if number == 0 or writer.room < height - 1:
            writer.make_room(_HEADING + _ROW + height * min(_FEWEST_ROWS, len(rows) - number))
            writer.write(title, 12, heading=True)
            _row(writer, _SheetRow(say("print.name"), tinted=True), players, labels, _ROW)
        _row(writer, row, players, labels, height)
    writer.y += 3 * MM


def _row(writer: PageWriter, row: _SheetRow, cells: int, labels: float, height: float) -> None:
    x, y, width, room = writer.left, writer.y, (writer.width - labels) / cells, labels - 4 * MM
    if row.tinted:
        writer.add((PrintedPatch(Area(x, y, writer.width, height), TINT),))
    writer.add((outline(Area(x, y, labels, height)),))
    if row.label:
        baseline = y + (12 if row.hint else height / 2 + 3.5)
        writer.add(
            (PrintedText(row.label, x + 2 * MM, baseline, fitted_size(row.label, room, 10)),)
        )
    if row.hint:
        size, lines = fitted_lines(row.hint, room, height - 15, 7)
        for number, line in enumerate(lines, 1):
            writer.add((PrintedText(line, x + 2 * MM, y + 13 + number * size * 1.15, size),))
    for column in range(cells):
        cell = Area(x + labels + column * width, y, width, height)
        writer.add((outline(cell),))
        if row.start and column == 0:
            writer.add((centred(row.start, cell.x + width / 2, y + height / 2, 10),))
    writer.y += height


def _owners(counter: NamedCounter, players: int) -> list[str]:
    return [say("print.everyone")] if counter.shared else [say("print.name_line")] * players


def _counter_strips(writer: PageWriter, counter: NamedCounter, name: str, players: int) -> None:
    """Add a strip of cells for each owner of a counter. Each new number takes the next cell."""
    owners = _owners(counter, players)
    writer.make_room(_HEADING + _ROW * len(owners) - 3 * MM)
    key = "print.secret_counter" if counter.secret else "print.counter"
    writer.write(say(key, name=name), 12, heading=True)
    for owner in owners:
        _row(writer, _SheetRow(owner, start=str(counter.start)), _COUNTER_CELLS, 2 * _LABELS, _ROW)
    writer.y += 3 * MM
