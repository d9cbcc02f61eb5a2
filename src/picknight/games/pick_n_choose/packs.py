"""The packs of cards that come with the game. Each is a file in `decks/packs/`."""

from typing import Literal, NamedTuple

PackId = Literal["standard", "junior", "tricky", "es", "fr", "de", "pt"]


class Pack(NamedTuple):
    title: str
    language: str


PACKS: dict[PackId, Pack] = {
    "standard": Pack("Picknight", "en"),
    "junior": Pack("Picknight Junior", "en"),
    "tricky": Pack("Picknight Tricky", "en"),
    "es": Pack("Picknight Español", "es"),
    "fr": Pack("Picknight Français", "fr"),
    "de": Pack("Picknight Deutsch", "de"),
    "pt": Pack("Picknight Português", "pt"),
}


def first_pack(language: str) -> PackId | None:
    return next((id for id, pack in PACKS.items() if pack.language == language), None)
