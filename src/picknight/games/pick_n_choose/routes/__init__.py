"""The HTTP routes of decks and the gallery."""
