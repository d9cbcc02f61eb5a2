"""A short run of each mode, and proof that the audit notices a log that has been spoilt."""

import asyncio
import copy
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from chaos.__main__ import show
from chaos.audit import audit
from chaos.run import SHORT, play
from chaos.servers import Deployment, deploy
from tests.services import find, require

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs kill -9")

ROOT = Path(__file__).parents[2]
_A_PICK = """SELECT room, seq, command_id, body FROM log
    WHERE command_id LIKE '_:c%' AND CAST(body AS TEXT) LIKE '%card-picked%'
    AND CAST(body AS TEXT) NOT LIKE '%hands-passed%' ORDER BY seq LIMIT 1"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with deploy(tmp_path_factory.mktemp("chaos"), cluster=False) as deployment:
        return asyncio.run(play(deployment, SHORT, seed=1)), deployment


def spoil(deployment, folder, change):
    """The log, read from a copy of the database after a change to one acknowledged pick."""
    for file in deployment.file.parent.glob("picknight.db*"):
        shutil.copy(file, folder)
    with closing(sqlite3.connect(folder / "picknight.db")) as db, db:
        change(db, *db.execute(_A_PICK).fetchone())
    return asyncio.run(Deployment(folder, None, None).read_log())


def drop_the_row(db, room, seq, id, body):
    db.execute("DELETE FROM log WHERE room = ? AND seq = ?", (room, seq))


def drop_the_effect(db, room, seq, id, body):
    sql = "UPDATE log SET body = ? WHERE room = ? AND seq = ?"
    db.execute(sql, (b'{"v":1,"events":[]}', room, seq))


def store_it_again(db, room, seq, id, body):
    sql = "INSERT INTO log SELECT room, max(seq) + 1, ?, at, ? FROM log WHERE room = ?"
    db.execute(sql, (f"{id}-again", body, room))


def double_the_effect(db, room, seq, id, body):
    doubled = json.dumps({"v": 1, "events": json.loads(body)["events"] * 2})
    db.execute("UPDATE log SET body = ? WHERE room = ? AND seq = ?", (doubled, room, seq))


def test_a_lone_server_loses_nothing_and_the_audit_notices_what_is_planted(
    played, tmp_path_factory, capsys
):
    """One test, so that the run is played once however the tests are shared out."""
    run, deployment = played
    log = asyncio.run(deployment.read_log())
    report = audit(run, log)
    assert report.failures == []
    assert show(report, as_json=True) == 0
    assert json.loads(capsys.readouterr().out)["kills"] == SHORT.kills

    plants = {drop_the_row: (1, 0), drop_the_effect: (1, 0)}
    plants |= {store_it_again: (0, 1), double_the_effect: (0, 1)}
    for change, expected in plants.items():
        report = audit(run, spoil(deployment, tmp_path_factory.mktemp("spoilt"), change))
        assert (report.figures["lost"], report.figures["repeated"]) == expected, change.__name__
        assert show(report, as_json=False) == 1

    misled = copy.copy(group := run.groups[0])
    misled.seen = {game: [[-1] * len(scores[0])] for game, scores in group.seen.items()}
    assert "but the phones showed" in audit(replace(run, groups=[misled]), log).failures[-1]
    unfinished = replace(group, started=group.started + 1)
    failures = audit(replace(run, groups=[unfinished]), log).failures
    assert any(failure.startswith("games_finished") for failure in failures)


def test_a_run_that_is_out_of_time_fails_and_ends_its_servers(tmp_path):
    with deploy(tmp_path, cluster=False) as deployment:
        run = asyncio.run(play(deployment, replace(SHORT, seconds=0.2), seed=1))
        assert deployment.servers[0].process.poll() is not None
        assert "the run was not over after 0.2 s" in audit(run, {}).failures


def in_session(leader):
    found = []
    for process in psutil.process_iter():
        with suppress(OSError, psutil.Error):
            if os.getsid(process.pid) == leader and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


@pytest.mark.slow
def test_a_cluster_loses_nothing_and_leaves_no_process():
    require("initdb")
    assert find("valkey-server") or require("redis-server")
    command = [sys.executable, "-m", "chaos", "--cluster", "--short", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, start_new_session=True) as run:
        try:
            result = json.loads(run.communicate()[0])
        finally:
            run.terminate()
    assert (run.returncode, result["failures"], result["lost"], result["repeated"]) == (0, [], 0, 0)
    assert result["acknowledged"] >= SHORT.moves
    assert result["games_finished"] == result["games_started"] > 0
    assert (result["kills"], result["database_restarts"], result["broker_restarts"]) == (2, 1, 1)
    assert psutil.wait_procs(in_session(run.pid), timeout=30)[1] == []
