import asyncio
import secrets
from io import BytesIO

import pytest
from pypdf import PdfReader

from picknight.printing import typesetting
from picknight.server.routes.printing import PDF_MAKER
from tests.server.helpers import ask, bearer, eventually, verdict

DRAFT = {"game": "pick-and-pass"}


def order(server, body, token=None):
    return ask(server, "api/print", "POST", json=body, headers=bearer(token))


async def kept(server, words, token):
    response = await ask(server, "api/decks", "POST", data=words.encode(), headers=bearer(token))
    return {"game": "pick-n-choose", "deck": (await response.json())["id"]}


@pytest.fixture
def jobs(server, monkeypatch):
    """A future for each job given to the job_workers, which ends when the test says."""
    given = []

    def run(job):
        given.append(asyncio.get_running_loop().create_future())
        return given[-1]

    monkeypatch.setattr(server.manager.services.job_workers, "run", run)
    return given


async def test_a_kept_deck_prints_for_its_keeper_alone_or_says_which_font_is_missing(server):
    token = secrets.token_urlsafe(16)
    body = await kept(server, "volcano\nglacier", token)
    async with server.http.post(server.url + "api/print", json=body, headers=bearer(token)) as pdf:
        assert "glacier" in PdfReader(BytesIO(await pdf.read())).pages[-1].extract_text()
    assert (await order(server, body)).status == 404
    assert server.app[PDF_MAKER].built_in == {}

    # Khitan Small Script, which few fonts have.
    refusal = await order(server, await kept(server, "\U00018b01\U00018b02\nsun", token), token)
    assert "no font" in (await refusal.json())["message"]


async def test_one_pdf_is_made_at_a_time_and_a_built_in_one_only_once(server, jobs):
    queue = server.app[PDF_MAKER].queue
    queue.places = 3
    bodies = [DRAFT, DRAFT, DRAFT | {"variant": {"hand-size": 5}}]
    orders = asyncio.gather(*(order(server, body) for body in bodies))
    await eventually(lambda: queue.taken == 3)
    assert len(jobs) == 1
    assert (await order(server, DRAFT | {"backs": True})).status == 503
    jobs[0].set_result(b"%PDF")
    await eventually(lambda: len(jobs) == 2)
    jobs[1].set_result(b"%PDF")
    assert [response.status for response in await orders] == [200] * 3
    assert (await order(server, DRAFT)).status == 200
    assert (len(jobs), len(server.app[PDF_MAKER].built_in)) == (2, 1)


async def test_no_pdf_is_made_for_someone_who_left_while_waiting(server, jobs):
    queue = server.app[PDF_MAKER].queue
    async with queue.turn():
        leaver = asyncio.create_task(order(server, DRAFT))
        await eventually(lambda: queue.taken == 2)
        leaver.cancel()
        await ask(server, "healthz")
    await eventually(lambda: queue.taken == 0)
    assert jobs == []


async def test_without_the_extra_it_says_how_to_get_it(server, monkeypatch):
    async def here(job):
        return job()

    monkeypatch.setattr(server.manager.services.job_workers, "run", here)
    monkeypatch.setattr(typesetting, "find_spec", lambda name: None)
    assert "pip install" in (await (await order(server, DRAFT)).json())["message"]


async def test_bad_orders_are_refused_before_any_work(server, jobs):
    assert await verdict(server, "api/print", "POST", json=DRAFT) == (401, "no-token")
    odd = [-1, 10**30, "\0", "x" * 99, [], {"hand-size": 7}, {"size": 1}]
    bodies = [
        DRAFT | {key: v} for key in ("game", "paper", "backs", "deck", "variant") for v in odd
    ]
    bodies += [{}, DRAFT | {"deck": "abc"}, {"game": "pick-n-choose", "variant": {"numbers": 7}}]
    assert {(await order(server, body)).status for body in bodies} == {400}
    assert jobs == []
