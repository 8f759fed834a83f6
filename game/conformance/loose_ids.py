"""Finds each id, and each `{field}` in a mod's words, that matches nothing."""

import ast
import re
from collections.abc import Iterator
from dataclasses import fields

from components.events import Event
from game.base.mod_errors import Where
from game.conformance.declared import Declarations
from game.conformance.mod_source import ModSource
from game.conformance.near_misses import did_you_mean
from game.conformance.survey import Sightings
from game.rounds.event_json import JSON_NAMES
from resources.mod_assets import active_assets


def loose_ids(
    source: ModSource, declared: Declarations, seen: Sightings
) -> Iterator[tuple[Where, str]]:
    """Yield the place of each id that nothing has, with what to say of it."""
    assets, name = active_assets(), source.mod.name
    known = declared.ids() | seen.ids | set(_paired_texts(source))
    hats = {f"{role}-hat" for role in declared.rules.roles}
    tweened = {reel.art for reels in assets.reels.values() for reel in reels}
    events = {thing for thing, kind in declared.kinds.items() if issubclass(kind, Event)}
    # Words with a name and some help are a page of the rulebook, unless their id looks misspelt.
    explained = (thing for thing, words in assets.words.items() if set(words) == {"name", "about"})
    known |= {thing for thing in explained if not did_you_mean(thing, known)}
    games = "".join(text for _, text in source.mod.games)
    pictures = known | hats | tweened | {f"{name}:icon"}
    uses = (
        (assets.art, pictures, "the art {} belongs to nothing, so it is never drawn"),
        (assets.sounds, events, "the sound {} belongs to no event, so it never plays"),
        (assets.words, known, "the text for {} belongs to nothing, so it never shows"),
    )
    for things, owners, words in uses:
        for thing in filter(declared.is_own, things):
            if thing not in owners and thing not in games:
                text = min(assets.words[thing].values(), default="") if owners is known else ""
                yield (
                    source.place_of(thing, text),
                    words.format(thing) + did_you_mean(thing, owners),
                )
    for thing, where in source.ids().items():
        if thing not in (*known, *assets.art, *assets.sounds, *assets.words):
            yield where, f"nothing has the id {thing}{did_you_mean(thing, known)}"


def _paired_texts(source: ModSource) -> Iterator[str]:
    """Yield what may be a cause of death, which is declared only by `(cause, killer)`."""
    constants, firsts = {}, []
    for _, node in source.nodes():
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(str(text))):
                constants[name] = text
            case ast.Tuple([ast.Constant(str(text)), _]):
                yield text
            case ast.Tuple([ast.Name(name), _]):
                firsts.append(name)
    yield from (constants[name] for name in firsts if name in constants)


def loose_blanks(source: ModSource, declared: Declarations) -> Iterator[tuple[Where, str]]:
    """Yield the place of each `{field}` that will be shown as it is, with what to say of it."""
    for thing, words in active_assets().words.items():
        for key, text in words.items() if declared.is_own(thing) else ():
            filled = _blanks_filled(thing, key, declared)
            for blank in dict.fromkeys(re.findall(r"\{[^{}]*\}", text)):
                if blank not in filled:
                    offer = f"It may hold {', '.join(filled)}" if filled else "It can hold none"
                    problem = f"{blank} in the {key} of {thing} matches nothing. {offer}"
                    yield source.place_of(thing, text), problem


def _blanks_filled(thing: str, key: str, declared: Declarations) -> list[str]:
    kind = declared.kinds.get(thing)
    own = [field.name for field in fields(kind)] if kind else []
    names = ["tile"] if key == "name" and thing in declared.rules.verbs else []
    if kind and not issubclass(kind, Event):
        names += own if key in ("name", "about") else []
    elif kind and key == "log" and declared.language.secrets.announces(kind):
        names += ["name", *own]
    elif kind and key == "log":
        names += ["name", *(JSON_NAMES.get(name, name) for name in own)]
        names += ["tile"] if {"at", "target"} & set(own) else []
    return [f"{{{name}}}" for name in dict.fromkeys(names)]
