import pytest

from components.actions import PASS
from components.field import Dusk
from components.tiles import parse_tile, tile_name
from components.world import EVERYTHING
from game.rounds.history import RoundHistory
from game.session.lesson_coach import LessonCoach, Verdict
from levels.lessons import lessons, read_lesson
from levels.rulebook import chapters
from resources import art
from resources.words import phrases, say


def replayed(lesson, moves):
    coach = LessonCoach(lesson)
    for move in moves:
        coach.play(move)
        coach.go_on()
    return coach


@pytest.mark.parametrize("name", lessons())
def test_a_lesson_teaches_with_its_own_answers_and_can_be_failed(name):
    coach = LessonCoach(lessons()[name])
    for number, step in enumerate(lessons()[name].steps, 1):
        assert str(coach.answer) == step.answer
        assert not all(map(coach.works, coach.actions()))
        assert all(
            f"lesson.{name}.step{number}.{k}" in phrases() for k in ("teach", "task", "done")
        )
        coach.play(coach.answer)
        assert coach.verdict is Verdict.RIGHT
        if not coach.finished:
            coach.go_on()
    assert coach.finished
    assert all(art.exists(layer) for layer in lessons()[name].picture.split(" + "))


@pytest.mark.parametrize("name", lessons())
def test_no_right_answer_leads_to_a_dead_end_or_meets_a_later_step(name):
    lesson, paths = lessons()[name], [[]]
    for number, step in enumerate(lesson.steps):
        paths = paths[:1] if step.position else paths
        longer = []
        for path in paths:
            coach = replayed(lesson, path)
            right = [move for move in coach.actions() if coach.works(move)]
            assert right
            assert PASS not in right, "the step is met before the learner does anything"
            longer += [[*path, move] for move in right]
        for path in longer if number < len(lesson.steps) - 1 else ():
            assert replayed(lesson, path).actions()
        paths = longer


def at_step(name, number):
    lesson = lessons()[name]
    coach = LessonCoach(lesson)
    for _ in range(number - 1):
        coach.play(coach.answer)
        coach.go_on()
    return coach


def tried(coach, text):
    return coach.play(next(move for move in coach.actions() if str(move) == text))


def one_step(field, goal, **more):
    step = {"field": field, "goal": goal, "answer": "pass"}
    return LessonCoach(read_lesson({"picture": "", "steps": [step], **more}))


@pytest.mark.parametrize("name", lessons())
def test_every_wrong_move_is_told_what_it_did_and_who_died(name):
    for number in range(1, len(lessons()[name].steps) + 1):
        coach = at_step(name, number)
        before = coach.history.view(EVERYTHING)
        for move in [move for move in coach.actions() if not coach.works(move)]:
            fates = [fate for turn in coach.play(move) for fate in turn[0].fates]
            tiles = [move.origin if move.target is None else move.target, *(it.at for it in fates)]
            assert coach.verdict is Verdict.WRONG
            assert coach.reason.count(".") >= 2
            assert say("lesson.lacks.other") not in coach.reason, "add lesson.needs.KIND"
            assert all(tile_name(at) in coach.reason for at in tiles if at is not None)
            coach.retry()
            assert (coach.history.view(EVERYTHING), coach.reason) == (before, "")


@pytest.mark.parametrize(
    ("name", "number", "move", "reason"),
    [
        ("deploying", 1, "pass", "You passed, so nobody of yours moved. Nobody new came out."),
        ("deploying", 3, "deploy trapper a1", "a trapper on a1. This time, choose a +"),
        ("links", 1, "step e2 d3", "c5 and d3 are a knight’s move apart"),
        ("links", 1, "step e2 f2", "c5 and f2 are too far apart"),
        ("links", 2, "step d3 e4", "on e4 is next to Blue, but it is linked to nobody"),
        ("links", 2, "step c3 c4", "Nobody of yours is next to Blue on e5"),
        ("webs", 1, "drop c4", "patch on c4. Your mushrooms on b4 and e4 are too far apart"),
        ("webs", 1, "step e4 f4", "You have a web of 2, and this takes a web of 3"),
        ("webs", 2, "step d3 e4", "You lost your stumpling on e4: web of 2 beats no web"),
        ("leaders", 2, "step d3 d4", "took Blue’s leader on e5: web of 2 beats no web. You lost"),
        ("hiding", 1, "step b3 c3", "end up on c4"),
        ("traps", 1, "drop b3", "You left a patch on b3. No trap was set."),
        ("tunnels", 2, "tunnel b3 c6", "You tunnelled to c6. Nobody of yours is next to Blue"),
        ("winning", 1, "step c3 c2", "Nobody of yours is next to Blue on e5"),
    ],
)
def test_the_reason_fits_the_mistake(name, number, move, reason):
    coach = at_step(name, number)
    tried(coach, move)
    assert reason in coach.reason


@pytest.mark.parametrize(
    ("field", "goal", "move", "reason"),
    [
        ("5 | . . T1 S1\n4 | S0 . . .\n3 | . S0 . .", "kills d5", "step b4 c4", "no bigger than"),
        ("5 | . . T1 .\n4 | S0 . . .\n2 | . S0 T0 .", "kills d5", "step b4 c4", "loose chain"),
        ("4 | S0 T1 . S0", "web 2", "step e4 d4", "between b4 and d4, and cuts"),
        ("4 | . S0 . .", "web 2", "step c4 d4", "more mushrooms than you have out"),
        ("4 | . S0 gT1 .", "on d4", "step c4 d4", "bumped into something on d4"),
        ("4 | . mL0 . .", "trap_set", "drop c4", "had nothing new to drop"),
    ],
)
def test_a_mistake_that_no_lesson_allows_yet_has_its_reason(field, goal, move, reason):
    coach = one_step(f"{field}\n b c d e", [goal])
    tried(coach, move)
    assert reason in coach.reason


def test_a_lesson_can_have_optional_rules_and_a_dusk_that_falls_after_the_reply():
    dusk = {"rings": 0, "turns_left": 1}
    field = "4 | S0 . . . L1\n a b c d e"
    coach = one_step(field, ["safe"], optional_rules=["dusk"], dusk=dusk, reply_counts=True)
    start = coach.history.view(0)
    assert (start.optional_rules, start.dusk) == (("dusk",), Dusk(0, 1))
    tried(coach, "step a4 a5")
    assert "You lost your stumpling on a5" in coach.reason
    coach.retry()
    assert coach.history.view(0) == start
    tried(coach, "step a4 b4")
    assert (coach.verdict, coach.history.view(0).dusk.rings) == (Verdict.RIGHT, 1)


def test_blue_really_creeps_into_the_moss():
    (cap,) = at_step("deploying", 3).history.view(0).gangs[1].mushrooms
    assert cap.role is None


def test_the_preview_beside_the_blue_cap_says_may_and_the_cap_is_a_leader():
    coach = at_step("hiding", 1)
    (fate,) = coach.history.preview(coach.history.view(0), coach.answer).fates
    assert not fate.sure
    assert not coach.play(coach.answer)[0][0].fates
    assert coach.history.view(EVERYTHING).role_at(fate.at) == "leader"


@pytest.mark.parametrize(("third", "dies"), [(".", False), ("T1", True)])
def test_a_leader_in_a_web_fears_only_a_bigger_one(third, dies):
    coach = one_step(f"5 | . . L1 S1\n4 | L0 . . {third}\n3 | . S0 . .\n b c d e", ["safe"])
    fates = tried(coach, "step b4 c4")[0][0].fates
    assert [fate.at for fate in fates] == [parse_tile("c4")] * dies


def test_nobody_is_already_beaten_in_a_lesson_or_a_picture():
    positions = [step.position for lesson in lessons().values() for step in lesson.steps]
    positions += [plate.position for plates in chapters().values() for plate in plates]
    for position in filter(None, positions):
        bout = RoundHistory(position)
        passing = next(move for move in bout.actions(0) if move.verb == "pass")
        fates = bout.play(passing, 0)[EVERYTHING].fates
        assert all(fate.cause == "dusk" for fate in fates)  # which is there to be escaped


def test_the_rulebooks_moves_are_legal():
    plates = [plate for plates in chapters().values() for plate in plates if plate.move]
    assert len(plates) > 8
    for plate in plates:
        assert plate.move in map(str, RoundHistory(plate.position).actions(0))
