"""The seeing model, which comes with the extra `partner`. Only `model` and `pictures` import it."""
