"""The built client, read once and served from memory, and the health check."""

import base64
import functools
import gzip
import hashlib

from aiohttp import web

from picknight.errors import BadInput
from picknight.server.http import ADMISSION, MANAGER
from picknight.wording import built_client

# Not left to `mimetypes`, which on Windows asks the registry and may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}

# On demand, because most servers are never asked for most languages' scripts.
_zipped = functools.cache(gzip.compress)


class Bundle:
    def __init__(self) -> None:
        folder = built_client()
        if not (folder / "index.html").is_file():
            raise BadInput("the client has not been built: start the server with scripts/play")
        self.build = (folder / "build").read_text().strip()
        self.files = {
            path.relative_to(folder).as_posix(): (_TYPES[path.suffix], path.read_bytes())
            for path in folder.rglob("*")
            if path.suffix in _TYPES
        }
        boot = self.files["index.html"][1].partition(b"<script>")[2].partition(b"</script>")[0]
        self.boot_hash = f"sha256-{base64.b64encode(hashlib.sha256(boot).digest()).decode()}"
        """Lets the page's one inline script run, which saves a round trip."""


BUNDLE = web.AppKey("bundle", Bundle)
routes = web.RouteTableDef()


@routes.get("/")
@routes.get(r"/{name:assets/[^/]+|icon\.svg|licences\.txt}")
async def asset(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    if name not in request.app[BUNDLE].files:
        raise web.HTTPNotFound
    content_type, plain = request.app[BUNDLE].files[name]
    headers = {
        "Content-Type": content_type,
        "Cache-Control": "max-age=31536000, immutable" if "/" in name else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=_zipped(plain), headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=plain, headers=headers)


@routes.get("/{name:[Tt][Vv]/?}")
async def tv(request: web.Request) -> web.Response:
    """A short address, for typing with a remote. The answer is relative, to work under any path."""
    up = "../" if request.path.endswith("/") else "./"
    return web.Response(status=302, headers={"Location": f"{up}#tv"})


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    await request.app[MANAGER].services.log.check()
    request.app[ADMISSION].monitor.database_back()
    return web.Response(text="ok\n", headers={"Cache-Control": "no-store"})
