import pytest

from tests.harness import running_server


@pytest.fixture
async def server(tmp_path):
    async with running_server(tmp_path / "data") as running:
        yield running
