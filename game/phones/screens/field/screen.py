"""Describes a player's own view of the field. `page/field/types.d.ts` gives its shape."""

from collections.abc import Iterator, Sequence

from components.actions import Action
from components.lobby import Person
from components.views import Story, View
from components.world import EVERYTHING
from game.phones.big_screen import BigScreen
from game.phones.screens.drawings import Drawings, Json
from game.phones.screens.field import effects
from game.phones.screens.field.board import board
from game.phones.screens.field.choices import choices, notes_json
from game.phones.screens.field.numbering import ArtSheet
from game.rounds.field_art import crown_count, holdings, team_emblem
from game.rounds.history import RoundHistory
from game.rounds.last_turn import why_it_ended
from game.rounds.narration import role_name
from game.rounds.notes import Note, extra_notes
from game.rounds.recent_turns import log_lines, news_for
from game.rounds.team_words import won_title
from game.rounds.warning_notes import leader_warning
from game.session.party.seats import MOVE, PartySeat
from resources.figure_layers import figure
from resources.grammar import listed
from resources.words import say

STORIES = 6  # how many turns the log looks back over
LOG_LINES = 8
# The art that the page places by itself.
_MARKS = {
    "crown": "ui/crown",
    "shadow": "mushroom/shadow",
    "snare": "mushroom/snare",
    "grass": "ground/grass-front",
    "moon": "fx/moon",
    "lastLight": "piece/last-light",
    "warning": "piece/warning",
    "maybe": "piece/warning-maybe",
    "snapped": "piece/snapped",
    "ghost": "fx/ghost",
    "puff": "fx/puff",
}


def field_screen(seat: PartySeat, screen: BigScreen, drawings: Drawings) -> Json:
    seen, history, players = seat.view(), screen.party.round, screen.party.players
    view, gang = seen.field, seen.gang
    assert history is not None and view is not None and gang is not None
    names = [player.name for player in players]
    sheet = ArtSheet(drawings, [player.colour for player in players])
    groups, stories = history.groups(view), history.stories(gang, STORIES)
    asked = seat.asked()
    offers = asked.answers if asked and asked.topic == MOVE else ()
    actions = [answer for answer in offers if isinstance(answer, Action)]
    lines = log_lines(stories, names, history.mods, history.options)[-LOG_LINES:]
    # The mover is shown all that happened since their last turn, and the others the last move.
    news = news_for(gang, stories) if view.to_move == gang else news_for(None, stories[-1:])
    described = {
        "marks": {key: sheet.art(name) for key, name in _MARKS.items()},
        "board": board(view, groups, sheet),
        "gangs": [_gang(view, number, players, sheet) for number in range(len(players))],
        "own": gang,
        "toMove": view.to_move,
        "over": view.result is not None,
        "reserve": _reserve(view, gang, sheet),
        "headline": _headline(view, gang, names),
        "notes": notes_json(list(_notes(history, view, gang, names))),
        "log": [{"gang": it.gang, "text": it.text, "grave": it.grave} for it in reversed(lines)],
        "news": effects.news(news, view.size, sheet),
        "turns": len(history.turns),
        "story": _story(stories[-1], history, names, sheet) if stories else None,
        "choices": choices(view, groups, actions, names, sheet) if actions else None,
        "warnings": screen.warnings,
    }
    return described | {"layers": sheet.layers}


def _gang(view: View, gang: int, players: Sequence[Person], sheet: ArtSheet) -> Json:
    its, player, team = view.gangs[gang], players[gang], None
    if emblem := team_emblem(view, gang):
        allies = listed(players[it].name for it in view.teams.of(gang) if it != gang)
        team = {"art": sheet.art(emblem), "label": say("teams.allied_with", names=allies)}
    return {
        "name": player.name,
        "colour": player.colour,
        "mark": sheet.art("ui/mark", gang),
        "leaders": its.leaders,
        "crowns": crown_count(view, gang),
        "out": its.out,
        "team": team,
        "held": [{"art": sheet.art(kind, gang), "count": n} for kind, n in holdings(view, gang)],
    }


def _reserve(view: View, gang: int, sheet: ArtSheet) -> list[Json]:
    return [
        {"art": sheet.art(figure(role), gang), "name": role_name(role), "count": count}
        for role, count in view.gangs[gang].reserve
        if count
    ]


def _headline(view: View, gang: int, names: Sequence[str]) -> str:
    if view.result is None:
        mover = names[view.to_move or 0]
        return say("card.your_turn" if view.to_move == gang else "phones.field.turn", name=mover)
    if gang in view.result.winners:
        return say("teams.your_team_won" if view.result.co_winners else "phones.field.won")
    return won_title([names[winner] for winner in view.result.winners])


def _notes(history: RoundHistory, view: View, gang: int, names: Sequence[str]) -> Iterator[Note]:
    if view.result is not None:  # so nothing is hidden any more
        for story in history.stories(EVERYTHING, 1):
            yield Note("", why_it_ended(story, names, history.options))
    elif view.to_move == gang:
        yield from leader_warning(history, gang, len(view.gangs))
        yield from extra_notes(view, None)


def _story(story: Story, history: RoundHistory, names: Sequence[str], sheet: ArtSheet) -> Json:
    """Describe the last turn. Its `words` show over the field, and explain each death."""
    grave = [line.text for line in log_lines([story], names, history.mods) if line.grave]
    return {"effects": effects.effects(story, sheet), "words": effects.callouts(story) + grave}
