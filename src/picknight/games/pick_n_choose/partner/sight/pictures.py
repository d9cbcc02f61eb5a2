"""Making a picture ready for the model."""

import io
import warnings

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from picknight.errors import BadInput

_UNLIKE_BACKGROUND = 40
_MARGIN = 1.2


def pixels(data: bytes, side: int) -> NDArray[np.float32] | None:
    """The piece, filling a square, in channels from -1 to 1. None if the picture is blank."""
    picture = _opened(data)
    colours = np.asarray(picture, dtype=np.int16)
    edge = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    background = np.median(edge, axis=0)
    rows, columns = np.nonzero(np.abs(colours - background).max(axis=2) > _UNLIKE_BACKGROUND)
    if not len(rows):
        return None
    piece = picture.crop((columns.min(), rows.min(), columns.max() + 1, rows.max() + 1))
    # A first small stroke is not blown up into something that it is not.
    size = round(max(_MARGIN * max(piece.size), max(picture.size) / 3))
    square = Image.new("RGB", (size, size), tuple(map(int, background)))
    square.paste(piece, ((size - piece.width) // 2, (size - piece.height) // 2))
    scaled = np.asarray(square.resize((side, side), Image.Resampling.BICUBIC), dtype=np.float32)
    return (scaled / np.float32(127.5) - np.float32(1)).transpose(2, 0, 1)


def _opened(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            picture = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
        picture.thumbnail((1024, 1024))
        layer = ImageOps.exif_transpose(picture).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise BadInput("this picture has too many pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise BadInput("this is not a PNG or JPEG picture, or it is damaged") from None
    return Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).convert("RGB")
