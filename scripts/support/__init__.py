"""What the scripts share. Setting up needs only the standard library."""

import sys

# Any Python can parse this file, so an old one gets this line and not a syntax error.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Picknight needs Python 3.11 or newer, and this is "
        + sys.version.split()[0]
        + ". Get one from https://www.python.org/downloads/."
        # Left to itself, `py` follows a script's first line to whichever python3 is first on PATH.
        + (" If you have one, name it: py -3 " + sys.argv[0] if sys.platform == "win32" else "")
    )
