"""A tween changes values over time. Here are eased changes, waits, and ways to chain them."""

import math
from collections.abc import Callable, Iterable

Ease = Callable[[float], float]  # from the share of the time spent to the share of the change made


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t * t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 3.2 * (t - 1) ** 3 + 2.2 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return 4 * t * (1 - t)


def shake(t: float) -> float:
    return math.sin(t * 7 * math.pi) * (1 - t)


class RunningTween:
    """The base of every tween, which is moved on frame by frame until it has finished."""

    def advance(self, seconds: float) -> float | None:
        """Let time pass. Returns the seconds left over once it has finished, or else None."""
        raise NotImplementedError

    def finish(self) -> None:
        self.advance(math.inf)


class Change(RunningTween):
    """Eases attributes from whatever they are when it starts."""

    def __init__(self, target: object, seconds: float, ease: Ease = smooth, **ends: float) -> None:
        self._target, self._seconds, self._ease, self._ends = target, seconds, ease, ends
        self._starts: dict[str, float] = {}
        self._spent = 0.0

    def advance(self, seconds: float) -> float | None:
        self._starts = self._starts or {name: getattr(self._target, name) for name in self._ends}
        self._spent += seconds
        over = self._spent >= self._seconds
        share = self._ease(1 if over else self._spent / self._seconds)
        for name, start in self._starts.items():
            setattr(self._target, name, start + (self._ends[name] - start) * share)
        return self._spent - self._seconds if over else None


def wait(seconds: float) -> RunningTween:
    return Change(None, seconds)


class Sequence(RunningTween):
    """Runs tweens one after another. Given a generator, it runs the code between them too."""

    def __init__(self, tweens: Iterable[RunningTween]) -> None:
        self._rest = iter(tweens)
        self._current: RunningTween = wait(0)

    def advance(self, seconds: float) -> float | None:
        while (left := self._current.advance(seconds)) is not None:
            following = next(self._rest, None)
            if following is None:
                return left
            self._current, seconds = following, left
        return None


class Together(RunningTween):
    """Runs tweens at the same time, and finishes when the last of them does."""

    def __init__(self, *tweens: RunningTween) -> None:
        self._running = list(tweens)

    def advance(self, seconds: float) -> float | None:
        results = [(tween, tween.advance(seconds)) for tween in self._running]
        self._running = [tween for tween, left in results if left is None]
        return None if self._running else min((left or 0 for _, left in results), default=seconds)
