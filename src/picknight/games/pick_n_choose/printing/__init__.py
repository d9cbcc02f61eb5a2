"""The word game on paper."""
