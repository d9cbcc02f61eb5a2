"""The designer's lab: many drafts played by bots, and what they show about a variant."""
