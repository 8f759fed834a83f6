"""Describes what one move would do, and warns of the trouble that it would leave."""

from collections.abc import Sequence

from components.actions import PASS, Action
from components.tiles import Tile
from components.views import Fate, Preview, View
from game.bots.field.weakened_webs import broken_web
from game.phones.big_screen import BigScreen
from game.phones.screens.drawings import Json
from game.phones.screens.field.board import threads
from game.phones.screens.field.choices import notes_json
from game.phones.screens.field.numbering import square
from game.rounds.broken_webs import is_risky
from game.rounds.history import RoundHistory
from game.rounds.notes import Note, action_about, preview_note
from game.rounds.threat_watch import ThreatWatch
from game.rounds.warning_notes import blunder_note, broken_web_note, threat_note, with_broken_web
from game.session.party.seats import PartySeat
from resources.grammar import run_on
from resources.words import say


def field_preview(seat: PartySeat, action: Action, screen: BigScreen) -> Json | None:
    """Describe a move. While the search for threats is unfinished, the page must ask again.

    Each call searches for only a part of a frame. A pass leaves the field as it stands, so its
    preview is where the page learns of the present threats.
    """
    history, view, asked = screen.party.round, seat.view().field, seat.asked()
    if history is None or view is None or asked is None or not (preview := seat.preview(action)):
        return None
    watch = ThreatWatch(history)
    if screen.warnings:
        watch.follow(view, None if action == PASS else preview)
    note, web = preview_note(view, preview), broken_web(view.to_move, history.groups(view), preview)
    snapped = web if web and is_risky(history, view, web, watch.threats) else None
    notes = [with_broken_web(note, web) if web and not snapped else note]
    notes += [broken_web_note(snapped)] if snapped else []
    if action.verb == "deploy":
        notes.append(Note("", action_about(view, action)))
    offers = [answer for answer in asked.answers if isinstance(answer, Action)]
    names = [player.name for player in screen.party.players]
    return {
        "notes": notes_json(notes),
        "from": _square(action.origin, view),
        "landing": _square(preview.landing, view),
        "groups": threads(preview.groups, view.size),
        "fates": [_fate(fate, view) for fate in preview.fates],
        "snapped": [square(at, view.size) for at in snapped.members] if snapped else [],
        "threats": [_fate(threat.fate, view) for threat in watch.threats],
        "attack": _attack(watch, view, preview, names),
        "searching": watch.searching,
        "doubt": _doubt(history, view, action, offers if screen.warnings else (), note),
    }


def _square(at: Tile | None, view: View) -> int | None:
    return None if at is None else square(at, view.size)


def _fate(fate: Fate, view: View) -> Json:
    return {"at": square(fate.at, view.size), "sure": fate.sure}


def _attack(watch: ThreatWatch, view: View, preview: Preview, names: Sequence[str]) -> Json | None:
    """Describe the one threat that is shown in full."""
    threat = watch.explained(preview.landing)
    if threat is None:
        return None
    role = watch.role_at(threat.fate.at)
    return {
        "note": threat_note(view, threat, role, names, previewed=watch.previewed)._asdict(),
        "from": _square(threat.action.origin, view),
        "to": _square(threat.landing, view),
        "sure": threat.fate.sure,
    }


def _doubt(
    history: RoundHistory, view: View, action: Action, offers: Sequence[Action], note: Note
) -> Json | None:
    """Word the question that comes before a pass, or before a blunder that `offers` could avoid."""
    if offers and (blunder := history.blunder(view, action, offers)):
        question, yes = blunder_note(blunder), say("blunder.yes")
    elif action == PASS:
        body = run_on(say("phones.field.pass_about"), note.body)
        question, yes = Note(say("field.pass_ask"), body, urgent=True), say("phones.field.pass")
    else:
        return None
    return {"note": question._asdict(), "yes": yes, "no": say("blunder.no")}
