"""An optional rule: each gang has one leader, so losing it puts the gang out."""

from dataclasses import replace

from components.field import LEADER
from components.views import View


def at_the_start(position: View) -> View:
    gangs = (
        replace(gang, reserve=tuple((dict(gang.reserve) | {LEADER: 1}).items()), leaders=1)
        for gang in position.gangs
    )
    return replace(position, gangs=tuple(gangs))
