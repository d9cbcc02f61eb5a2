// Icons, drawn on a grid of 24 by 24.

#let drawn(shapes, size, stroke, fill) = image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke-width='1.7' "
      + "stroke-linecap='round' stroke-linejoin='round' "
      + "stroke='" + stroke.to-hex() + "' fill='" + fill.to-hex() + "'>" + shapes + "</svg>",
  ),
  width: size, height: size,
)
#let shape(path) = "<path d='" + path + "'/>"
#let trace(path) = "<path fill='none' d='" + path + "'/>"
#let disc(x, y, radius) = (
  "<circle cx='" + str(x) + "' cy='" + str(y) + "' r='" + str(radius) + "'/>"
)
