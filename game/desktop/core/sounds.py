"""The sound effects, as scenes ask for them."""

from collections.abc import Callable


class Sounds:
    """Plays effects at the player's volume, and keeps quiet where a sound would tell a secret."""

    def __init__(
        self,
        output: Callable[[str, float], None],
        percent: Callable[[], int],
        private: Callable[[], bool],
    ) -> None:
        self._output, self._percent, self._private = output, percent, private

    def play(self, name: str) -> None:
        self._output(name, loudness(self._percent()))

    def blip(self, name: str) -> None:
        """Play a control's sound. In a private view, the room could count the cursor's steps."""
        if not self._private():
            self.play(name)


def loudness(percent: int) -> float:
    """The ear hears loudness on a curve, so a setting's even steps are squared."""
    return (percent / 100) ** 2
