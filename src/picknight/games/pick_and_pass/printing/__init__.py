"""The draft on paper."""
