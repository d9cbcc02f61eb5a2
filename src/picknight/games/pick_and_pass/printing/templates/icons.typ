// Each suit has a shape as well as a colour, so that it can be told in grey.

#import "/printing/templates/shapes.typ": *

#let suits = (
  red: (
    colour: rgb("#d92d20"),
    shapes: shape("M12 21.5C-6 9 6 -3 12 7C18 -3 30 9 12 21.5Z"),
  ),
  blue: (
    colour: rgb("#2f6fed"),
    shapes: shape("M12 2C15 7 19.5 10.5 19.5 14.5A7.5 7.5 0 0 1 4.5 14.5C4.5 10.5 9 7 12 2Z"),
  ),
  green: (
    colour: rgb("#2b8a3e"),
    shapes: shape(
      "M8.3 9.3A4.6 4.6 0 1 1 15.7 9.3A4.7 4.7 0 1 1 13 16Q13 20 15 22H9Q11 20 11 16"
        + "A4.7 4.7 0 1 1 8.3 9.3Z",
    ),
  ),
  yellow: (
    colour: rgb("#a86a00"), fill: rgb("#ffd766"),
    shapes: shape("M12 2 15.1 8.6 22.2 9.5 17 14.4 18.3 21.5 12 18 5.7 21.5 7 14.4 1.8 9.5 8.9 8.6Z"),
  ),
  purple: (
    colour: rgb("#7a45d6"),
    shapes: shape("M11 2.5A9.7 9.7 0 1 0 21.5 14A8 8 0 0 1 11 2.5Z"),
  ),
  orange: (colour: rgb("#d9620a"), shapes: shape("M12 3 22 20.5H2Z")),
  teal: (colour: rgb("#0b8583"), shapes: shape("M3.5 3.5H20.5V20.5H3.5Z")),
  pink: (colour: rgb("#d6338a"), shapes: disc(12, 12, 9.5)),
)

#let suit-icon(name, size) = {
  let suit = suits.at(name)
  drawn(suit.shapes, size, suit.colour, suit.at("fill", default: suit.colour.lighten(62%)))
}
