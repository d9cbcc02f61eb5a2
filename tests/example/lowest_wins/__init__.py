"""Lowest wins: all choose a number in secret, and the lowest that nobody shares takes a point."""
