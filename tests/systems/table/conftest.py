import pytest

from systems.table.words import dice as throwing


@pytest.fixture
def dice(monkeypatch):
    """The numbers that the die will show. A roll that is not scripted, or not used, fails."""
    script = []
    monkeypatch.setattr(throwing, "roll", lambda world, sides: script.pop(0) - 1)
    yield script
    assert script == []
