"""Decides what the rivals say. They are told only what the player has seen, so no line leaks."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from components import events as told
from components.field import LEADER
from components.views import Story
from resources.words import say


class RivalLine(StrEnum):
    """Each rival has something to say on each of these occasions."""

    HELLO = "hello"
    STYLE = "style"
    PLEASED = "pleased"
    HURT = "hurt"
    WON = "won"
    LOST = "lost"


class RivalRemark(NamedTuple):
    """One rival's line, which goes with a mood of its portrait."""

    gang: int
    rival: str
    line: RivalLine

    @property
    def words(self) -> str:
        return say(f"rival.{self.rival}.{self.line}")

    @property
    def mood(self) -> str:
        if self.line in (RivalLine.HURT, RivalLine.LOST):
            return "gasp"
        return "" if self.line is RivalLine.HELLO else "cheer"


# The event by which each rival's style shows. A trap is sprung by someone else's mushroom.
_SIGNATURES: dict[str, type[told.Event]] = {
    "dawdle": told.Stepped,
    "flit": told.Deployed,
    "prickle": told.Stepped,
    "hopkin": told.Tunnelled,
    "timber": told.Hardened,
    "tangle": told.Trapped,
    "puddock": told.Vanished,
    "delve": told.Tunnelled,
    "humbug": told.Deployed,
    "slink": told.Vanished,
    "russet": told.Stepped,
    "hoolet": told.Stepped,
}
_COMMON = (told.Stepped, told.Deployed)
_COMMON_EVERY = 7  # a rival remarks on so common an event only in one lap of turns in this many
_URGENCY = (RivalLine.STYLE, RivalLine.PLEASED, RivalLine.HURT)


def latest_remark(
    stories: Sequence[Story], rivals: Mapping[int, str], *, opening: bool
) -> RivalRemark | None:
    """Return the last thing said in some turns, or else a greeting if the game is `opening`."""
    for story in reversed(stories):
        if remarks := list(_remarks(story, rivals)):
            return max(remarks, key=lambda remark: _URGENCY.index(remark.line))
    if not (opening and rivals):
        return None
    laps = stories[-1].after.turn // len(stories[-1].after.gangs) if stories else 0
    gang = list(rivals)[laps % len(rivals)]
    return RivalRemark(gang, rivals[gang], RivalLine.HELLO)


def last_word(scored: Mapping[int, float], rivals: Mapping[int, str]) -> RivalRemark | None:
    """The rival who did best against the player speaks. After a tie, it only says hello again."""
    if not rivals:
        return None
    gang = min(rivals, key=scored.__getitem__)
    line = {0.0: RivalLine.WON, 1.0: RivalLine.LOST}.get(scored[gang], RivalLine.HELLO)
    return RivalRemark(gang, rivals[gang], line)


def _remarks(story: Story, rivals: Mapping[int, str]) -> Iterator[RivalRemark]:
    lap = story.before.turn // len(story.before.gangs)
    for gang, rival in rivals.items():
        for event in story.events:
            own = getattr(event, "gang", None) == gang
            if isinstance(event, told.Died) and own and event.role == LEADER:
                yield RivalRemark(gang, rival, RivalLine.HURT)
            elif isinstance(event, told.Died) and not own and story.gang == gang:
                yield RivalRemark(gang, rival, RivalLine.PLEASED)
            elif isinstance(event, _COMMON) and (lap + 1) % _COMMON_EVERY:
                continue
            elif isinstance(event, _SIGNATURES[rival]) and _is_its_doing(event, gang, story):
                yield RivalRemark(gang, rival, RivalLine.STYLE)


def _is_its_doing(event: told.Event, gang: int, story: Story) -> bool:
    """Among several enemies, nobody may own up to a hidden trap, since that would tell whose."""
    if isinstance(event, told.Trapped):
        seen = event.at in story.before.gangs[gang].traps
        return event.gang != gang and (seen or len(story.before.gangs) == 2)
    return getattr(event, "gang", None) == gang
