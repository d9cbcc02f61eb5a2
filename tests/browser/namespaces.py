"""Two network namespaces joined by a cable: a home with the server in it, and somewhere far away.

Neither has a route to anything else.
"""

import os
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.services import require

HOME, FAR = "192.168.77.1", "192.168.77.2"


class Namespace:
    def __init__(self, name):
        self.name, self.prefix = name, [require("ip"), "netns", "exec", name]

    def run(self, command):
        subprocess.run([*self.prefix, *command.split()], check=True)

    def block_udp(self):
        self.run("ip rule add ipproto udp blackhole")

    def wrap(self, program, folder):
        """A script that runs the program in here."""
        script = folder / self.name
        script.write_text(f'#!/bin/sh\nexec {" ".join(self.prefix)} {program} "$@"\n')
        script.chmod(0o700)
        return script


@contextmanager
def home_and_far():
    ip = require("ip")
    home, far = (Namespace(f"picknight-{os.getpid()}-{name}") for name in ("home", "far"))
    with ExitStack() as stack:
        for each in (home, far):
            if subprocess.run([ip, "netns", "add", each.name], capture_output=True).returncode:
                pytest.skip("network namespaces cannot be made here; they need root")
            stack.callback(subprocess.run, [ip, "netns", "delete", each.name])
        home.run(f"ip link add name cable type veth peer name cable netns {far.name}")
        for each, address, other in ((home, HOME, FAR), (far, FAR, HOME)):
            each.run(f"ip address add {address}/24 dev cable")
            each.run("ip link set lo up")
            each.run("ip link set cable up")
            # Chromium finds its own address by the default route.
            each.run(f"ip route add default via {other}")
        yield home, far
