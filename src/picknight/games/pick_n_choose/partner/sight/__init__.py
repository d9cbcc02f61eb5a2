"""The seeing model, which comes with the extra `partner`."""
