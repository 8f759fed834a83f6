import pytest

from components.world import EVERYTHING
from game.rounds.history import RoundHistory
from game.session.lesson_coach import LessonCoach, Verdict
from levels.lessons import lessons
from levels.rulebook import chapters
from resources import art
from resources.words import phrases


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
def test_no_right_answer_leads_to_a_dead_end(name):
    lesson, paths = lessons()[name], [[]]
    for number, step in enumerate(lesson.steps):
        paths = paths[:1] if step.position else paths
        longer = []
        for path in paths:
            coach = replayed(lesson, path)
            right = [move for move in coach.actions() if coach.works(move)]
            assert right
            longer += [[*path, move] for move in right]
        for path in longer if number < len(lesson.steps) - 1 else ():
            assert replayed(lesson, path).actions()
        paths = longer


def test_nobody_is_already_beaten_in_a_lesson_or_a_picture():
    positions = [step.position for lesson in lessons().values() for step in lesson.steps]
    positions += [plate.position for plates in chapters().values() for plate in plates]
    for position in filter(None, positions):
        bout = RoundHistory(position)
        passing = next(move for move in bout.actions(0) if move.verb == "pass")
        assert not bout.play(passing, 0)[EVERYTHING].fates


def test_the_rulebooks_moves_are_legal():
    plates = [plate for plates in chapters().values() for plate in plates if plate.move]
    assert len(plates) > 8
    for plate in plates:
        assert plate.move in map(str, RoundHistory(plate.position).actions(0))
