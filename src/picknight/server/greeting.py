"""What the person who starts the server sees."""

import io
import sys

import segno
from rich.console import Console
from yarl import URL

from picknight.server import host_link
from picknight.server.address import EVERYWHERE, Addresses, in_wsl, is_this_machine
from picknight.server.config import Config

_NO_NETWORK = "This computer is on no network. Join the Wi-Fi, and phones can reach it."


def greet(config: Config, code: str | None = None, host_token: str | None = None) -> None:
    """With a room's code, the QR code leads straight into that room."""
    addresses = Addresses(config)
    url = addresses.near()
    _show("Picknight is ready at", url, code)
    if code:
        say(f"Room {code} is open. The first to join chooses the game.")
        say(f"To make this screen the TV, open {url}#{code}/tv")
        say(f"On a TV's own browser, type {url.removeprefix('http://')}tv")
    say(*_advice(config, addresses))
    # Anything but a terminal may be a log that others read.
    if host_token and sys.stdout.isatty():
        say("\nYour private link keeps your decks, and takes the room's controls. Do not share it:")
        say(host_link.private_link(addresses.own(), host_token), "")
    elif host_token:
        say(f"Your private link is shown only on a terminal. It is kept in {host_link.FILE}.")
    if config.share:
        say("A link for friends far away is on its way.")
    say("Ctrl+C stops the server. Games are kept, and go on when it starts again.\n")


def show_far_link(url: str, code: str | None, *, again: bool) -> None:
    heading = "The link for friends far away has changed:" if again else "Friends far away join at"
    _show(heading, f"{url}#{code}" if code else url)
    say("It may take some seconds to work. Their traffic passes through Cloudflare.")
    if again:
        say("Send it round. They type their names, and the room's owner gives back their seats.")
        if code:
            say("If the owner was cut off too, your private link takes the controls.")


def show_new_address(url: str, code: str | None) -> None:
    if is_this_machine(URL(url).host or ""):
        say("\n" + _NO_NETWORK)
    else:
        _show("Phones now reach Picknight at", url, code)


def say(*lines: str) -> None:
    for line in lines:
        _console().print(line)


def _console() -> Console:
    return Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


def _show(heading: str, url: str, code: str | None = None) -> None:
    console = _console()
    console.print(f"\n{heading}", end=" ")
    console.print(url, style="bold", end="\n\n")
    # A log file on Windows may have no way to hold the blocks that the code is drawn with.
    if not console.options.ascii_only:
        for line in _qr_lines(f"{url}#{code}" if code else url):
            # The blocks are the light parts, whatever the terminal's own colours.
            console.print("  ", end="")
            console.print(line, style="bright_white on black")
        console.print()


def _qr_lines(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url, error="m").terminal(drawing, compact=True, border=2)
    return drawing.getvalue().splitlines()


def _advice(config: Config, addresses: Addresses) -> list[str]:
    if is_this_machine(URL(addresses.near()).host or ""):
        if config.host in EVERYWHERE and not config.public:
            return [_NO_NETWORK]
        return ["Only this computer can reach that address."]
    if config.public:
        return ["Scan the code with a phone, or open the address on the TV."]
    lines = ["Scan the code with a phone on the same Wi-Fi."]
    if choices := addresses.choices():
        if not choices[0].unlikely:
            lines.append("If a phone cannot connect, let Python through this computer's firewall.")
        elif in_wsl():
            lines = ["Phones cannot reach into WSL. Run Picknight in Windows, or add --share."]
        else:
            lines = [f"Phones may not reach {choices[0].adapter}. Join the Wi-Fi, or add --share."]
        if others := [f"http://{other.address}:{config.port}/" for other in choices[1:4]]:
            lines.append(f"On this computer's other networks: {', '.join(others)}")
    return lines
