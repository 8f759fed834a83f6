"""Lays out a score sheet: the once-only rules as boxes, the points, and each named counter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from components.table.games import Game, NamedCounter, Once, Rounds, Rule
from game.session.table.narration import listed
from game.workshop.paper.marks import (
    MM,
    TINT,
    Area,
    Part,
    PrintedPatch,
    PrintedText,
    PrintPage,
    Size,
    centred,
    outline,
)
from game.workshop.paper.page_writer import PageWriter
from resources.text_outlines import fitted_lines, fitted_size
from resources.words import capital, say

_ROW, _BOX_ROW, _HEADING = 8 * MM, 11.5 * MM, 12 * MM
_LABELS, _WIDE_LABELS = 20 * MM, 72 * MM
_FEWEST_ROWS, _SHARED_CELLS = 3, 12
_POINTS = re.compile(r"\bpoints?\b|^bank ")


class _SheetRow(NamedTuple):
    label: str = ""
    hint: str = ""
    start: str = ""  # this is already written in each player's cell
    tinted: bool = False


def score_pages(game: Game, paper: Size) -> list[PrintPage]:
    texts = "\n".join(phrase.text for phrase in game.phrases).casefold()
    counters = [it for it in game.pieces.counters if it.name.casefold() in texts]
    boxes = [rule for rule in game.rules if rule.once is Once.GAME and (rule.may or rule.name)]
    scoring = [rule for rule in game.rules if _scores(rule)]
    if not (counters or boxes or scoring):
        return []
    writer, players = PageWriter(paper, 14 * MM), game.players[1]
    writer.title(say("print.scores", game=game.name), say("print.fill_in"))
    running = any(rule not in boxes for rule in scoring)  # the boxes' total is then not the score
    if boxes:
        rows = [_SheetRow(capital(rule.may or rule.name), _hint(rule)) for rule in boxes]
        rows += [_SheetRow(say("print.total"), tinted=True)] * bool(scoring and not running)
        _table(writer, say("print.boxes"), rows, players, _WIDE_LABELS, _BOX_ROW)
    for counter in counters:
        if counter.shared:
            _shared_strip(writer, counter)
    own = [counter for counter in counters if not counter.shared]
    # The points get twice the rows of a counter, from whatever is left of the page.
    spare = (writer.room - (running + len(own)) * (_HEADING + _ROW)) / _ROW
    each = max(_FEWEST_ROWS, int(spare / max(1, 2 * running + len(own))))
    labels = _WIDE_LABELS if boxes else _LABELS
    if running:
        _table(writer, say("print.points"), _running_rows(game, 2 * each), players, labels, _ROW)
    for counter in own:
        rows = [_SheetRow(say("print.starts_at"), start=str(counter.start))]
        _table(writer, _title(counter), rows + [_SheetRow()] * (each - 1), players, labels, _ROW)
    return writer.pages(Part.SCORES)


def _scores(rule: Rule) -> bool:
    return any(_POINTS.search(deed.form) for deed in rule.deeds)


def _hint(rule: Rule) -> str:
    """Say when a box can be used, and what it scores or else does."""
    deeds = [deed for deed in rule.do if _POINTS.search(deed.form)] or rule.do
    does = listed([deed.text for deed in deeds])
    if not rule.ifs:
        return capital(does)
    return say("print.box_hint", conditions=listed([it.text for it in rule.ifs]), deeds=does)


def _title(counter: NamedCounter) -> str:
    name = capital(counter.name)
    return say("print.secret_counter", name=name) if counter.secret else name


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
        if row.start:
            writer.add((centred(row.start, cell.x + width / 2, y + height / 2, 10),))
    writer.y += height


def _shared_strip(writer: PageWriter, counter: NamedCounter) -> None:
    """Add boxes for the whole table's counter, of which each new number takes the next."""
    writer.make_room(_HEADING + 3 * _ROW)
    writer.write(say("print.shared_counter", name=_title(counter)), 12, heading=True)
    width = writer.width / _SHARED_CELLS
    writer.add((centred(str(counter.start), writer.left + width / 2, writer.y + _ROW / 2, 10),))
    for _ in range(2):
        _row(writer, _SheetRow(), _SHARED_CELLS - 1, width, _ROW)
    writer.y += 3 * MM
