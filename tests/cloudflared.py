"""A stand-in for `cloudflared`, which never leaves loopback.

It logs what the real one logs, then becomes a Caddy that ends TLS for the name it logged, and
passes requests on with the headers that Cloudflare sets. Each start has a new name.
"""

import argparse
import os
import socket
import ssl
import sys
from pathlib import Path

LOG = """\
2026-01-01T20:00:00Z INF Tunnels without an account come under https://www.cloudflare.com/website-terms/
2026-01-01T20:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
2026-01-01T20:00:03Z INF +--------------------------------------------------+
2026-01-01T20:00:03Z INF |  https://{name}            |
2026-01-01T20:00:03Z INF +--------------------------------------------------+
2026-01-01T20:00:04Z INF Registered tunnel connection connIndex=0 protocol=quic
"""
CADDYFILE = """\
{{
	admin off
	auto_https off
}}
https://{name}:{port} {{
	bind 127.0.0.1
	tls fullchain.pem privkey.pem
	reverse_proxy {url} {{
		header_up Cf-Connecting-Ip {{remote_host}}
		header_up X-Forwarded-For "{{header.X-Forwarded-For}},{{remote_host}}"
		header_up X-Forwarded-Host {{header.X-Forwarded-Host}}
	}}
}}
"""


def name(start):
    return f"stand-in-with-as-many-letters-number-{start}.trycloudflare.com"


class StandIn:
    """Give the server `environment`. Then reach any `name` at `port` of loopback."""

    def __init__(self, folder, port=None):
        from tests.proxy import make_certificate
        from tests.services import free_port, require

        self.folder, self.port = folder, port or free_port()
        folder.mkdir()
        make_certificate(folder, "*.trycloudflare.com")
        program = folder / "cloudflared"
        program.write_text(
            f'#!/bin/sh\ncd "{folder}"\n'
            f'exec "{sys.executable}" -I "{__file__}" "{require("caddy")}" {self.port} "$@"\n'
        )
        program.chmod(0o755)
        self.environment = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}

    @property
    def pids(self):
        """One for each start."""
        return [int(pid) for pid in (self.folder / "pids").read_text().split()]

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def tls(self):
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("caddy")
    parser.add_argument("port")
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    parser.add_argument("--url", required=True)
    given = parser.parse_args()
    with Path("pids").open("a") as pids:
        print(os.getpid(), file=pids)
    own = name(len(Path("pids").read_text().split()))
    Path("Caddyfile").write_text(CADDYFILE.format(name=own, port=given.port, url=given.url))
    print(LOG.format(name=own), end="", file=sys.stderr, flush=True)
    os.execve(given.caddy, ["caddy", "run"], {"HOME": str(Path.cwd())})


if __name__ == "__main__":
    main()
