"""How to get to each screen with real presses. Tests and the docs' screenshots both use it."""

import json
import os
import random
from dataclasses import replace
from pathlib import Path

from components.extras import Extra, Part, Place
from components.lobby import Person, Secrecy
from components.tiles import parse_tile
from components.views import Cap
from game.base.mod_errors import ModError, Where
from game.base.running_mods import running
from game.formats.playtest_reports import PlaytestReport
from game.formats.replay_files import open_replay
from game.rounds.history import RoundHistory
from game.storage.saved_games import SaveSlot
from game.workshop.edits import with_values
from game.workshop.inventing import surprise
from levels.fields import opening
from levels.puzzles import PuzzleTheme, puzzles_on
from levels.table_games import game_texts
from resources.words import say

SAMPLES = Path(__file__).parents[3] / "samples"
FRIENDS = ["Mara", "Otto", "Zoë", "Łukasz", "Ида", "Νίκη", "さくら", "小明", "Sam"]
ROLES = {"L": "leader", "T": "trapper", "S": "stumpling"}


def skirmish():
    """Four gangs in the thick of it, on a generated field."""
    view = opening(4, 3)
    layout = (
        ("Ld3 Tf3 Se4", "", "c2 d2"),
        ("Lg6 Sg8 Td11", "c10", ""),
        ("Lj10 Sl10 Tj8", "k8", "k11"),
        ("Lj3 Sh3 Tk4 Sl5", "", "k5"),
    )
    gangs = []
    for gang, (caps, traps, patches) in zip(view.gangs, layout, strict=True):
        mushrooms = [Cap(parse_tile(cap[1:]), ROLES[cap[0]]) for cap in caps.split()]
        spent = [cap.role for cap in mushrooms]
        gangs.append(
            replace(
                gang,
                mushrooms=tuple(sorted(mushrooms, key=lambda cap: cap.at)),
                reserve=tuple((role, count - spent.count(role)) for role, count in gang.reserve),
                traps=tuple(map(parse_tile, traps.split())),
                patches=tuple(map(parse_tile, patches.split())),
            )
        )
    return replace(view, gangs=tuple(gangs))


def action(driver, text):
    return next(a for a in driver.evening.session.round.actions(0) if str(a) == text)


def presses(*names, start=None):
    def walk(hand, people):
        if start:
            start(hand, people)
        for name in names:
            hand.press(name)
            hand.driver.wait(0.7)

    return walk


def known_by_name(hand, people):
    name = people[0] if people else FRIENDS[0]
    hand.driver.app.store.profile.change(lambda profile: profile.sign_in(name, 0))


against_a_rival = presses("alone", "rivals", "begin", start=known_by_name)


def count_in(hand, people):
    presses("play", "begin")(hand, people)
    for name in people:
        hand.driver.evening.session.sign_in(name)
    hand.driver.wait(0.7)


def hand_over(hand, people):
    hand.driver.party(people, skirmish())


def moving(hand, people):
    hand_over(hand, people)
    hand.press("reveal")


def crowd(hand, people):
    hand.driver.app.change(secrecy=Secrecy.CROWD)
    hand_over(hand, people)


def deploying(hand, people):
    moving(hand, people)
    hand.press_tile(parse_tile("b2"))


def previewing(hand, people):
    moving(hand, people)
    hand.press_tile(parse_tile("e4"))
    hand.driver.point(*hand.driver.centre("f5"))


def paused(hand, people):
    hand_over(hand, people)
    hand.back()
    hand.driver.wait(0.5)


def won(hand, people):
    hand_over(hand, people)
    for name in people[1:4]:
        hand.driver.evening.session.resign(name)
    while hand.driver.screen == "FieldScene":
        hand.driver.settle()
    hand.driver.wait(1.2)


def after_rounds(*names):
    def walk(hand, people):
        """The sample's round, won by a different pair of people each time."""
        replay, store = open_replay(SAMPLES / "replay-1.json"), hand.driver.app.store
        for number in range(14):
            pair = (people[number % 5], people[5 + number % (len(people) - 5)])
            players = (Person(name, (number + n) % 4, colour=n) for n, name in enumerate(pair))
            hand.driver.evening.session.finished.append(
                replace(replay, name=f"{number}", players=tuple(players))
            )
        store.save(SaveSlot.PARTY, hand.driver.evening.session)
        presses(*names)(hand, people)

    return walk


def left_off(hand, people):
    """At the title screen, with a party and a game against a bot both under way."""
    against_a_rival(hand, people)
    hand.back()
    presses("title_screen", "play", "begin")(hand, people)
    for name in people:
        hand.driver.evening.session.sign_in(name)
    hand.back()
    presses("title_screen")(hand, people)


def many_saves(hand, people):
    """Every kind of save, with one that needs a mod, a newer one and one that cannot be read."""
    folder = hand.driver.app.store.folder.path
    (folder / "saves").mkdir()
    files = {"table-1": (SAMPLES / "table-1.json").read_bytes(), "solo-1": b"{"}
    files["party-2"] = (SAMPLES / "party-2.json").read_bytes()
    files["party-3"] = files["party-2"].replace(b'"version": 2', b'"version": 99')
    for age, (name, data) in enumerate(files.items()):
        (path := folder / "saves" / f"{name}.json").write_bytes(data)
        os.utime(path, (0, 1_700_000_000 - 90_000 * (age % 2) - age))
    left_off(hand, people)


def cannot_save(hand, people):
    """A folder stands where the settings' temporary file would go."""
    app = hand.driver.app
    (app.store.folder.path / f".sporefield-{os.getpid()}.part").mkdir()
    app.change(music=10)
    presses("quit")(hand, people)


def hinted(hand, people):
    moving(hand, people)
    hand.press("prompt hint")
    hand.driver.until(lambda: say("hint.waiting") not in hand.driver.words())


def at_table(game, seats, *names):
    def walk(hand, people):
        """The first few are signed in, and the table's setup seats them."""
        for name in people[:seats]:
            hand.driver.evening.session.sign_in(name)
        presses("table", game, *names)(hand, people)

    return walk


def table_until(game, seats, wanted, *names):
    def walk(hand, people):
        """Plays at random, unseen, until the last moment shown is the one wanted."""
        at_table(game, seats, "start")(hand, people)
        driver, rng = hand.driver, random.Random(1)
        while not wanted(sitting := driver.app.games.table):
            if sitting.session.over:
                driver.app.games.sit_down(sitting.session.next_game())
                continue
            sitting.look(True)
            sitting.play(rng.choice(sitting.choices()))
            sitting.unshown.clear()
            sitting.look(False)
        driver.wait(1.5)
        driver.wait(max(0, driver.scene.guard - driver.scene.age) + 0.05)
        presses(*names)(hand, people)

    return walk


def asked(text, turn=1):
    def wanted(sitting):
        view = sitting.view()
        question = view.question
        about = question and f"{question.stage} {question.phrase and question.phrase.text}"
        return question and view.turns.count >= turn and text in about

    return wanted


def table_over(sitting):
    return sitting.session.over


def stocked(*names):
    def walk(hand, people):
        """A workshop with things in it, under the longest names that they can have."""
        shelf, rng = hand.driver.app.store.creations, random.Random(3)
        for name in people[:4]:
            shelf.keep_shroom(None, replace(surprise(rng), name=name, creature=name))
        shelf.keep_game(None, with_values(game_texts()["war"], name=people[0] * 3))
        presses(*names)(hand, people)

    return walk


def building(*names):
    return presses("workshop", "new", *names)


def editing(*names):
    return stocked("workshop", "games", "made 0", "answer 0", *names)


def tested(hand, people):
    editing()(hand, people)
    shelf = hand.driver.app.store.creations
    report = PlaytestReport.read(json.loads((SAMPLES / "test-1.json").read_text("utf-8")))
    shelf.keep_report(hand.driver.scene.draft.key, replace(report, duels_won=20, fired=(1, 2)))
    hand.press("test")
    hand.driver.scene.report = report
    hand.driver.wait(0.5)


def printing(hand, people):
    """The pages never come, so the screen stays."""
    editing("print")(hand, people)
    hand.driver.app.worker.ask = lambda *question: None
    presses("make")(hand, people)


def with_mods(then):
    def walk(hand, people):
        """The examples are on, and one of the player's own is broken."""
        app = hand.driver.app
        app.mod_runner.library.folder.mkdir()
        (app.mod_runner.library.folder / "a-wobbly.py").write_text(
            '"""Half written."""\n\ndef plugin(rules:\n'
        )
        (app.mod_runner.library.folder / f"{people[0]}.py").write_text(
            f'"""{" ".join(people * 9)}"""\n', "utf-8"
        )
        app.mod_runner.library.scan()
        for listing in app.mod_runner.library.listings:
            if listing.source == "shipped":
                app.mod_runner.library.switch(listing)
        app.mod_runner.restart()
        then(hand, people)

    return walk


def modded_skirmish(hand, people):
    view = skirmish()
    rows = [list(row) for row in view.terrain]
    for name in ("e5", "f5", "f6", "e6", "h7", "i7", "i8", "h8"):
        rows[-int(name[1:])][ord(name[0]) - ord("a")] = "i"
    gangs = [
        replace(gang, reserve=(*gang.reserve, ("puffball:puffball", n % 2)))
        for n, gang in enumerate(view.gangs)
    ]
    for n, name in ((0, "d5"), (2, "i9")):
        caps = (*gangs[n].mushrooms, Cap(parse_tile(name), "puffball:puffball"))
        gangs[n] = replace(gangs[n], mushrooms=caps)
    position = replace(view, terrain=tuple(map("".join, rows)), gangs=tuple(gangs))
    position = RoundHistory(position, mods=running()).opening
    purse = Extra(Place("gang", None, 0), (Part("gems:purse", (("gems", 2),)),))
    other = purse._replace(place=Place("gang", None, 2))
    hand.driver.party(people, replace(position, extras=(*position.extras, purse, other)))
    hand.press("reveal")


def sliding(hand, people):
    modded_skirmish(hand, people)
    hand.press_tile(parse_tile("d5"))
    hand.driver.point(*hand.driver.centre("e5"))


def inspecting(hand, people):
    modded_skirmish(hand, people)
    hand.driver.app.dev = True
    hand.driver.key("F3")
    hand.driver.point(*hand.driver.centre("d5"))


def troubled(hand, people):
    hand_over(hand, people)
    where = Where("puffball", "/mods/puffball/systems.py", 12)
    hand.driver.evening.session.next_field.fault = ModError(
        where, "ZeroDivisionError: division by zero"
    )
    hand.driver.wait(0.5)


def mishap(hand, people):
    hand_over(hand, people)
    hand.driver.crash(KeyError(people[0]))
    if hasattr(hand, "pad"):
        hand.driver.window.pads.on_connect(hand.pad.controller)
    hand.driver.wait(0.6)


SCREENS = {
    "mishap": ("QuestionScene", mishap),
    "mods": ("ModsScene", with_mods(presses("more", "mods", "mod 3"))),
    "broken-mod": ("ModsScene", with_mods(presses("more", "mods", "mod 0"))),
    "mod-ask": ("QuestionScene", presses("more", "mods", "switch 1")),
    "mod-help": ("RulebookScene", with_mods(presses("more", "rulebook", "mods"))),
    "modded-lobby": ("LobbyScene", with_mods(count_in)),
    "modded-field": ("FieldScene", with_mods(sliding)),
    "mod-trouble": ("QuestionScene", troubled),
    "title": ("TitleScene", presses()),
    "continue": ("TitleScene", left_off),
    "saved-games": ("SavedGamesScene", presses("more", "saves", "delete 2", start=many_saves)),
    "unsaved-work": ("UnsavedWorkScene", cannot_save),
    "add-bot": ("AddBotScene", presses("play", "begin", "bot")),
    "bots": (
        "LobbyScene",
        presses(
            "play",
            "begin",
            "join",
            "name 0",
            "bot",
            "easy",
            "bot",
            "normal",
            "bot",
            "hard",
        ),
    ),
    "hint": ("FieldScene", hinted),
    "puzzles": ("PuzzleListScene", presses("alone", "puzzles")),
    "puzzle": ("PuzzleScene", presses("alone", "puzzles", puzzles_on(PuzzleTheme.SNARE)[11], "go")),
    "no-replays": ("ReplayListScene", presses("more", "replays")),
    "replays": ("ReplayListScene", after_rounds("more", "replays")),
    "replay": ("FieldReplayScene", after_rounds("more", "replays", "replay 0", "turning point")),
    "watch-again": ("FieldReplayScene", presses("again", start=won)),
    "no-fame": ("HallOfFameScene", presses("more", "fame")),
    "fame": ("HallOfFameScene", after_rounds("more", "fame")),
    "empty-lobby": ("LobbyScene", presses("play", "begin")),
    "count-in": ("LobbyScene", count_in),
    "sign-in": ("SignInScene", presses("play", "begin", "join")),
    "sign-in-kana": ("SignInScene", presses("join", "kana", "key 10", "key 7", start=count_in)),
    "people": ("PeopleScene", presses("people", start=count_in)),
    "sign-out": ("QuestionScene", presses("people", "person 0", start=count_in)),
    "hand-over": ("FieldScene", hand_over),
    "field": ("FieldScene", moving),
    "crowd": ("FieldScene", crowd),
    "deploying": ("FieldScene", deploying),
    "preview": ("FieldScene", previewing),
    "pause": ("PauseScene", paused),
    "resign": ("QuestionScene", presses("resign", start=paused)),
    "vote": ("VoteScene", presses("draw", start=paused)),
    "round-end": ("RoundEndScene", won),
    "revealed": ("RoundEndScene", presses("study", start=won)),
    "house-rules": ("SettingsScene", presses("settings")),
    "picture": ("SettingsScene", presses("settings", "picture")),
    "language": ("SettingsScene", presses("settings", "language")),
    "controls": ("SettingsScene", presses("settings", "controls")),
    "rulebook": ("RulebookScene", presses("more", "rulebook", "deaths")),
    "lessons": ("LessonListScene", presses("more", "lessons")),
    "lesson": ("LessonScene", presses("more", "lessons", "links", "go")),
    "table-setup": ("TableSetupScene", presses("table")),
    "table-full": ("TableSetupScene", at_table("elimination", 9)),
    "table-guests": ("AddPlayerScene", at_table("war", 99, "person 5", "answer 0", "add")),
    "shroomiez": ("ShroomPickerScene", at_table("war", 3, "pick 1")),
    "how-to-play": ("TableHelpScene", at_table("elimination", 2, "help")),
    "dice-run": ("TableScene", table_until("dice-run", 2, asked("menu", 9))),
    "protect": ("TableScene", table_until("dice-run", 6, asked("menu", 24), "rule 1")),
    "table-hand-over": ("HandOverScene", table_until("war", 4, asked("card", 3))),
    "war": ("TableScene", table_until("war", 3, asked("card", 2), "me", "show")),
    "steal": ("TableScene", table_until("war", 6, asked("steal", 3))),
    "elimination": ("TableScene", table_until("elimination", 2, asked("Shroom", 3), "me", "show")),
    "tie": ("TableScene", table_until("elimination", 6, asked("tie roll", 4))),
    "table-pause": ("TablePauseScene", table_until("war", 2, asked("card"), "prompt back")),
    "table-end": ("TableEndScene", table_until("elimination", 6, table_over)),
    "table-replay": (
        "TableReplayScene",
        table_until("elimination", 4, table_over, "again", "turning point"),
    ),
    "workshop": ("WorkshopScene", stocked("workshop")),
    "workshop-games": ("WorkshopScene", stocked("workshop", "games")),
    "shroom-colour": ("ShroomEditorScene", building()),
    "shroom-creature": ("ShroomEditorScene", building("next", "creature dragon")),
    "shroom-parts": ("ShroomEditorScene", building("surprise", "step picture", "accessories")),
    "shroom-paint": ("ShroomEditorScene", building("step picture", "start robot", "paint")),
    "shroom-magic": ("ShroomEditorScene", building("step magic", "roll")),
    "shroom-sign": ("ShroomEditorScene", building("step symbol", "symbol heart", "next")),
    "shroom-name": ("ShroomEditorScene", building("step name", "suggest")),
    "typing": ("TextEntryScene", editing("notes", "note 0")),
    "game-pieces": ("GameEditorScene", editing()),
    "game-goal": ("GameEditorScene", editing("goal")),
    "game-setup": ("GameEditorScene", editing("setup")),
    "game-turns": ("GameEditorScene", editing("turns")),
    "game-rules": ("GameEditorScene", editing("rules")),
    "game-notes": ("GameEditorScene", editing("notes")),
    "pick-list": ("PickListScene", editing("piece counters", "add piece")),
    "game-book": ("GameRulebookScene", editing("rulebook")),
    "trial": ("PlaytestScene", tested),
    "printing": ("ExportScene", printing),
}
