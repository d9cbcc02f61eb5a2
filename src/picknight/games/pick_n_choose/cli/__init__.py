"""The word game's commands."""
