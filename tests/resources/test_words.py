"""Every phrase that the code can ask for exists, and every phrase that exists can be asked for."""

import ast
import re
from dataclasses import asdict
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from components import events as field_events
from components.events import Event, event_kind
from components.field import FULL_GANG
from components.lobby import BOT_LEVELS, Motion, Pause, Secrecy
from components.presets import OPTIONAL_RULES, PRESETS
from components.rivals import RIVALS
from components.table import events as table_events
from components.table.games import Finish, Once, Order, Pieces, Rounds, Setup, Ties
from components.table.pieces import COLOURS, SIGNS, SYMBOLS
from game.bots.field.faults import FaultKind
from game.bots.field.judging import MoveVerdict
from game.desktop.workshop.game.pieces_page import PANELS
from game.desktop.workshop.game.turns_page import WINNERS
from game.formats.profile import RatingStatus
from game.formats.settings import CHOICES, TextSize
from game.phones.addresses import Network
from game.phones.page_words import WORDS_PREFIX
from game.phones.server.files import PAGE
from game.review.bad_luck import SurpriseKind
from game.session.lesson_coach import Verdict
from game.session.party.reactions import Remark
from game.session.solo.remarks import RivalLine
from game.storage import mod_library
from game.storage.saved_games import SaveSlot
from game.workshop import findings, guide, printing, starters, vocabulary
from game.workshop.paper.marks import PageKind
from game.workshop.sentences.missing_pieces import ADDABLE
from game.workshop.sentences.places import RulePart
from levels.creatures import creatures
from levels.lessons import lessons
from levels.puzzles import PuzzleGoal, PuzzleTheme
from levels.rulebook import chapters
from resources import lettering, shroom_art
from resources.controls import Intent
from resources.named_forms import PLAIN
from resources.picture_library import PICTURES
from resources.words import phrases, say
from systems.field.core import CORE
from systems.field.traits.resistance import DANGERS
from systems.table.core import ENGLISH
from tests.resources.phrase_keys import SourceFile, blanks_by_key, matches

ROOT = Path(__file__).parents[2]
# The log says nothing of these. Any other event must have its line.
SILENT_ON_THE_FIELD = {"thawed", "trap_gone", "patch_gone"}
SILENT_AT_THE_TABLE = {
    "claimed_turn",
    "dealt_pile",
    "put_under",
    "round_ended",
    "turn_began",
    "fired",
    "discarded",
    "committed",
    "boosted",
    "cleared",
}


@cache
def source():
    paths = (path for top in ("game", "systems") for path in (ROOT / top).rglob("*.py"))
    paths = (*paths, *(ROOT / "resources").glob("*.py"))
    return [SourceFile(path.relative_to(ROOT), path.read_text("utf-8")) for path in sorted(paths)]


def each(pattern, *sets):
    """Fill in a pattern with every combination of the members of some sets."""
    return [pattern.format(*members) for members in product(*sets)]


def event_kinds(module):
    """Name the events that a module defines, leaving out the bases of the others."""
    kinds = [it for it in vars(module).values() if isinstance(it, type) and issubclass(it, Event)]
    return {event_kind(kind) for kind in kinds if not any(kind in it.__bases__ for it in kinds)}


def keys_of_the_field():
    roles, parts = [role for role, _ in FULL_GANG], ("name", "about")
    return [
        *each("role.{}.{}", roles, parts),
        *each("ground.{}.{}", CORE.grounds, parts),
        *each("drop.{}", roles),
        *each("drop.about.{}", roles),
        *each("action.{}", set(CORE.verbs) - {"drop"}),
        *each("log.{}", event_kinds(field_events) - SILENT_ON_THE_FIELD - {"ended"}),
        *each("log.{}", ("won", "drawn")),  # the two ways to end
        *each("log.{}", ("action", "time_up", "resigned")),  # why a gang's turn was over
    ]


def keys_of_the_review():
    return [
        *each("review.verdict.{}", MoveVerdict),
        *each("review.fault.{}", set(FaultKind) - {FaultKind.LOSES, FaultKind.MISSES}),
        *each("review.unlucky.{}", SurpriseKind),
    ]


def keys_of_the_party():
    return [
        *each("title.bot.{}", BOT_LEVELS),
        *each("rival.{}.{}", RIVALS, ("title", "about", *RivalLine)),
        *each("solo.status.{}", RatingStatus),
        *each("solo.unrate.{}.{}", ("hint", "take_back"), ("title", "yes")),
        *each("start.{}.{}", PRESETS, ("title", "about")),
        *each("start.secrets.{}", Secrecy),
        *each("balcony.says.{}", Remark),
        *each("balcony.{}.{}", ("long", "short"), ("hours", "minutes", "sitting_out")),
        *each("phone_host.address.{}", (network.name.lower() for network in Network)),
        *each("phone_host.mood.{}", ("cheer", "gasp")),
        *each("lobby.preset.{}", (*PRESETS, "mix")),
        *each("saves.kind.{}", SaveSlot),
        *each("bot.{}.names", BOT_LEVELS),
        *each("pause.why.{}", Pause),
        *each("pause.{}", Motion),
        *each("pause.vote.{}", Motion),
        *each("vote.{}.{}", Motion, ("title", "about", "offered")),
        *each("mods.source.{}", (mod_library.OWN, mod_library.SHIPPED, mod_library.GIVEN)),
    ]


def keys_of_the_phones_server():
    """The server is handed all of its refusals, and picks one by its reason."""
    code = "".join(path.read_text("utf-8") for path in PAGE.with_name("server").glob("*.py"))
    return each("phones.refusal.{}", re.findall(r'RequestRefusedError\(\S+, "(\w+)"', code))


def keys_of_the_settings():
    rows = {*CHOICES, "text_size"} - {*TextSize.LARGEST.switches}
    numbers = [name for name, choices in CHOICES.items() if int in map(type, choices)]
    words = {str(it).lower() for them in CHOICES.values() for it in them if type(it) is not int}
    return [
        *each("settings.{}.{}", rows, ("name", "about")),
        *each("mod_data.resists.{}", DANGERS),
        *each("settings.value.{}", TextSize),
        *each("settings.{}.{}", ("preset", *OPTIONAL_RULES), ("name", "about")),
        *each("settings.value.{}", (*PRESETS, "mix")),
        *each("settings.{}.value", numbers),
        *each("settings.value.{}", words),
        *each("settings.secrecy_about.{}", Secrecy),
        *each("intent.{}", Intent),
        *each("key.{}", ("SPACE", "TAB", "BACKSPACE", "DELETE", "INSERT", "HOME", "END")),
        *each("key.{}", ("PAGEUP", "PAGEDOWN", "UP", "DOWN", "LEFT", "RIGHT", "COMMA", "PERIOD")),
        *each("key.{}{}", "LR", ("SHIFT", "CTRL")),
        *each("keyboard.{}.{}", say("keyboard.alphabets").split(), ("name", "letters")),
    ]


def keys_of_the_levels():
    keys = each("{}.{}.{}", ("puzzle.book", "puzzle.own"), Verdict, PuzzleGoal)
    keys += each("puzzle.{}.{}", ("goal", "lost"), PuzzleGoal)
    keys += each("puzzle.theme.{}.{}", (*PuzzleTheme, "own"), ("name", "about"))
    keys += each("{}.{}", ("lesson", "puzzle.verdict"), set(Verdict) - {Verdict.OPEN})
    for name, lesson in lessons().items():
        steps = range(1, len(lesson.steps) + 1)
        keys += each("lesson.{}.{}", [name], ("title", "about"))
        keys += each("lesson.{}.step{}.{}", [name], steps, ("teach", "task", "done"))
        goals = {goal for step in lesson.steps for goal in step.goal}
        keys += each("lesson.needs.{}", goals & event_kinds(field_events) - {"ended"})
    for name, figures in chapters().items():
        keys += each("book.{}.{}", [name], ("title", "text"))
        keys += each("book.{}.plate{}", [name], range(1, len(figures) + 1))
    return keys


def keys_of_the_table():
    return [
        *each("colour.{}", COLOURS),
        *each("symbol.{}", SYMBOLS),
        *each("sign.{}", SIGNS),
        *each("table.ask.{}", ("deal", "turn", "menu", "tie_roll", "round")),  # but not "deed"
        *each("table.log.{}", event_kinds(table_events) - SILENT_AT_THE_TABLE - {"passed"}),
        *each("table.log.passed_{}{}", ("gems", "cards"), ("", "_stolen")),
        *each("table.log.{}_back", ("turns_changed", "scored", "moved", "jumped")),
        *each("table.log.{}_by_nobody", ("battle_won", "ended")),
        *each("table.log.{}", ("ended", "rolled_magic", "learned_by_shroom")),
        *each("table.log.counted{}{}", ("", "_shared"), ("", "_secret", "_empty")),
        *each("table.log.played_{}", ("pair", "set")),
        "table.term.evolution",  # a rule's name in the shipped games, which has a plural
    ]


def keys_of_the_workshop():
    rows = asdict(Pieces()) | asdict(Setup())
    numbers = [name for name, usual in rows.items() if type(usual) is int]
    blanks = {"number", "name", "value", *ENGLISH.blanks}
    return [
        *each("shroom.vibe.{}", SIGNS),
        *each("creature.{}", (it.name for it in creatures())),
        *each("creature_also.{}", (it.name for it in creatures() if it.other_names)),
        *each("shroom.family.symbol.{}", SYMBOLS),
        *each("shroom.slot.{}", shroom_art.SLOTS),
        *each("editor.row.{}.{}", [*numbers, "fewest_players", "most_players"], ("name", "value")),
        *each("editor.goal.{}", starters.GOALS),
        *each("editor.add.{}", starters.TURNS),
        *each("print.paper.{}", printing.PAPERS),
        *each("print.kind.{}", PageKind),
        *each("picture.{}", (name.replace(" ", "_") for name in PICTURES)),
        *each("phrase.topic.{}.name", vocabulary.TOPICS),
        *each("sentence.ask.{}", RulePart),
        *each(
            "sentence.add.{}",
            set(RulePart) - {RulePart.WHEN, RulePart.DO, RulePart.STOP, RulePart.GOAL},
        ),
        *each("sentence.once.{}", Once),
        *each("sentence.piece.{}", (need.lower().replace(" ", "_") for need in ADDABLE)),
        *each("guide.{}.{}", ("go", "pick"), (step.name for step in guide.STEPS)),
        *each("phrase.ask.{}", blanks),
        *each("phrase.blank.{}", blanks - {"each"}),
        *each("when.{}", (when.replace(" ", "_") for when in ENGLISH.occasions)),
        *each("trial.question.{}", findings.QUESTIONS),
    ]


def keys_of_the_pieces():
    def spelled(choices):
        return [choice.replace(" ", "_") for choice in choices]

    yes_or_no = ("deal_all", "top_card", "each_round")
    worded = ("sharing", "hidden_shroomiez", "piles", "reshuffle", "coloured", "wild")
    worded += ("shared", "secret", "shared_secret")
    return [
        *each("pieces.{}.{}", (panel.name for panel in PANELS), ("tab", "about", "add")),
        *each("pieces.{}.take_out", ("cards", "dice", "board", "row")),
        *each("pieces.{}.{}", ("counters", "stats"), ("ask_name", "ideas")),
        *each("pieces.board.finish.{}", (finish.name.lower() for finish in Finish)),
        *each("editor.row.{}.name", (*yes_or_no, "wild_stars", "turns", "winner", "ties")),
        *each("editor.row.{}.{}", worded, ("name", "on", "off")),
        *each("editor.row.{}.{}", ("start", "value"), ("name", "value", "zero")),
        *each("editor.row.{}_copies.{}", ("own", "coloured"), ("name", "value")),
        *each("editor.row.turns.{}", spelled(Order)),
        *each("editor.row.ties.{}", spelled(Ties)),
        *each("editor.row.winner.{}", WINNERS),
        *each("editor.row.rounds.{}", ("name", *spelled(Rounds))),
        *each("editor.row.finish.{}", ("name", *spelled(Finish))),
    ]


def keys_of_the_tables_rulebook():
    chapters = ("how_to_win", "pieces", "setup", "turns", "words", "notes")
    return [
        *each("book_of.ties.{}", (way.name.lower() for way in Ties)),
        *each("book_of.{}.{}", ("once", "each_once"), Once),
        *each("book_of.counter.{}_{}", ("own", "shared"), ("open", "secret")),
        *each("book_of.heading.{}", chapters),
        *each("book_of.occasion.{}_{}", ("turn", "round"), ("starts", "ends")),
        *each("book_of.occasion.{}", ("game_starts", "rolled", "random_event")),
        *each("book_of.rounds.{}", ("one_turn_each", "by_rule")),
        *each("book_of.finish.{}", ("exact", "bounce")),
    ]


def keys_of_the_errors():
    """A list in a file's shape has a title, by which messages number its items."""
    titles = {
        word.value.value
        for file in source()
        for call in file.calls("Meta")
        for word in call.keywords
        if word.arg == "title"
    }
    return each("in_file.nth.{}", titles)


def keys_from_closed_sets():
    """List the keys that are made from the members of an enum, a table or a file of levels."""
    return {
        *keys_of_the_field(),
        *keys_of_the_review(),
        *keys_of_the_party(),
        *keys_of_the_phones_server(),
        *keys_of_the_settings(),
        *keys_of_the_levels(),
        *keys_of_the_table(),
        *keys_of_the_workshop(),
        *keys_of_the_pieces(),
        *keys_of_the_tables_rulebook(),
        *keys_of_the_errors(),
    }


def missing(files, known, from_sets=()):
    """List each key that names no phrase, and each phrase that is not given its values."""
    needed = blanks_by_key(known)
    sections = {key.partition(".")[0] for key in known}
    requests = [request for file in files for request in file.requests(sections)]
    stems = {key.rsplit(".", cut)[0] for key in known for cut in range(key.count("."))}

    def meant_for_another_call(phrase, pattern, where):
        """A star may fit a phrase that is spelt out elsewhere, or that a call beside it fills."""
        file = where.partition(":")[0]
        return any(
            other.given is not None
            and other.given >= needed[phrase]
            and (other.key == phrase or (other.key == pattern and other.where.startswith(file)))
            for other in requests
        )

    faults = [f"a closed set needs {key}" for key in from_sets if key not in needed]
    for where, key, given, optional in requests:
        fitting = matches(key, stems if given is None else needed)
        if not fitting and not optional:
            faults.append(f"{where} asks for {key}")
        if given is None:
            continue
        for phrase in fitting:
            lacking = needed[phrase] - given
            if lacking and (phrase == key or not meant_for_another_call(phrase, key, where)):
                faults.append(f"{where} does not give {phrase} its {', '.join(sorted(lacking))}")
    return sorted(set(faults))


def unused(files, known, from_sets=()):
    """List the phrases that nothing can ask for.

    A star stands only for a member of a closed set, or for a string written in the same folder.
    """
    left = set(blanks_by_key(known))
    sections = {key.partition(".")[0] for key in known}
    for file in files:
        nearby = set().union(*(it.strings for it in files if it.path.parent == file.path.parent))
        for pattern in {request.key for request in file.requests(sections)}:
            for key, stars in matches(pattern, left).items():
                if key in from_sets or nearby.issuperset(stars):
                    left.remove(key)
    return sorted(left)


def test_every_phrase_asked_for_exists_and_is_given_its_values():
    assert sum(len(file.calls("say")) for file in source()) > 100
    faults = missing(source(), phrases(), keys_from_closed_sets())
    assert not faults, "\n".join(faults)


def test_every_phrase_can_be_asked_for():
    # The shipped games' texts are looked up by their English, and have a test of their own.
    # So has the rule language, whose phrases are looked up by their forms.
    elsewhere = (WORDS_PREFIX, PLAIN, "shipped.")
    of_the_game = {key: text for key, text in phrases().items() if not key.startswith(elsewhere)}
    assert unused(source(), of_the_game, keys_from_closed_sets()) == []


def test_the_phones_page_asks_for_exactly_the_phrases_that_it_is_sent():
    sent = {key.removeprefix(WORDS_PREFIX) for key in phrases() if key.startswith(WORDS_PREFIX)}
    scripts = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    sections = "|".join({key.partition(".")[0] for key in sent})
    spelt_out = re.findall(rf'"((?:{sections})\.[a-z_.]+)"', scripts)
    asked = {*spelt_out, *re.findall(r'say\("(\w+)"', scripts)}
    assert asked | {*each("table.status.{}", ("choosing", "ready", "out"))} == sent


def test_every_phrase_can_be_filled_in():
    for key, blanks in blanks_by_key(phrases()).items():
        for count in (1, 2):
            assert say(key, **dict.fromkeys(blanks, count)) or key == "phrase.blank.compare"


KNOWN = {
    "menu.play": "Play",
    "menu.quit": "Quit",
    "menu.greet": "Hello, {name}",
    "menu.wins.one": "A win",
    "menu.wins.other": "{count} wins",
    "tab.rules.title": "Rules for {players}",
}


def planted(code):
    return [SourceFile(Path("screen.py"), code)]


@pytest.mark.parametrize(
    "code",
    [
        'say("menu.KEY")',
        'say("menu.play" if ready else "menu.KEY")',
        'key = "menu.KEY"\nsay(key)',
        'word = "play" if ready else "KEY"\nsay(f"menu.{word}")',
        'for word in ("play", "KEY"):\n  say(f"menu.{word}")',
        'WORDS = ("play", "KEY")\ndef draw():\n  [say(f"menu.{w}") for n, w in enumerate(WORDS)]',
        'jobs = {"play": play, "KEY": stop}\nfor w, job in jobs.items():\n  say(f"menu.{w}")',
        'for (word, _), box in zip([("KEY", 1)], boxes):\n  say("menu." + word)',
        'def label(word):\n  return say(f"menu.{word}")\nlabel("play")\nlabel("KEY")',
        'Button(label="menu.KEY")',
    ],
)
def test_a_missing_key_is_noticed_however_it_is_computed(code):
    assert missing(planted(code.replace("KEY", "quit")), KNOWN) == []
    faults = missing(planted(code.replace("KEY", "lost")), KNOWN)
    assert {fault.partition(" ")[2] for fault in faults} == {"asks for menu.lost"}


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('say(f"tab.{self.tab}.about")', "asks for tab.*.about"),
        ('say(f"tab.{self.tab}.title")', "does not give tab.rules.title its players"),
        ('say("menu.greet" if new else "menu.play")', "does not give menu.greet its name"),
        ('say("menu.wins")', "does not give menu.wins its count"),
        ('say("menu.greet", **{"nick": 1})', "does not give menu.greet its name"),
    ],
)
def test_a_pattern_that_fits_nothing_or_a_missing_value_is_noticed(code, fault):
    assert missing(planted(code), KNOWN) == [f"screen.py:1 {fault}"]


@pytest.mark.parametrize(
    "key", ["pause.why.idle", "settings.speed.value", "lesson.traps.step3.task", "log.trapped"]
)
def test_a_missing_member_of_a_closed_set_is_noticed(key):
    known = {other: text for other, text in phrases().items() if other != key}
    assert missing([], known, keys_from_closed_sets()) == [f"a closed set needs {key}"]


def test_a_phrase_that_nothing_can_ask_for_is_noticed():
    files = planted('FIRST = "play"\nsay("menu.wins", count=2)\nsay(f"menu.{self.job}")')
    assert unused(files, KNOWN, {"menu.greet"}) == ["menu.quit", "tab.rules.title"]


def test_no_words_are_written_into_the_screens():
    calls = [call for file in source() for call in (*file.calls("text"), *file.calls("paragraph"))]
    for call in (call for call in calls if ast.unparse(call.func).startswith("canvas.")):
        words = call.args[0]
        parts = words.values if isinstance(words, ast.JoinedStr) else [words]
        fixed = [part.value for part in parts if isinstance(part, ast.Constant)]
        assert not any(re.search(r"\w", text) for text in fixed), ast.unparse(call)


def test_the_fonts_draw_every_phrase_and_each_promised_alphabet():
    text = "".join(phrases().values()).replace("\n", "") + "ŁukaszΝίκηЮлия小明さくらサクラ"
    assert lettering.undrawable(text) is None
    assert lettering.undrawable("Samสม") == "ส"
