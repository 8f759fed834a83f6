"""The field rules once more, as plainly as possible, on the referee's JSON. Only tests use it."""

import copy
from functools import cache
from itertools import combinations


@cache
def xy(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


@cache
def name(x, y):
    return f"{chr(ord('a') + x)}{y + 1}"


def ground(p, at):
    x, y = xy(at)
    return p["terrain"][-1 - y][x]


def tiles(p):
    return [name(x, y) for x in range(len(p["terrain"])) for y in range(len(p["terrain"]))]


@cache
def beside(a, b):
    return max(abs(i - j) for i, j in zip(xy(a), xy(b), strict=True)) == 1


def standing(p):
    return {m["at"]: (n, m) for n, gang in enumerate(p["gangs"]) for m in gang["mushrooms"]}


def links(p):
    """Each linked pair, with its gap tile if it has one."""
    on, found = standing(p), {}
    for a, b in combinations(on, 2):
        (ax, ay), (bx, by) = xy(a), xy(b)
        if on[a][0] != on[b][0]:
            continue
        if beside(a, b):
            found[frozenset((a, b))] = None
        elif {abs(ax - bx), abs(ay - by)} <= {0, 2}:
            gap = name((ax + bx) // 2, (ay + by) // 2)
            if gap not in on or on[gap][0] == on[a][0]:
                found[frozenset((a, b))] = gap
    return found


def strengths(p):
    joined, found = links(p), {}
    for at in standing(p):
        group = {at}
        for _ in range(5):
            group = group.union(*(pair for pair in joined if pair & group))
        tight = all(frozenset(pair) in joined for pair in combinations(group, 2))
        found[at] = len(group) if tight and len(group) > 1 else 0
    return found


def leaders(gang):
    return gang["reserve"]["leader"] + sum(m["role"] == "leader" for m in gang["mushrooms"])


def view(p, seat):
    v = copy.deepcopy(p)
    for n, gang in enumerate(v["gangs"]):
        gang["leaders"] = leaders(gang)
        if n != seat:
            gang["mushrooms"] = [m for m in gang["mushrooms"] if ground(p, m["at"]) != "g"]
            gang["traps"] = [at for at in gang["traps"] if ground(p, at) != "m"]
        for m in gang["mushrooms"]:
            if ground(p, m["at"]) == "m":
                m["role"] = None
    return v


def forced(p):
    gang = p["gangs"][p["to_move"]]
    if p["turn"] < 5 * len(p["gangs"]) or any(m["role"] == "leader" for m in gang["mushrooms"]):
        return []
    return [f"deploy leader {at}" for at in sorted(gang["homes"], key=xy) if at not in standing(p)]


def actions(p):
    if p["result"]:
        return []
    if forced(p):
        return sorted([*forced(p), "pass"])
    v = view(p, p["to_move"])
    gang, found, taken = v["gangs"][p["to_move"]], ["pass"], standing(v)
    empty = [at for at in tiles(v) if at not in taken and ground(v, at) != "w"]
    for role, count in gang["reserve"].items():
        found += [f"deploy {role} {at}" for at in gang["homes"] if count and at in empty]
    for m in gang["mushrooms"]:
        at = m["at"]
        if m["frozen"]:
            continue
        found += [f"step {at} {to}" for to in empty if beside(at, to)]
        if ground(v, at) == "o":
            holes = [to for to in empty if ground(v, to) == "o" and to not in links(v).values()]
            found += [f"tunnel {at} {to}" for to in holes]
        left = {"trapper": gang["traps"], "stumpling": gang["patches"]}.get(m["role"], [at])
        if ground(v, at) == "m" or (ground(v, at) == "." and at not in left):
            found.append(f"drop {at}")
    return sorted(found)


def _patch(p, gang, at):
    for other in p["gangs"]:
        other["patches"] = [t for t in other["patches"] if t != at]
    gang["patches"].append(at)
    x, y = xy(at)
    hard = set()
    for i, j in ((x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)):
        square = {name(i, j), name(i + 1, j), name(i, j + 1), name(i + 1, j + 1)}
        if square <= set(gang["patches"]):
            hard |= square
    for x, y in map(xy, hard):
        row = p["terrain"][-1 - y]
        p["terrain"][-1 - y] = row[:x] + "d" + row[x + 1 :]
    for other in p["gangs"]:
        for key in ("patches", "traps"):
            other[key] = [t for t in other[key] if t not in hard]
    gang["homes"] += hard


def _act(p, gang, verb, *words):
    if verb == "deploy":
        gang["reserve"][words[0]] -= 1
        gang["mushrooms"].append({"at": words[1], "role": words[0], "frozen": False})
    elif verb == "drop":
        role = standing(p)[words[0]][1]["role"]
        if role == "trapper" and words[0] not in gang["traps"]:
            gang["traps"] = [*gang["traps"], words[0]][-2:]
        if role == "stumpling" and words[0] not in gang["patches"]:
            _patch(p, gang, words[0])
    elif verb != "pass":
        mover, to = standing(p)[words[0]][1], words[1]
        if to in standing(p) or (verb == "tunnel" and to in links(p).values()):
            return
        mover["at"] = to
        for other in p["gangs"]:
            if other is not gang and to in other["traps"]:
                other["traps"].remove(to)
                mover["frozen"] = True


def _wave(p, wave):
    on, strength, deaths = standing(p), strengths(p), []
    for at in sorted(on, key=xy):
        n, m = on[at]
        foes = [f for f in on if on[f][0] != n and beside(at, f)]
        snared = any(strength[f] > strength[at] for f in foes)
        if snared or (m["role"] != "leader" and any(on[f][1]["role"] == "leader" for f in foes)):
            cause = "snare" if snared else "pores"
            death = {"at": at, "gang": n, "role": m["role"], "cause": cause, "wave": wave}
            deaths.append({"kind": "died"} | death)
    for death in deaths:
        gang = p["gangs"][death["gang"]]
        gang["mushrooms"].remove(on[death["at"]][1])
        gang["reserve"][death["role"]] += death["role"] != "leader"
        if death["role"] == "trapper":
            gang["traps"] = []
    for gang in p["gangs"]:
        if not leaders(gang):
            gang.update(out=True, homes=[], mushrooms=[], traps=[], patches=[])
            gang["reserve"] = dict.fromkeys(gang["reserve"], 0)
    return deaths


def play(before, action):
    """The next position, and the deaths on the way."""
    p = copy.deepcopy(before)
    mover = p["to_move"]
    if action == "pass" and forced(p):
        action = forced(p)[0]
    for m in p["gangs"][mover]["mushrooms"]:
        m["frozen"] = False
    _act(p, p["gangs"][mover], *action.split())
    deaths, wave = [], 1
    while not p["result"] and (dead := _wave(p, wave)):
        deaths, wave = deaths + dead, wave + 1
        left = [n for n, gang in enumerate(p["gangs"]) if not gang["out"]]
        if len(left) < 2:
            p["result"] = {"winner": left[0] if left else None}
    p["turn"] += 1
    order = [(mover + k) % len(p["gangs"]) for k in range(1, 5)]
    p["to_move"] = None if p["result"] else next(n for n in order if not p["gangs"][n]["out"])
    for gang in p["gangs"]:
        gang["mushrooms"].sort(key=lambda m: xy(m["at"]))
        gang["homes"].sort(key=xy)
        gang["patches"].sort(key=xy)
    return p, deaths
