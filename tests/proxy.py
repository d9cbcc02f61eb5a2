"""A real Caddy or nginx with TLS, on loopback, running the configuration in docs/hosting.md.

nginx = Nginx()
...  # start Picknight with --public-url nginx.url --trusted-proxy 127.0.0.1
with nginx.in_front_of(port):
    ...  # visit nginx.url, trusting nginx.tls() or ignoring certificate errors
"""

import re
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.services import Service, require

HOSTING = Path(__file__).parents[1] / "docs" / "hosting.md"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def documented(language, page=HOSTING):
    """The page's first code block in that language."""
    return re.search(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)[1]


def _changed(language, changes):
    site = documented(language)
    for old, new in changes.items():
        assert old in site, f"docs/hosting.md no longer has {old!r}"
        site = site.replace(old, new)
    return site


def make_certificate(folder, host):
    name = f"IP:{host}" if host[0].isdigit() else f"DNS:{host}"
    options = (
        "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 "
        f"-subj /CN=picknight -addext subjectAltName={name} "
        "-keyout privkey.pem -out fullchain.pem"
    )
    command = [require("openssl"), *options.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


class Proxy(Service):
    def __init__(self, host):
        super().__init__()
        self._host, self.url = host, f"https://{host}:{self.port}/games/"

    def tls(self):
        """A context that trusts this server's certificate, and no other."""
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
            return True
        return False


class Nginx(Proxy):
    """`upgrades=False` drops the Upgrade header, as a proxy not set up for WebSockets does.

    `host` is the name in `url` and on the certificate. The caller maps it to loopback.
    """

    def __init__(self, host="127.0.0.1", *, upgrades=True, idle_seconds=None):
        self._program = require("nginx")
        super().__init__(host)
        self._upgrades, self._idle_seconds = upgrades, idle_seconds

    def in_front_of(self, port):
        """Write the files for a Picknight on that port of loopback. Then enter, or `start`."""
        make_certificate(self.folder, self._host)
        changes = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/example.org": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "server_name example.org": f"server_name {self._host}",
            "127.0.0.1:8000": f"127.0.0.1:{port}",
        }
        if not self._upgrades:
            changes["Upgrade $http_upgrade"] = 'Upgrade ""'
            changes["Connection $picknight_connection"] = "Connection close"
        if self._idle_seconds:
            changes["_timeout 60s"] = f"_timeout {round(self._idle_seconds * 1000)}ms"
        site = _changed("nginx", changes)
        folders = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in _TEMPORARY)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {self.folder}/nginx.pid; events {{}}\n"
            f"http {{ {folders} access_log {self.folder}/access.log;\n{site}}}\n"
        )
        return self

    def _command(self):
        return [self._program, "-e", "stderr", "-p", self.folder, "-c", self.folder / "nginx.conf"]


class Caddy(Proxy):
    def __init__(self):
        self._program = require("caddy")
        super().__init__("127.0.0.1")
        self._run_as = {"env": {"HOME": str(self.folder)}}

    def in_front_of(self, port):
        """With a certificate of its own, so that it asks no authority for one."""
        make_certificate(self.folder, self._host)
        here = f"https://{self._host}:{self.port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem"
        site = _changed("caddyfile", {"example.org {": here, "127.0.0.1:8000": f"127.0.0.1:{port}"})
        (self.folder / "Caddyfile").write_text(f"{{\nadmin off\nauto_https off\n}}\n{site}")
        return self

    def _command(self):
        return [self._program, "run"]
