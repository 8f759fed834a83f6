"""Sets up a table game."""

from functools import partial

from components.lobby import Person, RefusedError
from components.table.games import MOST_PLAYERS, Game
from components.table.pieces import Shroom
from game.desktop.core.app import App
from game.desktop.dialogs.question_scene import QuestionScene
from game.desktop.phones.join_signs import join_lines, scan_tile
from game.desktop.phones.opening import how_to_join, open_phones
from game.desktop.render.colours import ALARM
from game.desktop.table.help_scene import TableHelpScene
from game.desktop.table.setup import seat_cards
from game.desktop.table.setup.add_player_scene import AddPlayerScene
from game.desktop.table.setup.game_card import game_card
from game.desktop.table.setup.shroom_picker_scene import ShroomPickerScene
from game.desktop.table.setup.table_page import table_page
from game.desktop.table.table_scene import TableScene
from game.desktop.ui.buttons import Button, PlateButton, back_button
from game.desktop.ui.containers import Column, Grid, Row
from game.desktop.ui.cut_button import CutButton
from game.desktop.ui.pages import Pages
from game.desktop.ui.spacing import Expand, Margin, Sized, Spacer
from game.desktop.ui.stepper import Stepper
from game.desktop.ui.text import Paragraph
from game.desktop.ui.theme import BIG_BUTTON, BODY, SMALL_BUTTON, Gap, Height, Width
from game.desktop.ui.widget import Widget
from game.desktop.ui.widget_scene import WidgetScene
from game.formats.table.games import MOST_SHROOMIEZ, game_of, games_on_offer, lets_players_pick
from game.session.table.hot_seat import TableHotSeat
from game.session.table.roster import Roster
from game.session.table.session import TableSession
from game.session.table.shipped_words import game_about, game_name
from game.session.table.table_parts import parts_of
from game.storage.saved_games import SaveSlot
from game.workshop.rulebook import how_to_play
from levels.table_games import CLASSICS, FIRST, game_texts
from resources.grammar import run_on
from resources.words import say

SHELF_COLUMNS, SHELF_ROWS = 8, 2
GAMES_ON_A_PAGE = SHELF_COLUMNS * SHELF_ROWS


class TableSetupScene(WidgetScene):
    """Lets the players choose a game, who plays it, and their Shroomiez. It remembers all three."""

    def __init__(self, app: App, chosen: str | None = None, shroom: Shroom | None = None) -> None:
        """The first person starts with `shroom`, if one is given."""
        super().__init__(app)
        if not app.games.resume(SaveSlot.PARTY):  # whoever signs in here joins the party
            app.games.slot = SaveSlot.PARTY
        app.games.resume_table()
        creations, last = app.store.creations, app.store.last_setup.contents
        creations.look_again()
        party = app.games.party.session.lobby.people
        self.roster = Roster(party, app.games.fresh_seed(), last, creations.shroomiez)
        # The classics fill the top row. Home-made games follow those that ship, the newest first.
        shipped = game_texts()
        classics = {name: shipped[name] for name in CLASSICS}
        home_made = dict(reversed(creations.games.items()))
        self._texts = classics | shipped | home_made | games_on_offer()
        self._choose(next(it for it in (chosen, last.game, FIRST[0]) if it and it in self._texts))
        self._pages = Pages(GAMES_ON_A_PAGE)
        self._pages.page = list(self._texts).index(self._chosen) // GAMES_ON_A_PAGE
        self._remembered = self.roster.to_remember(self._chosen)
        if shroom:
            self.roster.give_to_first_person(shroom)
        self.focus = "start" if chosen else "continue" if self._unfinished else self._chosen

    @property
    def _game(self) -> Game:
        return game_of(self._texts[self._chosen])

    @property
    def _unfinished(self) -> TableHotSeat | None:
        table = self.app.games.table
        return table if table and table.session.moves and not table.session.over else None

    def update(self, seconds: float) -> None:
        party = self.app.games.party
        self.roster.welcome(party.session.lobby.people, party.phones)
        if self.roster.to_remember(self._chosen) != self._remembered:
            self._remember()

    def refocus(self) -> bool:
        """After a game that has ended there is nothing to continue, so its card takes the focus."""
        ended = self.focus == "continue" and not self._unfinished
        if ended:
            self.focus = self._chosen
        return super().refocus() or ended

    def _remember(self) -> None:
        setup = self._remembered = self.roster.to_remember(self._chosen)
        self.app.store.last_setup.change(lambda last: last.become(setup))

    def layout(self) -> Widget:
        games = map(self._game_card, self._pages.part(list(self._texts)))
        content = Column(
            Expand(Grid(games, SHELF_COLUMNS, rows=SHELF_ROWS, gap=Gap.SMALL), share=6),
            Sized(self._about_the_game(), height=Height.ROW),
            Expand(Grid(map(self._seat_card, range(MOST_PLAYERS)), MOST_PLAYERS), share=5),
            self._buttons(),
            gap=Gap.BETWEEN_ROWS,
        )
        return table_page(say("table.setup.title"), content, self._page_buttons(), self._phones())

    def _page_buttons(self) -> Widget:
        if self._pages.page or not self.app.store.creations.games:
            return self._pages.buttons()
        label, turn_page = say("table_setup.home_made"), partial(self._pages.scroll, 1)
        mine = Sized(CutButton("my games", label, turn_page, ""), width=Width.BUTTON - Gap.HUGE)
        return Row(mine, self._pages.buttons(), gap=Gap.SMALL)

    def _phones(self) -> Widget:
        press, joining = partial(open_phones, self.app), how_to_join(self.app)
        if joining is None:
            return Button("phones", say("phone_host.use"), press, "phone")
        face = Margin(join_lines(joining), across=Gap.LARGE)
        return PlateButton("phones", press, face, padding=Gap.NONE)

    def _game_card(self, name: str) -> Widget:
        game, press = game_of(self._texts[name]), partial(self._choose, name)
        home_made = tuple(self.app.store.creations.shroomiez.values())
        return game_card(name, game, press, home_made, lit=name == self._chosen)

    def _seat_card(self, seat: int) -> Widget:
        people, joining = self.roster.people, how_to_join(self.app)
        if joining and not joining.locked and len(people) <= seat == MOST_PLAYERS - 1:
            add = Button("add", say("table.setup.empty"), self._add_player, style=SMALL_BUTTON)
            if seat > len(people):
                return scan_tile(joining)
            return Column(Expand(scan_tile(joining, labelled=False)), add, gap=Gap.TINY)
        if seat > len(people):
            return seat_cards.empty_seat()
        if seat == len(people):
            return seat_cards.next_seat("add", self._add_player)
        person = people[seat]
        body: Widget
        if lets_players_pick(self._game):
            shroom, pick = self.roster.picks[person.name], partial(self._pick_shroom, person)
            magic = parts_of(self._game).magic
            body = seat_cards.PickedShroom(f"pick {seat}", shroom, pick, magic=magic)
        elif dealt := self._game.setup.shroomiez or self._shared // len(people):
            body = seat_cards.dealt_shroomiez(dealt)
        else:
            body = seat_cards.large_portrait(person)
        unseat = partial(self._ask_to_unseat, person)
        return seat_cards.taken_seat(f"person {seat}", person, unseat, body)

    def _about_the_game(self) -> Widget:
        """Say what the game is, or why it cannot start, and ask how many Shroomiez to deal out."""
        game = self._game
        words, style = game_about(game) or how_to_play(game)[0], BODY
        if misfit := self.roster.misfit(game):
            crowded = len(self.roster.people) > game.players[1]
            words = run_on(misfit, say("table_setup.stand_up" if crowded else "table_setup.add"))
            style = BODY.in_colour(ALARM)
        about = Paragraph(words, style, 0.5, middle=True)
        if not game.setup.shared_shroomiez:
            return about
        stepper = Stepper("shared", say("table.setup.shared"), str(self._shared), self._step_shared)
        return Row(Expand(about, share=4), Expand(stepper, share=3))

    def _buttons(self) -> Widget:
        resume: Widget = Spacer()
        if table := self._unfinished:
            label = say("table.setup.continue", game=game_name(table.session.game))
            resume = CutButton("continue", label, partial(self._continue, table), "undo")
        label = say("table.setup.start", game=game_name(self._game))
        return Row(
            back_button(self.back),
            Sized(Button("help", say("table.help"), self._help, "book"), width=Width.BUTTON),
            Expand(resume),
            Expand(CutButton("start", label, self._start, "play", lit=True, style=BIG_BUTTON)),
        )

    def _choose(self, name: str) -> None:
        self._chosen = name
        self._shared = self._game.setup.shared_shroomiez

    def _step_shared(self, step: int) -> None:
        _, most_players = self._game.players
        choices = range(most_players, MOST_SHROOMIEZ + 1)
        self._shared = choices[(choices.index(self._shared) + step) % len(choices)]

    def _help(self) -> None:
        self.app.stack.push(TableHelpScene(self.app, self._game))

    def _add_player(self) -> None:
        self.roster.keep_spares()
        self.app.stack.push(AddPlayerScene(self.app, self.roster))

    def _pick_shroom(self, person: Person) -> None:
        self.roster.keep_spares()
        self.app.stack.push(ShroomPickerScene(self.app, self.roster, person.name))

    def _ask_to_unseat(self, person: Person) -> None:
        answers = [(say("table.setup.stand"), partial(self._unseat, person))]
        body = say("table.setup.standing")
        self.app.stack.push(QuestionScene(self.app, person.name, body, answers, "answer 0"))

    def _unseat(self, person: Person) -> None:
        self.roster.unseat(person)
        self.focus = "add"

    def _start(self) -> None:
        try:
            self.roster.check(self._game)
        except RefusedError as refusal:
            self.app.sounds.play("refuse")
            self.app.notices.show(str(refusal))
            return
        self._deal()

    def _deal(self) -> None:
        self.roster.keep_spares()
        self._remember()
        people, text = self.roster.people, self._texts[self._chosen]
        picks = [self.roster.picks[person.name] for person in people]
        home_made = list(dict.fromkeys(self.app.store.creations.shroomiez.values()))
        seed = self.app.games.fresh_seed()
        session = TableSession.new(text, people, picks, seed, self._shared, (), home_made)
        self._open(self.app.games.sit_down(session))

    def _continue(self, hot_seat: TableHotSeat) -> None:
        self._open(hot_seat)
        self.app.phones.come_back()

    def _open(self, hot_seat: TableHotSeat) -> None:
        self.focus = "continue"
        self.app.stack.push(TableScene(self.app, hot_seat))
