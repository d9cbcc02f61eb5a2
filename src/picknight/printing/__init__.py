"""Typesetting print-and-play PDFs. Making one needs the install extra `print`."""
