"""The engine's caches work each answer out once, and the large ones stay within their size."""

from systems.engine.memo import Memo, quick_cache


def test_a_memo_works_each_answer_out_once():
    asked = []
    doubles = Memo(lambda number: asked.append(number) or 2 * number)
    assert [doubles[number] for number in (1, 2, 1)] == [2, 4, 2]
    assert asked == [1, 2]


def test_a_quick_cache_forgets_everything_when_it_is_full():
    asked = []

    @quick_cache(2)
    def double(number):
        asked.append(number)
        return 2 * number

    assert [double(number) for number in (1, 2, 1, 2, 3, 3, 1)] == [2, 4, 2, 4, 6, 6, 2]
    assert asked == [1, 2, 3, 1]
