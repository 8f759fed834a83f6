"""Whole positions that fit a memory: every secret filled in, and nobody already beaten."""

from collections import Counter
from dataclasses import replace
from random import Random

from components.actions import PASS
from components.field import LEADER, Options
from components.tiles import Mask, Tile, mask_of, tile_mask, tiles_of, without
from components.views import Cap, GangView, View
from game.bots.field.memory import Memory, UnseenEnemy
from systems.field.mechanics.traps import MOST_TRAPS
from systems.field.round import Round
from systems.field.rules import Rules, Turn
from systems.field.setup import imagined

DRAWS = 24  # guesses made, of which the commonest are searched
TRAP_CHANCE = 0.5  # that a suspected trap is there


def likely_worlds(
    memory: Memory, most: int, luck: Random, options: Options, rules: Rules
) -> list[tuple[Round, float]]:
    """Up to `most` rounds to search, each with its share of the belief."""
    memory = replace(memory, view=imagined(memory.view, rules, options))
    drawn = Counter(guess(memory, luck, rules) for _ in range(DRAWS))
    worlds: list[tuple[Round, int]] = []
    unsettled: list[tuple[Round, int]] = []
    for position, count in drawn.most_common():
        round_ = Round(position, options, rules)
        turn = Turn(rules, memory.seat, PASS)
        rules.schedule.run(round_.world, turn, "weave", "doom")
        (unsettled if turn.doomed else worlds).append((round_, count))
        if len(worlds) == most:
            break
    # A loaded position may really hold deaths that have not been settled yet.
    worlds = worlds or unsettled[:most]
    total = sum(count for _, count in worlds)
    return [(round_, count / total) for round_, count in worlds]


def guess(memory: Memory, luck: Random, rules: Rules) -> View:
    """One position, drawn at random, that would give the view that the bot has."""
    view = memory.view
    free = without(rules.hiding_places(view, memory.seat), mask_of(view.caps()))
    gangs = []
    for number, gang in enumerate(view.gangs):
        gangs.append(gang if gang.out else _guess_gang(memory, number, free, luck, rules))
        free = without(free, mask_of(cap.at for cap in gangs[-1].mushrooms))
    return replace(view, gangs=tuple(gangs))


def _guess_gang(memory: Memory, number: int, cover: Mask, luck: Random, rules: Rules) -> GangView:
    """Guess a gang's secrets: who is on the free tiles of `cover`, its roles and its traps."""
    gang = memory.view.gangs[number]
    # The roles that are neither in reserve nor in plain sight.
    pool = Counter(rules.roles | {LEADER: gang.leaders})
    pool.subtract(dict(gang.reserve))
    pool.subtract(cap.role for cap in gang.mushrooms if cap.role)
    known = dict(memory.roles)
    unknown: list[tuple[Tile, str | None, bool]] = [
        (cap.at, known.get(cap.at), cap.frozen) for cap in gang.mushrooms if cap.role is None
    ]
    # A loaded position may give a gang fewer than five, so these are the most that can be hiding.
    hidden = (pool.total() - len(unknown)) * memory.view.is_enemy(number, memory.seat)
    remembered = [enemy for enemy in memory.lurkers if enemy.gang == number]
    strangers = [UnseenEnemy(number, None, cover)] * hidden  # for any that were not seen to hide
    for enemy in (remembered + strangers)[: max(0, hidden)]:
        if cover:
            at = luck.choice(tiles_of(enemy.places & cover or cover))
            cover = without(cover, tile_mask(at))
            unknown.append((at, enemy.role, False))
    caps, nameless = [cap for cap in gang.mushrooms if cap.role], []
    for at, role, frozen in unknown:
        if role is not None and pool[role] > 0:
            pool[role] -= 1
            caps.append(Cap(at, role, frozen))
        else:
            nameless.append((at, frozen))
    roles = luck.sample(list(pool.elements()), pool.total())
    if len(roles) > len(nameless):
        roles.sort(key=lambda role: role != LEADER)  # the count of leaders is certain
    caps += [Cap(at, role, frozen) for (at, frozen), role in zip(nameless, roles, strict=False)]
    suspects = (at for owner, at in memory.suspects if owner == number and at not in gang.traps)
    feared = [at for at in suspects if luck.random() < TRAP_CHANCE]
    traps = (*gang.traps, *feared)[:MOST_TRAPS]
    return replace(gang, mushrooms=tuple(sorted(caps, key=lambda cap: cap.at)), traps=traps)
