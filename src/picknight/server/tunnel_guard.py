"""A program that runs the command it is given, and kills it when its own standard input closes.

The server holds the other end of that pipe, which the system closes however the server ends.
"""

import os
import signal
import subprocess
import sys
import threading


def main(command: list[str]) -> None:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def follow_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    # On Windows, Ctrl+C reaches every process of the console.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_server, daemon=True).start()
    child.wait()
    if sys.platform != "win32":
        # The command may be a wrapper, with children of its own. This process leads their group.
        os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    main(sys.argv[1:])
