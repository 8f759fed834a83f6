"""Every public name of the last release can still be imported, and called in the same way."""

import importlib
import inspect
from collections import defaultdict
from functools import reduce
from pathlib import Path

import pytest

from tests.released.public_names import arguments, attributes, is_ours

PINNED = defaultdict(list)
for line in Path(__file__).with_name("names-d635b37.txt").read_text("utf-8").splitlines():
    PINNED[line.partition(":")[0]].append((*line.split(" ", 2), "")[:3])


def find(path):
    module, _, names = path.partition(":")
    return reduce(getattr, filter(None, names.split(".")), importlib.import_module(module))


def takes_the_same_calls(then, now):
    """Arguments may be added with defaults, and may gain defaults. Nothing else may change."""
    (old, old_named), (new, new_named) = (_split(text) for text in (then, now))
    kept = all(one in (other, other.rstrip("=")) for one, other in zip(old, new, strict=False))
    added = [*new[len(old) :], *new_named]
    return (
        kept
        and len(new) >= len(old)
        and all(name in added or f"{name}=" in added for name in old_named)
        and all(name.endswith("=") or name.startswith("*") or name in old_named for name in added)
    )


def _split(text):
    """The arguments that can be given by position, and those that must be named."""
    words = [word for word in text.strip("()").split(", ") if word]
    star = next((n for n, word in enumerate(words) if word.startswith("*")), len(words))
    rest = [word for word in words[star:] if word != "*"]
    return words[:star], rest


def fault_in(path, kind, detail):
    if kind == "attribute":
        owner, _, name = path.rpartition(".")
        classes = filter(is_ours, find(owner).__mro__)
        found = hasattr(find(owner), name) or any(name in attributes(base) for base in classes)
        return None if found else "is gone"
    thing = find(path)
    if kind == "class" and not inspect.isclass(thing):
        return "is not a class"
    if kind == "class" and not all(issubclass(thing, find(base)) for base in detail.split()):
        return f"is no longer a {detail}"
    if kind == "call" and not takes_the_same_calls(detail, arguments(thing)):
        return f"took {detail}, and now takes {arguments(thing)}"
    return None


@pytest.mark.parametrize("module", PINNED)
def test_every_released_name_still_works(module):
    faults = []
    for path, kind, detail in PINNED[module]:
        try:
            faults.append((path, fault_in(path, kind, detail)))
        except AttributeError as error:
            faults.append((path, str(error)))
    assert [f"{path} {fault}" for path, fault in faults if fault] == []


@pytest.mark.parametrize(
    ("now", "works"),
    [
        ("(a, b=, *, c=)", True),
        ("(a=, b=, d=, *, c=, e=)", True),
        ("(a, b=, c=)", True),
        ("(a, b, *, c=)", False),
        ("(a, *, c=)", False),
        ("(z, b=, *, c=)", False),
        ("(a, b=)", False),
        ("(a, b=, *, c)", False),
        ("(a, b=, *, c=, d)", False),
    ],
)
def test_the_comparison_notices_a_call_that_would_break(now, works):
    assert takes_the_same_calls("(a, b=, *, c=)", now) == works
