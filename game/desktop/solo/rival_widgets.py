"""The ways in which a rival is shown: on a card, in detail, and speaking."""

from components.lobby import Person
from components.rivals import rival_of, rival_person
from game.desktop.party.choice_card import choice_card, ribbon
from game.desktop.render.colours import BARK, CREAM, FADED, GLOW, GOLD, WELL
from game.desktop.ui.buttons import Press
from game.desktop.ui.containers import Column, Overlay, Row
from game.desktop.ui.panels import Panel
from game.desktop.ui.pictures import Glow, Icon, Portrait
from game.desktop.ui.spacing import Align, ByTextSize, Expand, Margin, Sized
from game.desktop.ui.text import Paragraph, Text
from game.desktop.ui.theme import (
    BODY,
    HEADING,
    LEAD,
    NOTE,
    SMALL_TEXT,
    SUBHEADING,
    Gap,
    Height,
    PictureSize,
)
from game.desktop.ui.widget import Widget
from game.formats.profile import RatingStatus
from game.session.solo.remarks import RivalRemark
from resources.words import say


def rival_card(
    rival: str, rating: int | None, press: Press, *, chosen: bool, close: bool
) -> Widget:
    """Make a rival's card. That of the `close` match has a star."""
    person = rival_person(rival)
    picture = Portrait(person, PictureSize.LARGE, still=not chosen)
    figure = say("solo.setup.not_rated") if rating is None else str(rating)
    name, below = Text(person.name, LEAD, 0.5), Text(figure, NOTE, 0.5)
    small = Portrait(person, PictureSize.BADGE, still=not chosen)
    face = Column(Expand(ByTextSize(picture, small)), name, below, gap=Gap.NONE)
    star = Align(Icon("star", colour=GLOW), x=1, y=0) if close else None
    return choice_card(rival, press, Overlay(face, star), chosen=chosen)


def rival_details(rival: str, score: tuple[int, int], *, close: bool) -> Widget:
    """`score` is the rounds that the player has won and lost against them."""
    won, lost = score
    heading = Row(
        Text(rival_person(rival).name, HEADING),
        Expand(Text(say(f"rival.{rival}.title"), LEAD)),
        Text(say("solo.setup.score", won=won, lost=lost), NOTE) if won or lost else None,
        ByTextSize(Align(Sized(ribbon(say("solo.setup.close"))))) if close else None,
    )
    about = Paragraph(say(f"rival.{rival}.about"), BODY)
    return Panel(Margin(Column(heading, Expand(about), gap=Gap.TINY), across=Gap.SMALL))


def rival_speaking(person: Person, remark: RivalRemark | None) -> Widget:
    """Show a rival beside the field. It keeps its size when silent, so that nothing jumps."""
    picture = Glow(Portrait(person, PictureSize.LARGE, remark.mood if remark else ""))
    name = Text(person.name, SUBHEADING)
    if remark:
        spoken = Paragraph(remark.words, SMALL_TEXT.in_colour(BARK), 0.5, middle=True)
        words = Panel(Margin(spoken, across=Gap.TINY), CREAM, CREAM, padding=Gap.TINY)
    else:
        title = Paragraph(say(f"rival.{rival_of(person)}.title"), NOTE, 0.5, middle=True)
        words = Panel(title, WELL, WELL, padding=Gap.TINY)
    sized = ByTextSize(Sized(words, height=Height.TALL_ROW), Sized(words, height=Height.BOX))
    return Column(Row(picture, Expand(name), gap=Gap.SMALL), sized, gap=Gap.SMALL)


def quoted_remark(person: Person, remark: RivalRemark) -> Widget:
    return Paragraph(say("solo.result.says", name=person.name, words=remark.words), BODY, 0.5)


def status_line(status: RatingStatus) -> Widget:
    rated = status is RatingStatus.RATED
    colour, words = (GOLD, say("solo.rated")) if rated else (FADED, say("solo.unrated"))
    icon = Icon("star", PictureSize.TINY, colour) if rated else None
    return Row(icon, Text(words, NOTE.in_colour(colour)), gap=Gap.SMALL, align=0.5)
