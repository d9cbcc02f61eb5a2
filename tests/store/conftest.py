import asyncio

import pytest

from picknight.store import schema
from tests.services import Postgres, Redis
from tests.store.helpers import Place


@pytest.fixture(scope="package")
def postgres():
    with Postgres(fsync=False) as server:
        yield server


@pytest.fixture(scope="package")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="package")
def blank_place(postgres):
    """Gives a blank database for each folder name. Emptying one is much quicker than making one."""
    urls = {}

    def blank(folder):
        if folder.name not in urls:
            urls[folder.name] = postgres.new_database()
        place = Place(folder, urls[folder.name])
        empty = "DO $$ BEGIN DROP SCHEMA public CASCADE; CREATE SCHEMA public; END $$"
        asyncio.run(place.sql(empty))
        return place

    return blank


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("blank_place")(tmp_path / "data")
    return Place(tmp_path / "data")


@pytest.fixture(params=["to sqlite", "to postgres"])
def target(request, tmp_path):
    """A second, empty place."""
    make = Place if request.param == "to sqlite" else request.getfixturevalue("blank_place")
    return make(tmp_path / "target")


@pytest.fixture
async def log(place):
    async with place.open() as log:
        yield log


@pytest.fixture
def next_release(monkeypatch):
    """Call it to add a schema step, which gives every room a theme, and any more statements."""

    def release(*more):
        statements = ("ALTER TABLE rooms ADD theme TEXT", "UPDATE rooms SET theme = 'plain'", *more)
        monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, schema.Step(statements, statements)])

    return release
