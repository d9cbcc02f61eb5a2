"""boardgameBuilder's game files: opened as rules sheets, and saved with a variant in them."""
