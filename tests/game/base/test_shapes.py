"""A value that does not fit its shape is refused with its place, what was wanted and what it is."""

from typing import Annotated

import pytest
from msgspec import Meta, field

from game.base.errors import BadInputError
from game.base.file_warnings import collected_warnings
from game.base.shapes import Shape, shaped


class Pet(Shape):
    name: str
    legs: Annotated[int, Meta(ge=0, le=8)] | None = None


class Zoo(Shape):
    pets: Annotated[tuple[Pet, ...], Meta(max_length=2, title="pet")] = ()
    meals: dict[str, tuple[int, ...]] = field(default_factory=dict)
    gate: tuple[int, bool] = (0, False)


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ([], "the zoo must be an object, not a list"),
        ({"pets": None}, '"pets" in the zoo must be a list, not null'),
        ({"pets": [{}] * 3}, "the number of pets in the zoo must be from 0 to 2, not 3"),
        ({"pets": [{"name": "A"}, {}]}, 'pet 2 has no "name"'),
        ({"pets": [{"nmae": "A"}]}, 'pet 1 has no "name", but it has "nmae"'),
        (
            {"pets": [{"name": "A", "legs": True}]},
            '"legs" in pet 1 must be a whole number from 0 to 8 or null, not true',
        ),
        (
            {"meals": {"\ud800": [1, "2"]}},
            'item 2 of "\\ud800" in "meals" in the zoo must be a whole number, not "2"',
        ),
        ({"gate": [1]}, '"gate" in the zoo must hold 2 items, not 1'),
        ({"gate": [1, 1]}, 'item 2 of "gate" in the zoo must be true or false, not 1'),
    ],
)
def test_a_mistake_is_named(value, message):
    with pytest.raises(BadInputError) as refusal:
        shaped(value, Zoo, "the zoo")
    assert str(refusal.value) == message


def test_an_unknown_key_at_any_depth_is_a_warning_and_the_rest_is_read():
    value = {"pets": [{"name": "A", "leg": 2}], "gate": [1, True], "\ud800": 0}
    with collected_warnings() as warnings:
        assert shaped(value, Zoo, "the zoo") == Zoo((Pet("A"),), {}, (1, True))
    assert warnings[0] == '"leg" is not a key of pet 1. The nearest is "legs"'
    assert warnings[1].startswith('"\\ud800" is not a key of the zoo')
