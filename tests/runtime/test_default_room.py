from picknight.runtime.default_room import ONE_NIGHT, default_room_code
from tests.harness import StillClock, running_server


async def test_all_who_scan_share_a_room_and_the_first_runs_it(tmp_path):
    async with running_server(tmp_path) as server:
        code = await default_room_code(server.manager)
        await server.phone(code, tv=True)
        ann, bo = await server.phone(code, "Ann"), await server.phone(code, "Bo")
        assert [member["name"] for member in bo.room["members"]] == ["Ann", "Bo"]
        assert bo.room["owner"] == ann.you["device"]


async def test_a_restart_keeps_the_room_and_another_night_has_a_new_one(tmp_path):
    clock, codes = StillClock(), []
    for away, guest in ((0, None), (ONE_NIGHT, "Ann"), (60_000, None), (ONE_NIGHT, None)):
        clock.move(away)
        async with running_server(tmp_path, clock) as server:
            codes.append(await default_room_code(server.manager))
            if guest:
                await server.phone(codes[-1], guest)
    assert codes[0] == codes[1] == codes[2] != codes[3]
