"""Says why a round ended as it did, in words that a child can follow."""

from collections.abc import Sequence

from components.events import Collapsed, Died, NightFell
from components.field import LEADER, Options, Result
from components.tiles import middle_of
from components.views import Fate, Story
from game.rounds.narration import why_it_dies
from resources.grammar import listed
from resources.words import phrases, say
from systems.field.mechanics.dusk import CAUSE as DUSK


def why_it_ended(story: Story, names: Sequence[str], options: Options) -> str:
    """`story` is the round's last turn, with nothing hidden."""
    after = story.after
    winner = after.result.winner if after.result else None
    name, outcome = ("", "drawn") if winner is None else (names[winner], "won")
    standing = after.teams.among([n for n, gang in enumerate(after.gangs) if not gang.out])
    fate = _deciding_fate(story)
    if story.why == "agreed":
        return say("ending.agreed")
    if after.result and after.result.co_winners:
        return _why_they_won(story, after.result, names, options)
    if NightFell() in story.events:
        if outcome == "won" and middle_of(story.after.size) not in story.after.caps():
            return say("ending.night.most", name=name)
        return say(f"ending.night.{outcome}", name=name)
    if len(standing) > 1 and options.turn_limit and after.turn >= options.turn_limit:
        return say(f"ending.limit.{outcome}", name=name, turns=options.turn_limit)
    if not standing:
        return say("ending.all_fell")
    if winner is not None and fate:
        return _why_the_leader_fell(fate, names)
    if winner is not None and story.why == "resigned" and story.gang is not None:
        return say("ending.resigned", loser=names[story.gang], name=name)
    return say(f"ending.other.{outcome}", name=name)  # by a mod's own rule


def _why_they_won(story: Story, result: Result, names: Sequence[str], options: Options) -> str:
    after, team = story.after, listed(names[gang] for gang in result.winners)
    beaten = all(it.out for gang, it in enumerate(after.gangs) if gang not in result.winners)
    if NightFell() in story.events:
        if holder := after.caps().get(middle_of(after.size)):
            return say("ending.night.won", name=names[holder[0]])
        return say("teams.night_most", names=team)
    if not beaten and options.turn_limit and after.turn >= options.turn_limit:
        return say("teams.limit", names=team, turns=options.turn_limit)
    if beaten and (fate := _deciding_fate(story)):
        return _why_the_leader_fell(fate, names)
    if story.why == "resigned" and story.gang is not None:
        return say("teams.resigned", loser=names[story.gang], names=team)
    return say("teams.other", names=team)


def why_it_fell(story: Story, names: Sequence[str], gang: int) -> str:
    """Say why a gang is out of a round that goes on. `story` is the turn of its fall."""
    leaders = [it.at for it in story.events if isinstance(it, Died) and it.role == LEADER]
    fates = (fate for fate in reversed(story.fates) if fate.gang == gang and fate.at in leaders)
    if fate := next(fates, None):
        return _why_the_leader_fell(fate, names)
    return say(
        "solo.result.gave_up" if story.why == "resigned" else "solo.result.fell", name=names[gang]
    )


def decided_by_a_move(story: Story) -> bool:
    """Whether the round's last turn took a last leader, other than by the dusk's closing in."""
    fate = _deciding_fate(story)
    return story.why == "action" and fate is not None and fate.cause != DUSK


def _deciding_fate(story: Story) -> Fate | None:
    """Find the death of the last leader of the last gang to fall, if that is how it fell."""
    fallen = [event.gang for event in story.events if isinstance(event, Collapsed)]
    leaders = [
        event.at
        for event in story.events
        if isinstance(event, Died) and event.role == LEADER and event.gang in fallen[-1:]
    ]
    return next((fate for fate in reversed(story.fates) if fate.at in leaders[-1:]), None)


def _why_the_leader_fell(fate: Fate, names: Sequence[str]) -> str:
    killer = "" if fate.killer is None else names[fate.killer]
    key = f"ending.fell.{fate.cause}"
    if fate.cause == "snare" and not fate.strength:
        key = "ending.fell.no_web"
    if key not in phrases() or ("{killer}" in phrases()[key] and not killer):
        return say("ending.fell.other", loser=names[fate.gang], why=why_it_dies(fate))
    strengths = {"theirs": fate.killer_strength, "ours": fate.strength}
    return say(key, killer=killer, loser=names[fate.gang], **strengths)
