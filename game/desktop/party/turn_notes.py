"""Chooses the notes that stand beside the field during a party's round."""

from collections.abc import Iterator

from components.actions import PASS
from components.lobby import Secrecy
from components.views import View
from components.world import PUBLIC, Viewer
from game.desktop.field.board_widget import BoardWidget
from game.desktop.field.hint_adviser import HintAdviser
from game.desktop.field.panels.player_cards import featured_gang
from game.rounds.move_picker import MovePicker
from game.rounds.notes import Note, extra_notes, how_to_move, preview_note, tile_notes
from game.rounds.opening_tip import opening_tip
from game.rounds.warning_notes import leader_warning
from game.session.party.hot_seat import PartyHotSeat
from resources.grammar import run_on
from resources.words import say


def turn_notes(
    party: PartyHotSeat, view: View, board: BoardWidget, adviser: HintAdviser, *, passing: bool
) -> Iterator[Note]:
    """Yield the most pressing first. While `passing`, one more press forfeits the turn."""
    mover, choosing = featured_gang(view), bool(board.picker.actions)
    if view.result is not None:
        yield Note(say("field.over"), say("field.revealed"))
    if passing and party.actions():
        body = preview_note(
            view, board.history.preview(view, PASS), whole_gang=board.whole_gang
        ).body
        yield Note(say("field.pass_ask"), run_on(say("field.pass_again"), body), urgent=True)
    if party.handing_over:
        about = say("field.hand_over_about", name=board.names[mover])
        yield Note(say("field.hand_over"), about, urgent=True)
    if party.bot_to_move:
        yield Note(say("field.thinking"), say("field.thinking_about", name=board.names[mover]))
    if name := party.phone_to_move:
        yield _phone_note(party, name)
    if choosing and party.viewer is not PUBLIC:
        yield from adviser.notes()
    about_the_board = list(board.notes()) if choosing else []
    yield from (note for note in about_the_board if note.urgent)
    if party.playing and not party.bot_to_move:
        yield from leader_warning(board.history, mover, len(view.gangs))
    if choosing and board.picker.selected is None:
        yield from _secrecy_notes(party, board, mover)
        if tip := opening_tip(board.history, view, board.picker.actions):
            yield tip
    elif (ways := board.ways_to_hide) and not any(note.urgent for note in about_the_board):
        how = "secret.grass_way" if ways[1:] else "secret.grass_way_one"
        yield Note(say("secret.grass"), say(how))
    yield from (note for note in about_the_board if not note.urgent)
    yield from extra_notes(view, None)
    if choosing and board.picker.selected is None:
        yield how_to_move(board.picker)


def likely_notes(board: BoardWidget, view: View, viewer: Viewer) -> Iterator[Note]:
    """Guess the notes that the round's latest view will open with, to draw them ahead."""
    history = board.history
    picker = MovePicker(history.actions(viewer), view.size)
    yield from leader_warning(history, featured_gang(view), len(view.gangs))
    yield from tile_notes(view, history.groups(view), picker.cursor, board.names)
    yield from extra_notes(view, None)
    yield how_to_move(picker)


def _phone_note(party: PartyHotSeat, name: str) -> Note:
    if party.mover_is_away:
        held = party.clock_waits and party.session.clock() is not None
        about = say(f"phone_host.turn.{'away_waiting' if held else 'away_about'}", name=name)
        return Note(say("phone_host.turn.away"), about, urgent=True)
    about = say(f"phone_host.turn.{'about' if party.viewer is PUBLIC else 'about_open'}", name=name)
    return Note(say("phone_host.turn.title"), about)


def _secrecy_notes(party: PartyHotSeat, board: BoardWidget, mover: int) -> Iterator[Note]:
    """Say who may watch, and tell a mover in a crowd how to reach what the room cannot see."""
    name, public = board.names[mover], party.viewer is PUBLIC
    if party.nothing_to_hide and public:
        yield Note(say("secret.open"), say("secret.open_about", name=name))
    elif party.secrecy is Secrecy.CROWD and party.soloist is None:
        if not public:
            yield Note(say("secret.peeking"), say("secret.peeking_about", name=name), urgent=True)
        elif (count := board.history.unseen_mushrooms(mover)) > 0:
            yield Note(say("secret.hidden"), say("secret.hidden_about", count=count), urgent=True)
