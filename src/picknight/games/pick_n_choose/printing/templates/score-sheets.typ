// Two score sheets a page, each for one game.

#import "/printing/templates/theme.typ": *
#import "word-cards.typ": logo

#let label(body) = text(7.5pt, weight: 800, body)

// A turn is a column, so that it adds up downwards.
#let side-table = grid(
  rows: (9mm, 1fr), row-gutter: 3mm,
  grid.cell(align: bottom, {
    display(12pt, fill: accent)[Team ]
    box(width: 1fr, line(length: 100%, stroke: 0.7pt + ink))
  }),
  block(radius: 3mm, stroke: 1.3pt + ink, clip: true, table(
    columns: (19mm,) + (1fr,) * 5, rows: (7mm,) + (1fr,) * 9,
    align: center + horizon, inset: 0pt, stroke: hairline,
    fill: (x, y) => if y == 0 { tint(accent) } else if y == 9 { sunshine.lighten(76%) },
    [], ..range(1, 5).map(turn => label[Turn #turn]), label[Tie],
    ..("Wheel", ..range(1, 6).map(card => "Card " + str(card)), "Steals", "This turn", "Total")
      .map(row => (label(row),) + ([],) * 5)
      .flatten(),
  )),
)

#let score-sheet = grid(
  columns: (1fr, 1fr), rows: (9mm, 1fr), column-gutter: 6mm, row-gutter: 1mm,
  align(horizon, logo(17pt)), align(right + horizon, display(14pt)[Score sheet]),
  side-table, side-table,
)

#let score-page = block(height: 100%, grid(
  rows: (1fr, 16mm, 1fr),
  score-sheet,
  align(horizon, line(length: 100%, stroke: (paint: muted, thickness: 0.5pt, dash: "dashed"))),
  score-sheet,
))
