"""Blanking a picture, through a real server."""

from tests.harness import StillClock, running_server
from tests.runtime.helpers import draw, performing, picture, send_live, strokes, sync, watched


async def test_a_blanked_picture_goes_from_every_screen_and_the_gallery(tmp_path):
    async with running_server(tmp_path, StillClock()) as server:
        host, guesser, rival, _ = phones = await performing(server, "wire")
        room = f"api/rooms/{host.code}/"
        await draw(host, 0, 3)
        assert await watched(guesser) == strokes(0, 3)
        async with guesser.get(room + "hideable") as answer:
            assert (await answer.json())["code"] == "not-the-owner"
        async with host.get(room + "hideable") as answer:
            assert await answer.json() == [{"by": "Ada", "text": None, "surface": "1-1-0"}]

        await host.do("blank-surface", surface="1-1-0")
        assert await draw(host, 0, 6) is None
        await sync(*phones)
        assert [picture(phone) for phone in phones] == [[]] * 4
        assert await watched(rival) == []

        await host.do("mute", player=rival.you["player"], muted=True)
        assert await send_live(rival, type="react", reaction="groan") == "no-reactions"

        await host.do("end-game", game=1)
        for path in (room + "games/1/gallery", room + "hideable"):
            async with host.get(path) as answer:
                assert await answer.json() == []
        async with host.get(room + "games/1/gallery/1-1-0") as answer:
            assert (await answer.json())["code"] == "no-such-surface"
