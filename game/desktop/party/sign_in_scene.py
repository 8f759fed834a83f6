"""The dialog in which someone joins the party, with a name and a badge."""

from functools import partial

from components.lobby import BADGES, MOST_LETTERS, Person, RefusedError
from game.desktop.core.app import App
from game.desktop.dialogs.text_form_scene import TextFormScene
from game.desktop.render.colours import WELL
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.editable_text import EditableText, is_mark
from game.desktop.ui.panels import Panel, dialog
from game.desktop.ui.pictures import Art, Portrait
from game.desktop.ui.spacing import Expand, Margin, Sized, Spacer
from game.desktop.ui.text import Text
from game.desktop.ui.theme import NOTE, SMALL_BUTTON, WARNING, Gap, Height, PictureSize, Width
from game.desktop.ui.widget import Widget
from resources import lettering
from resources.words import say

MOST_TYPED = 40  # characters, counting accents and stray spaces
QUICK_NAMES, _NAMES_ACROSS = 8, 4


class SignInScene(TextFormScene):
    """Takes a typed or a suggested name, and says why if the party would refuse it."""

    def __init__(self, app: App) -> None:
        super().__init__(app, EditableText("", _too_long))
        self.refusal = ""
        self._title, self._done = say("sign_in.title"), say("sign_in.done")
        self._quick = say("sign_in.quick")
        self._badge = next(iter(self._free_badges()), None)
        offered = dict.fromkeys((*app.settings.recent_names, *say("sign_in.suggested").split()))
        allowed = [name for name in offered if not self._reason_to_refuse(name)]
        self._quick_names = allowed[:QUICK_NAMES]
        self.focus = "name 0"

    def update(self, seconds: float) -> None:
        """A phone may take the chosen badge meanwhile, or give one up."""
        super().update(seconds)
        free = self._free_badges()
        if self._badge not in free:
            self._badge = next(iter(free), None)

    def submit(self) -> None:
        self._join(self.typed)

    def edited(self) -> None:
        self.refusal = self.words.refusal
        if self.typed.strip() and not self.refusal:
            self.refusal = self._reason_to_refuse(self.typed)

    def layout(self) -> Widget:
        quick_names = [
            Button(f"name {number}", name, partial(self._join, name), style=SMALL_BUTTON)
            for number, name in enumerate(self._quick_names)
        ]
        fields = Row(Expand(self._name_field(), 3), Expand(self._badges(), 2), gap=Gap.HUGE)
        done = Button("done", self._done, self.submit, "check", lit=True)
        content = Column(
            Column(
                fields,
                Text(self.refusal, WARNING),
                _labelled(self._quick, Grid(quick_names, _NAMES_ACROSS, gap=Gap.SMALL)),
                gap=Gap.TINY,
            ),
            Expand(self.on_screen_keys()),
            Row(back_button(self.back), Spacer(), Expand(done)),
        )
        return dialog(self._title, content, Width.WIDE, tall=True)

    def _name_field(self) -> Widget:
        name = self.typed.strip()
        spare = self._spare_silhouette(name)
        self.box.picture = Portrait(Person(name, self._badge, silhouette=spare), PictureSize.BADGE)
        self.box.alarmed = bool(self.refusal)
        return _labelled(say("sign_in.name"), Sized(self.box, height=Height.TALL_ROW))

    def _badges(self) -> Widget:
        free = self._free_badges()
        badges = Grid(self._badge_button(badge, free=badge in free) for badge in range(BADGES))
        label = say("sign_in.badge" if free else "sign_in.no_badge")
        return _labelled(label, Sized(badges, height=Height.TALL_ROW))

    def _badge_button(self, badge: int, *, free: bool) -> Widget:
        art = Art(f"badge/{badge}", PictureSize.BADGE, alpha=1 if free else 0.2)
        face = Margin(art, top=Gap.SMALL)  # a badge's anchor is below its middle
        if not free:
            return Panel(face, WELL, WELL, padding=Gap.NONE)
        choose, chosen = partial(self._choose_badge, badge), badge == self._badge
        return PlateButton(f"badge {badge}", choose, face, lit=chosen, padding=Gap.NONE)

    def _choose_badge(self, badge: int) -> None:
        self._badge = badge

    def _reason_to_refuse(self, name: str) -> str:
        if letter := lettering.undrawable(name):
            return say("refusal.undrawable", code=f"U+{ord(letter):04X}")
        try:
            self._check_name(name)
        except RefusedError as refusal:
            return str(refusal)
        return ""

    def _join(self, name: str) -> None:
        self.refusal = self._reason_to_refuse(name)
        if self.refusal:
            self.app.sounds.play("refuse")
            return
        name = self._check_name(name)
        self._accept(name)
        self.app.change(recent_names=self.app.settings.with_recent_name(name).recent_names)
        self.app.sounds.play("join")

    def _free_badges(self) -> tuple[int, ...]:
        return self.app.games.party.session.lobby.free_badges

    def _spare_silhouette(self, name: str) -> int | None:
        return self.app.games.party.session.spare_silhouette(name)

    def _check_name(self, name: str) -> str:
        return self.app.games.party.session.check_name(name)

    def _accept(self, name: str) -> None:
        self.app.games.party.session.sign_in(name, self._badge)
        self.app.stack.pop()


def _too_long(name: str) -> str:
    letters = sum(not is_mark(character) for character in name.strip())
    fits = letters <= MOST_LETTERS and len(name) <= MOST_TYPED
    return "" if fits else say("refusal.long", most=MOST_LETTERS)


def _labelled(label: str, widget: Widget) -> Widget:
    return Column(Text(label, NOTE), widget, gap=Gap.TINY)
