def record(seq):
    return [("a", seq, f"c{seq}", seq, b"x" * 10)]
