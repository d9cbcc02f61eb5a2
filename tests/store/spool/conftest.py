from itertools import count

import pytest

from picknight.store import spool_writer
from tests.store.helpers import LonePlace, copy_as_killed


@pytest.fixture
def place(tmp_path):
    return LonePlace(tmp_path / "data")


@pytest.fixture(params=["on the loop", "in a thread"])
def either_disk(request, monkeypatch):
    quick = {"on the loop": 3600, "in a thread": 0}[request.param]
    monkeypatch.setattr(spool_writer, "QUICK_SYNC", quick)


@pytest.fixture
def killed(place, tmp_path):
    """Gives a copy of the folder, as a kill would leave it now."""
    numbers = count()
    return lambda: LonePlace(copy_as_killed(place.data, tmp_path / f"killed-{next(numbers)}"))
