"""Keeps a board's warnings up to date with its view and its preview, a little on each frame."""

from components.field import LEADER
from components.foresight import Threat
from components.tiles import Tile
from components.views import Preview, View
from game.rounds.history import RoundHistory

TRIALS_A_FRAME = 60  # about four milliseconds
TRIALS_AHEAD = 15  # in each frame of an animation, which has less time to spare


class ThreatWatch:
    """Knows the threats to the mover: as things stand, or after the move being previewed."""

    def __init__(self, history: RoundHistory) -> None:
        self._history = history
        self._asked: tuple[View, Preview | None] | None = None
        self.threats: tuple[Threat, ...] = ()
        self.searching = False  # the next frame will know more

    @property
    def previewed(self) -> bool:
        return self._asked is not None and self._asked[1] is not None

    def follow(self, view: View, preview: Preview | None) -> None:
        """Search on. Until that is done, the same view's last warnings stay, so none flickers."""
        if self._asked == (view, preview) and not self.searching:
            return
        found = self._history.threats(view, preview.action if preview else None, TRIALS_A_FRAME)
        self.searching = found is None
        if found is None:
            same_view = self._asked is not None and self._asked[0] == view
            found = self.threats if same_view else ()
        self._asked = (view, preview)
        self.threats = tuple(threat for threat in found if self._is_there(threat.fate.at))

    def forget(self) -> None:
        self._asked, self.threats, self.searching = None, (), False

    def explained(self, cursor: Tile | None) -> Threat | None:
        """Choose the one threat to show in full: that under the cursor, or else the gravest."""

        def rank(threat: Threat) -> tuple[bool, bool, bool]:
            at = threat.fate.at
            return at == cursor, threat.fate.sure, self.role_at(at) == LEADER

        return max(self.threats, key=rank, default=None)

    def role_at(self, at: Tile) -> str | None:
        """Return the role of the mushroom on a tile, which the previewed move may have brought."""
        assert self._asked is not None
        view, preview = self._asked
        if preview is not None and at == preview.landing:
            return view.role_at(preview.action.origin) or preview.action.role
        return view.role_at(at)

    def _is_there(self, at: Tile) -> bool:
        assert self._asked is not None
        view, preview = self._asked
        if preview is None or preview.landing is None:
            return at in view.caps()
        return at == preview.landing or (at in view.caps() and at != preview.action.origin)
