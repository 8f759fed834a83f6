"""A round is summed up from what really happened, and so are an evening's standings and awards."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from components.actions import PASS
from components.events import Died, Hardened, Trapped
from components.field import Dusk, Options
from components.lobby import HouseRules, Person
from components.tiles import tiles_of
from components.world import EVERYTHING, PUBLIC
from game.base.errors import BadInputError
from game.formats.field.party_saves import LARGEST_FILE
from game.formats.field.round_summaries import read_summaries, summaries_json
from game.rounds.awards import awards_for
from game.rounds.close_up import CloseUp
from game.rounds.dusk_notes import dark_in
from game.rounds.feats import Feats
from game.rounds.history import RoundHistory
from game.rounds.last_turn import why_it_ended
from game.rounds.moves import RoundMove
from game.rounds.replaying import play_through
from game.rounds.standings import standings_of
from game.rounds.summaries import KEPT_APART, RoundSummary, added_up, summarise
from game.session.party.session import PartySession
from levels.diagram import diagram
from systems.field.round import Round
from tests.fields import melee

NAMES = ["Mara", "Otto", "Zoë", "小明"]
PLAYERS = [Person(name, badge) for badge, name in enumerate(NAMES)]


def played(position, *moves, **options):
    history = RoundHistory(position, Options(**options))
    for text in moves:
        history.play(next(it for it in history.actions(0) if str(it) == text), EVERYTHING)
    return history


def at_random(position, seed, turns=40):
    history, luck = RoundHistory(position), random.Random(seed)
    while history.view(PUBLIC).result is None and len(history.turns) < turns:
        viewer = luck.choice((PUBLIC, EVERYTHING))
        history.play(luck.choice(history.actions(viewer)), viewer)
    return history


@pytest.fixture(scope="module")
def rounds():
    """Crowded fights, of which some have the dusk closing in, and all end in resignations."""
    found = []
    for seed in range(8):
        position = melee(random.Random(seed), 2 + seed % 3)
        if seed % 2:
            position = replace(position, optional_rules=("charge",), dusk=Dusk(0, 2))
        history = at_random(position, seed)
        while (mover := history.view(PUBLIC).to_move) is not None:
            history.resign(mover)
        found.append(history)
    return found


def summary_of(history, people=()):
    return summarise(history, PLAYERS[: len(history.opening.gangs)], people)


def one_round(winner, *others, **feats):
    won = Feats(winner, rounds=1, wins=1, run=1, longest_run=1, **feats)
    return RoundSummary((winner, *others), 0, 9, (won, *(Feats(it, rounds=1) for it in others)))


def lobby_of(*names):
    party = PartySession(1, HouseRules())
    for name in names:
        party.sign_in(name)
    return party.lobby


def test_the_counts_agree_with_the_stories(rounds):
    seen = Counter()
    for history in rounds:
        stories, feats = history.stories(EVERYTHING, len(history.turns)), summary_of(history).feats
        events = [event for story in stories for event in story.events]
        fates = [fate for story in stories for fate in story.fates if fate.killer != fate.gang]
        for gang, its in enumerate(feats):
            assert its.homes_grown == sum(type(e) is Hardened and e.gang == gang for e in events)
            views = (view for story in stories for view in story.views[1:])
            webs = [it.strength for v in views for it in history.groups(v) if it.gang == gang]
            assert its.biggest_web <= max(webs, default=0)
            seen["webs"] += its.biggest_web
        taken = [e for e in events if type(e) is Died and e.cause != "dusk"]
        assert sum(it.captures for it in feats) == len(taken)
        for gang, known in Counter(it.killer for it in fates if it.killer is not None).items():
            assert feats[gang].captures >= known
        assert sum(it.traps_sprung for it in feats) == sum(type(e) is Trapped for e in events)
        seen.update(captures=len(taken), traps=sum(it.traps_sprung for it in feats))
    assert all(seen[kind] for kind in ("webs", "captures", "traps"))


@pytest.mark.parametrize(("ground", "ambush"), [("g", 1), ("m", 1), ("", 0)])
def test_a_capture_out_of_hiding_is_an_ambush(ground, ambush):
    field = diagram(f"6 | L0 . .\n5 | {ground}S0 . L1\n4 | T0 . .\n c d e", leaders=(1, 1))
    red, blue = summary_of(played(field, "step c5 d5")).feats
    assert (red.wins, red.captures, red.biggest_web, red.comebacks) == (1, 1, 3, 0)
    assert red.best_ambush == (ambush, ambush)
    assert (blue.wins, blue.captures, blue.ambush) == (0, 1, 0)  # its pores took the stumpling


def test_a_win_after_losing_a_leader_is_a_comeback():
    field = diagram("6 | S1 . .\n5 | T1 . L0\n4 | S1 . .\n c d e", to_move=1)
    history = played(field, "step c5 d5")
    history.resign(1)
    assert [it.comebacks for it in summary_of(history).feats] == [1, 0]


def test_a_loaded_round_is_summed_up_with_no_turn_told_again(monkeypatch):
    live = at_random(Round.new(2, 1).position(), 1, turns=80)
    loaded = play_through(live.opening, live.options, (), live.moves, None)
    for history in (live, loaded):
        history.resign(1)
    monkeypatch.setattr(RoundMove, "story", None)
    assert summary_of(loaded) == summary_of(live)
    assert summary_of(loaded).turns == 80


def test_those_who_left_still_count_and_a_returner_is_one_person():
    history = played(diagram("5 | L0 . . . L1\n c d e f g"))
    history.resign(1)
    people = [Person("Sam", None, backing="Mara"), Person("Ida", None, backing="Otto")]
    standings = standings_of([summary_of(history, people), one_round("MARA")], lobby_of("Otto"))
    assert [(place, it.name, it.wins) for place, it in standings.players] == [
        (1, "MARA", 2),
        (2, "Otto", 0),
        (3, "Sam", 0),
    ]
    assert [(it.name, it.backer_points) for _, it in standings.backers] == [("Sam", 1)]
    assert [it.name for _, it in standings.podium] == ["MARA", "Otto"]


def test_an_old_save_is_ranked_by_the_wins_in_its_lobby():
    lobby = lobby_of("Mara", "Otto")
    lobby = replace(lobby, round=5, seats=(lobby.seats[0], replace(lobby.seats[1], wins=3)))
    standings = standings_of((), lobby)
    assert (standings.rounds, [it.name for it in standings.champions]) == (4, ["Otto"])
    assert standings.awards == ()


def test_a_run_is_broken_by_any_round_that_is_not_won():
    winners = ["Mara", "Mara", "Otto", "Mara", "Otto", "Otto", "Otto", "Mara"]
    total = added_up(one_round(name) for name in winners)
    assert [(it.name, it.longest_run, it.run) for it in total.feats] == [
        ("Mara", 2, 1),
        ("Otto", 3, 0),
    ]


def test_a_tie_that_is_too_wide_for_the_podium_is_left_off_whole():
    rounds = [one_round("Mara", *"ABC"), one_round("Mara", *"DEF")]
    assert [it.name for _, it in standings_of(rounds, lobby_of()).podium] == ["Mara"]
    assert standings_of([], lobby_of("Mara", "Otto")).podium == ()


def test_every_award_is_earned():
    scores = {"web": "biggest_web", "hunter": "captures", "run": "longest_run", "ambush": "ambush"}
    for seed in range(100):
        luck = random.Random(seed)
        everyone = [Feats(n, **{it: luck.randrange(4) for it in scores.values()}) for n in NAMES]
        awards = {award.kind: award for award in awards_for(everyone)}
        for kind, score in scores.items():
            best = max(getattr(feats, score) for feats in everyone)
            assert (kind in awards) == (best >= (2 if kind in ("web", "run") else 1))
            if kind in awards:
                assert getattr(awards[kind].holder, score) == awards[kind].amount == best
        assert set(awards) <= set(scores)


def test_tied_awards_are_spread_around_and_go_to_people_before_bots():
    level = {"biggest_web": 3, "captures": 2}
    everyone = [Feats("Cog", bot="easy", **level), Feats("Mara", ambush=1, **level)]
    awards = awards_for([*everyone, Feats("Otto", **level)])
    assert [(it.kind, it.holder.name) for it in awards] == [
        ("web", "Otto"),
        ("ambush", "Mara"),
        ("hunter", "Cog"),
    ]


def test_summaries_are_read_back_as_they_were_written(rounds):
    summaries = tuple(map(summary_of, rounds))
    assert read_summaries(json.loads(json.dumps(summaries_json(summaries)))) == summaries


def test_a_very_long_evening_stays_small_and_keeps_its_totals():
    names, luck = (
        [f"語語語語語語{a}{b}" for a in "abcdefghij" for b in "abcdefghij"],
        random.Random(1),
    )
    evening, saved = [], ()
    for number in range(300):
        summary = one_round(luck.choice(names[:2]), *luck.sample(names[2:5], 3), captures=number)
        backers = tuple(Feats(name, backer_points=1) for name in names[5:])
        evening.append(summary := replace(summary, feats=summary.feats + backers[: number % 96]))
        saved += (summary,)
        if number % 100 == 99:  # the party is saved and loaded
            saved = read_summaries(json.loads(text := json.dumps(summaries_json(saved))))
    assert len(saved) == KEPT_APART + 1
    assert len(text) < LARGEST_FILE / 10
    assert added_up(saved) == added_up(evening)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"winner": 2}, '"winner" in summary 1'),
        ({"players": []}, "summary 1 has a winner, but no players"),
        ({"players": ["Mara", "O 2"]}, "the name of a player in summary 1 is refused"),
        ({"turns": -1}, '"turns" in summary 1 must be a whole number'),
        ({"feats": 3}, '"feats" in summary 1 must be a list'),
        ({"feats": [{"wins": 1}]}, 'has no "name"'),
        ({"feats": [{"name": "Mara", "wins": 1}]}, '"wins" of "Mara" in summary 1'),
        ({"feats": [{"name": "Mara", "badge": 9}]}, '"badge" in'),
        ({"feats": [{"name": "Mara", "bot": "wise"}]}, "unknown kind of bot"),
        ({"feats": [{"name": "Mara"}, {"name": "MARA"}]}, "two people in summary 1 have one name"),
    ],
)
def test_a_bad_summary_is_refused_with_its_place(change, message):
    [stored] = summaries_json([one_round("Mara", "Otto")])
    with pytest.raises(BadInputError, match=message):
        read_summaries([stored | change])


APART = "5 | L0 . . . L1\n c d e f g"


def ended(history):
    return why_it_ended(history.turns[-1][EVERYTHING], NAMES, history.options)


@pytest.mark.parametrize(
    ("position", "moves", "words"),
    [
        (
            diagram("6 | S0 . .\n5 | L0 . L1\n c d e", leaders=(2, 1)),
            ["step c5 d5"],
            "Mara’s web of 2 caught Otto’s last leader, who had no web.",
        ),
        (
            diagram("6 | S0 . . . \n5 | L0 . L1 S1\n4 | S0 . . .\n c d e f", leaders=(2, 1)),
            ["step c5 d5"],
            "Mara’s web of 3 beat a web of 2, and caught Otto’s last leader.",
        ),
        (
            replace(diagram("5 | L0 . L1\n c d e", leaders=(2, 1)), optional_rules=("charge",)),
            ["step c5 d5"],
            "Mara charged at Otto’s last leader.",
        ),
        (
            replace(diagram("5 | L1 . L0\n a b c", leaders=(2, 1)), dusk=Dusk(0, 1)),
            ["pass"],
            "The dusk closed in, and caught Otto’s last leader",
        ),
        (
            replace(diagram("5 | L1\n4 | .\n3 | L0\n a", leaders=(1, 1)), dusk=Dusk(0, 1)),
            ["pass"],
            "no gang had more in the light",
        ),
        (
            replace(diagram("6 | . . L1\n5 | . L0 .\n d e f"), dusk=Dusk(3, 1)),
            ["pass"],
            "Night fell, and Mara was standing on the middle tile.",
        ),
        (
            replace(diagram("5 | L0 . L1\n d e f"), dusk=Dusk(3, 1)),
            ["pass"],
            "no gang had more in the light",
        ),
        (
            replace(diagram("6 | . . S1\n5 | L0 . L1\n d e f"), dusk=Dusk(3, 1)),
            ["pass"],
            "Otto had the most mushrooms in the light",
        ),
        (diagram(APART, leaders=(1, 2)), ["pass"] * 4, "All 4 turns were used up, and Otto had"),
        (diagram(APART), ["pass"] * 4, "no one gang had the most leaders"),
    ],
)
def test_each_way_of_ending_is_explained(position, moves, words):
    assert words in ended(played(position, *moves, turn_limit=4))


def test_a_resignation_and_an_agreed_draw_are_explained():
    history = played(diagram(APART))
    history.resign(0)
    assert ended(history) == "Mara gave up, so Otto’s gang is the last one standing."
    history.undo()
    history.play(PASS, EVERYTHING)
    history.agree_draw()
    assert ended(history) == "Everyone shook hands on a draw."


def test_a_close_up_shows_every_death_on_its_own_ground_with_the_real_webs(rounds):
    sizes = set()
    for history in rounds:
        for story in history.stories(EVERYTHING, len(history.turns)):
            close_up = CloseUp(story, history.groups)
            small = close_up.story
            sizes.add(small.before.size)
            for real, shown in zip(story.fates, small.fates, strict=True):
                assert replace(shown, at=real.at) == real
                assert small.before.ground(shown.at) == story.before.ground(real.at)
                assert (shown.at in dark(small.after)) == (real.at in dark(story.after))
            for view in small.views:
                for group in close_up.groups(view):
                    assert {view.caps()[at][0] for at in tiles_of(group.members)} == {group.gang}
    assert 5 in sizes and len(sizes) > 2


def dark(view):
    return tiles_of(dark_in(view))


def test_a_long_evening_holds_no_more_summaries_than_its_save_does():
    party = PartySession(1, HouseRules())
    for name in ("Mara", "Otto"):
        party.sign_in(name)
    for _ in range(2 * KEPT_APART):
        party.move_on()
        party.resign("Otto")
        party.move_on()
    assert len(party.summaries) == KEPT_APART + 1
    assert added_up(party.summaries).rounds == 2 * KEPT_APART
