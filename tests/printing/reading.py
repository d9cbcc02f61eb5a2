"""Making small decks, and reading PDFs back."""

from io import BytesIO

from pypdf import PdfReader

from picknight.games.pick_n_choose.cards import DEFAULT_POINTS, Card
from picknight.games.pick_n_choose.decks import Deck

POINTS_A_MM = 72 / 25.4


def deck_of(*cards, title="Test deck", language="en"):
    made = (Card(card, DEFAULT_POINTS) if isinstance(card, str) else card for card in cards)
    return Deck(title=title, language=language, cards=tuple(made))


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def squashed(text):
    return "".join(text.split())


def says(page, text):
    """Whether the page has that text, wherever its lines break."""
    # Extracting is most of these tests' time, so a page keeps its text.
    if not hasattr(page, "squashed_text"):
        page.squashed_text = squashed(page.extract_text())
    return squashed(text) in page.squashed_text


def starts(page):
    """Each run of text, and where it starts, in millimetres from the bottom left."""
    found = []

    def visit(text, matrix, text_matrix, *_):
        a, b, c, d, e, f = matrix
        x, y = text_matrix[4:]
        if text.strip():
            point = (a * x + c * y + e, b * x + d * y + f)
            found.append((text.strip(), *(length / POINTS_A_MM for length in point)))

    page.extract_text(visitor_text=visit)
    return found


def size_in_mm(page):
    return round(page.mediabox.width / POINTS_A_MM), round(page.mediabox.height / POINTS_A_MM)
