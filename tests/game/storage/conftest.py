import pytest

from tests.disks import Disk


@pytest.fixture
def disk():
    disk = Disk()
    yield disk
    disk.free()
