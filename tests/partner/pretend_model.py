"""Stands in for `sight.ranking` in a real worker process. A picture's last bytes say what it is."""

import os
import struct


def picture(shows, side=320):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, side) + shows.encode()


def study(folder, prompt, words):
    return 0


def likeness(folder, words, subject, clue):
    if clue == picture("a crash"):
        os._exit(1)
    return {known.word: 9 for known in words if clue == picture(known.word)}
