// Each activity has a shape as well as a colour, so that it can be told in grey.

#import "/printing/templates/shapes.typ": *
#import "/printing/templates/theme.typ": ink, say

#let activities = (
  drawing: (
    name: say("Drawing"), colour: rgb("#2f6fed"),
    shapes: shape("M2.5 21.5 4 15.5 17 2.5 21.5 7 8.5 20Z")
      + trace("M4 15.5 8.5 20M14 5.5 18.5 10"),
  ),
  clay: (
    name: say("Clay"), colour: rgb("#c2571a"),
    shapes: shape("M7 3H17L15.5 7C22 10 22 17 16 21.5H8C2 17 2 10 8.5 7Z")
      + trace("M8.5 7H15.5M7.5 14.5 9.75 12.5 12 14.5 14.25 12.5 16.5 14.5"),
  ),
  mime: (
    name: say("Mime"), colour: rgb("#7a45d6"),
    shapes: shape(
      "M7 14V5.5Q8.7 2.5 10.4 5.5V3.5Q12.1 0.5 13.8 3.5V4.5Q15.5 1.5 17.2 4.500"
        + "V7.5Q18.9 4.5 20.6 7.5V15Q20.6 22 13.5 22Q9 22 6.5 18.5L2.8 13.3Q3.5 9.5 7 14Z",
    )
      + trace("M10.4 5.5V11M13.8 4.5V11M17.2 7.5V11.5"),
  ),
  hum: (
    name: say("Hum"), colour: rgb("#d6338a"),
    shapes: disc(8.5, 17.5, 4) + trace("M12.5 17.5V2.5C13.5 7 21 6 18.5 13"),
  ),
  wire: (
    name: say("Wire"), colour: rgb("#0b8583"),
    shapes: trace("M2 19C10 22 18 11 13.5 5C10 1 5 6 8.5 12C12 18 20 20 22 11"),
  ),
  clown: (
    name: say("Clown"), colour: rgb("#d92d20"),
    shapes: disc(12, 12, 10)
      + trace("M7 9.5Q8.5 7 10 9.5M14 9.5Q15.5 7 17 9.5M7 13H17C16 20 8 20 7 13Z"),
  ),
  one-word: (
    name: say("One word"), colour: rgb("#2b8a3e"),
    shapes: shape("M6 3.5H18Q22 3.5 22 7.5V13Q22 17 18 17H11L6 21.5V17Q2 17 2 13V7.5Q2 3.5 6 3.5Z")
      + trace("M7.5 10.25H16.5"),
  ),
  two-words: (
    name: say("Two words"), colour: rgb("#6b7d0c"),
    shapes: shape("M12 9.5H19.5Q22.5 9.5 22.5 12.5V16Q22.5 19 19.5 19V22.5L15.5 19H12Q9 19 9 16V12.5Q9 9.5 12 9.5Z")
      + shape("M4.5 2H13Q16 2 16 5V9Q16 12 13 12H8.5L4.5 15.5V12Q1.5 12 1.5 9V5Q1.5 2 4.5 2Z"),
  ),
  question: (
    name: say("Question"), colour: rgb("#a86a00"),
    shapes: "<path fill='none' stroke-width='2.6' "
      + "d='M6.5 7.5C6.5 1 17.5 1 17.5 7.5C17.5 12 12 11.5 12 15.5M12 21V21.1'/>",
  ),
)

#let activity-icon(activity, size) = {
  let (shapes, colour) = activities.at(activity)
  drawn(shapes, size, colour, colour.lighten(82%))
}

// A paper clip with one end straightened into a pointer, and the pencil that pins it.
#let spinner(size) = drawn(
  "<g stroke-width='0.6'>"
    + trace("M14 20H5.5A2 2 0 0 1 5.5 16H15A1.5 1.5 0 0 1 15 19H9M14 20H23")
    + shape("M5.5 18 5.3 14 10 1.5 13 2.6 8.3 15.1Z")
    + trace("M5.3 14 8.3 15.1M9.3 3.4 12.3 4.5M16 10Q21 11 22 16M20.3 14.7 22 16 23 14.1")
    + "</g>",
  size, ink, rgb("#ffc531"),
)
