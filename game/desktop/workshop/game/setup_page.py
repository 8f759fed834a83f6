"""The Setup page of Build-a-Game says how many can play, and what each of them starts with."""

from functools import partial

from components.table.games import FEWEST_PLAYERS, MOST_PLAYERS, Rounds
from game.desktop.ui.containers import Column
from game.desktop.ui.spacing import Expand
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import EXPLANATION
from game.desktop.ui.widget import Widget
from game.desktop.workshop.dialog_openers import DialogOpeners
from game.desktop.workshop.game.draft import GameDraft
from game.desktop.workshop.game.piece_pictures import PiecePicture
from game.desktop.workshop.game.shelf import shelf_tile, under_shelf
from game.desktop.workshop.game.steppers import number_stepper, stepper_rows, switch_stepper
from game.formats.table.games import MOST_SHROOMIEZ
from game.workshop import edits, piece_edits
from resources.words import say

USUAL_SHARED = 12


class SetupPage:
    """Shows one part of the setup at a time. A game with no cards has nothing to say of them."""

    def __init__(self, draft: GameDraft, dialogs: DialogOpeners) -> None:
        self._draft, self._dialogs = draft, dialogs
        self.part = "players"

    def layout(self) -> Widget:
        parts = {"players": self._players, "shroomiez": self._shroomiez, "gems": self._gems}
        game = self._draft.game
        if piece_edits.full_deck(game.pieces) or game.setup.cards or game.setup.deal_all:
            parts["cards"] = self._cards
        if self.part not in parts:
            self.part = "players"
        page = parts[self.part]()
        if self.part != "cards":  # whose rows leave no room
            about = Paragraph(say(f"setup_page.about.{self.part}"), EXPLANATION, 0.5)
            page = Column(page, Expand(PiecePicture(self.part)), about)
        return under_shelf(map(self._tile, parts), page)

    def _tile(self, part: str) -> Widget:
        press, lit = partial(setattr, self, "part", part), part == self.part
        picture = PiecePicture(part)
        return shelf_tile(f"setup {part}", picture, self._summary(part), press, lit=lit)

    def _summary(self, part: str) -> str:
        (fewest, most), setup = self._draft.game.players, self._draft.game.setup
        if part == "players":
            kind = "players" if fewest < most else "set_players"
            return say(f"setup_page.{kind}", fewest=fewest, most=most)
        if part == "shroomiez" and setup.shared_shroomiez:
            return say("setup_page.shared", count=setup.shared_shroomiez)
        if part == "cards" and setup.deal_all:
            return say("setup_page.deal_all")
        count = getattr(setup, part)
        return say(f"setup_page.{part}" if count else f"setup_page.no_{part}", count=count)

    def _players(self) -> Widget:
        (fewest, most), numbers = self._draft.game.players, range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        row = partial(number_stepper, self._dialogs)
        return stepper_rows(
            row("fewest_players", fewest, numbers, lambda n: self._seat(n, max(n, most))),
            row("most_players", most, numbers, lambda n: self._seat(min(n, fewest), n)),
        )

    def _seat(self, fewest: int, most: int) -> None:
        """Change the number of players, and of Shroomiez if they would no longer go round."""
        setup, seats = self._draft.game.setup, {"fewest_players": fewest, "most_players": most}

        def change(text: str) -> str:
            if setup.shroomiez * most > MOST_SHROOMIEZ:
                text = edits.with_values(text, "setup", shroomiez=MOST_SHROOMIEZ // most)
            if 0 < setup.shared_shroomiez < most:
                text = edits.with_values(text, "setup", shared_shroomiez=most)
            return edits.with_values(text, "", **seats)

        self._draft.edit(change)

    def _shroomiez(self) -> Widget:
        (_, most), setup = self._draft.game.players, self._draft.game.setup
        shared = setup.shared_shroomiez

        def share(on: bool) -> None:
            counts = (None, USUAL_SHARED) if on else (1, None)
            self._draft.set("setup", shroomiez=counts[0], shared_shroomiez=counts[1])

        if shared:
            count = self._number("shared_shroomiez", range(most, MOST_SHROOMIEZ + 1))
        else:
            count = self._number("shroomiez", range(MOST_SHROOMIEZ // most + 1))
        several = shared or setup.shroomiez > 1 or setup.hidden_shroomiez
        return stepper_rows(
            count,
            switch_stepper("sharing", bool(shared), share),
            self._switch("hidden_shroomiez") if several else None,
        )

    def _gems(self) -> Widget:
        return stepper_rows(self._number("gems", piece_edits.numbers_for("gems")))

    def _cards(self) -> Widget:
        draft = self._draft
        setup, reshuffle = draft.game.setup, draft.game.pieces.reshuffle

        def deal_all(on: bool) -> None:
            draft.set("setup", deal_all=on or None, cards=None)

        return stepper_rows(
            None if setup.deal_all else self._number("cards", piece_edits.numbers_for("cards")),
            switch_stepper("deal_all", setup.deal_all, deal_all),
            self._switch("piles") if setup.cards or setup.deal_all or setup.piles else None,
            self._switch("top_card"),
            switch_stepper("reshuffle", reshuffle, lambda on: draft.set("pieces", reshuffle=on)),
            switch_stepper("each_round", setup.each_round, self._deal_each_round),
        )

    def _deal_each_round(self, on: bool) -> None:
        """A new deal needs rounds, so a game that has none gets them."""

        def change(text: str) -> str:
            if on and self._draft.game.rounds is Rounds.NONE:
                text = edits.with_values(text, rounds=str(Rounds.ONE_TURN_EACH))
            return edits.with_values(text, "setup", each_round=on or None)

        self._draft.edit(change)

    def _number(self, key: str, numbers: range) -> Widget:
        value = getattr(self._draft.game.setup, key)
        return number_stepper(self._dialogs, key, value, numbers, partial(self._set, key))

    def _switch(self, key: str) -> Widget:
        value = getattr(self._draft.game.setup, key)
        return switch_stepper(key, value, lambda on: self._set(key, on or None))

    def _set(self, key: str, value: object) -> None:
        self._draft.set("setup", **{key: value})
