"""Lays out the finale, for the screen and for its picture alike."""

from game.desktop.figures.fireworks import Fireworks
from game.desktop.party.finale.award_card import AwardCard
from game.desktop.party.finale.ceremony import Ceremony
from game.desktop.party.finale.evening_podium import EveningPodium
from game.desktop.party.finale.standings_table import backers_table, players_table
from game.desktop.render.boxes import PAGE, Box
from game.desktop.render.colours import GLOW
from game.desktop.render.drifting_spores import drifting_spores
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.spacing import ByTextSize, Expand, Margin, Spacer, Widening
from game.desktop.ui.text import Text
from game.desktop.ui.theme import DISPLAY, LEAD, TITLE, Gap
from game.desktop.ui.widget import Ui, Widget, Wrapper
from game.rounds.standings import Standings
from resources.words import say

_SIDE_WIDTH, _SPORES = 276, 24
_MOST_ROWS_IN_ONE_SIDE = 15  # more than this, and the backers take the awards' side
_AWARDS_ACROSS = 3


class FinalePage(Wrapper):
    """Puts the podium between the standings and the awards, above a `foot` such as buttons."""

    def __init__(
        self, ceremony: Ceremony, foot: Widget, fireworks: Fireworks | None, news: str = ""
    ) -> None:
        """Any `news` takes the place of the line under the headline."""
        standings, self._fireworks = ceremony.standings, fireworks
        awards = [AwardCard(it, ceremony.award(n)) for n, it in enumerate(standings.awards)]
        players = _Revealed(players_table(standings), ceremony.crowned)
        backers = _Revealed(backers_table(standings), ceremony.crowned)
        rows = len(standings.players) + len(standings.backers)
        left: list[Widget] = [players]
        right: list[Widget] = [*awards]
        below = None
        if standings.backers and rows > _MOST_ROWS_IN_ONE_SIDE:
            right, below = [backers], Grid(awards, _AWARDS_ACROSS, gap=Gap.SMALL)
        elif standings.backers:
            left.append(backers)
        middle = Column(
            _heading(ceremony, news), Expand(EveningPodium(ceremony)), below, gap=Gap.SMALL
        )
        usual = Row(_side(left), Expand(middle), _side(right))
        # The largest text leaves no room for awards under the podium, so the tables share a side.
        tables: list[Widget] = [players, backers] if standings.backers else [players]
        podium = Column(_heading(ceremony, news), Expand(EveningPodium(ceremony)), gap=Gap.SMALL)
        largest = Row(_side(tables), Expand(podium), _side([*awards]))
        page = Column(Expand(ByTextSize(usual, largest)), foot)
        super().__init__(Margin(page, Gap.MEDIUM, bottom=Gap.SMALL))

    def draw(self, ui: Ui, box: Box) -> None:
        ui.canvas.backdrop = "scene/glade"
        drifting_spores(ui.canvas, PAGE, ui.time, _SPORES)
        if self._fireworks and ui.lively:
            self._fireworks.draw(ui.canvas)
        ui.canvas.layer()
        self.child.draw(ui, box)


class _Revealed(Wrapper):
    """Fades its child in, as `share` goes from 0 to 1."""

    def __init__(self, child: Widget, share: float) -> None:
        super().__init__(child)
        self._shown = share

    def draw(self, ui: Ui, box: Box) -> None:
        if self._shown > 0:
            opacity, ui.canvas.opacity = ui.canvas.opacity, ui.canvas.opacity * self._shown
            self.child.draw(ui, box)
            ui.canvas.opacity = opacity


def _side(parts: list[Widget]) -> Widget:
    column = Column(*parts, gap=Gap.BETWEEN_ROWS, align=0.5) if parts else Spacer()
    return Widening(column, _SIDE_WIDTH)


def _heading(ceremony: Ceremony, news: str) -> Widget:
    standings = ceremony.standings
    waiting = standings.champions and not ceremony.crowned
    title = say("finale.drumroll") if waiting else _title(standings)
    style = DISPLAY if waiting else DISPLAY.in_colour(TITLE.colour)
    line = Text(news, LEAD.in_colour(GLOW), 0.5) if news else Text(_about(standings), LEAD, 0.5)
    return Column(Text(title, style, 0.5), line, gap=Gap.NONE)


def _title(standings: Standings) -> str:
    match [feats.name for feats in standings.champions]:
        case []:
            return say("finale.no_champion")
        case [name]:
            return say("finale.champion", name=name)
        case [first, second]:
            return say("finale.champions", first=first, second=second)
        case names:
            return say("finale.many_champions", count=len(names))


def _about(standings: Standings) -> str:
    if not standings.champions:
        return say("finale.no_wins" if standings.rounds else "finale.no_rounds")
    rounds = say("finale.rounds", count=standings.rounds)
    people = say("finale.people", count=len(standings.players))
    return say("finale.about", rounds=rounds, people=people)
