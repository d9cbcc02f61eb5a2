"""The draft's commands."""
