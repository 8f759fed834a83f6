"""The dialog in which someone who plays alone gives their name and picks a badge."""

from collections.abc import Callable

from components.lobby import BADGES
from game.desktop.core.app import App
from game.desktop.party.sign_in_scene import SignInScene
from game.desktop.solo.claiming import offer_old_records
from game.desktop.ui.text_box import TEXT_BOX
from game.session.solo.starting import solo_name
from resources.words import say


class SoloNameScene(SignInScene):
    """Remembers the name and the badge, calls `then`, and offers a newcomer any old records."""

    def __init__(self, app: App, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(app)
        profile, self._then = app.store.profile.contents, then
        self._first_time, self._badge = profile.name is None, profile.badge
        self._title, self._done = say("solo.name.title"), say("solo.name.done")
        self._quick = say("solo.name.quick")
        if profile.name is not None:
            self.typed, self.focus = profile.name, TEXT_BOX
            self.words.select_word(0)

    def _free_badges(self) -> tuple[int, ...]:
        return tuple(range(BADGES))

    def _spare_silhouette(self, name: str) -> int | None:
        return None

    def _check_name(self, name: str) -> str:
        return solo_name(name)

    def _accept(self, name: str) -> None:
        badge = self._badge or 0
        self.app.store.profile.change(lambda profile: profile.sign_in(name, badge))
        self.app.stack.pop()
        self._then()
        if self._first_time:
            offer_old_records(self.app, name)
