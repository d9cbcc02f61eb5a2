// A score sheet for each game: two to a page, unless there are more teams or turns than the box's.

#import "/printing/templates/theme.typ": *
#import "word-cards.typ": logo

#let label(body) = text(7.5pt * shrink, weight: 800, body)

#let wide = data.turns > 4
#let cramped = wide and data.teams > 2

#let cards = range(1, 6).map(card => say("Card {card}", card: card))

// A turn is a column, so that it adds up downwards.
#let side-table = grid(
  rows: (if cramped { 6mm } else { 9mm }, 1fr), row-gutter: if cramped { 1.5mm } else { 3mm },
  grid.cell(align: bottom, {
    display(12pt, fill: accent)[#say("Team") ]
    box(width: 1fr, line(length: 100%, stroke: 0.7pt + ink))
  }),
  block(radius: 3mm, stroke: 1.3pt + ink, clip: true, table(
    columns: (19mm,) + (1fr,) * (data.turns + 1), rows: (if cramped { 1fr } else { 7mm },) + (1fr,) * 9,
    align: center + horizon, inset: 0pt, stroke: hairline,
    fill: (x, y) => if y == 0 { tint(accent) } else if y == 9 { sunshine.lighten(76%) },
    [], ..range(1, data.turns + 1).map(turn => label(say("Turn {turn}", turn: turn))), label(say("Tie")),
    ..(say("Wheel"), ..cards, say("Steals"), say("This turn"), say("Total"))
      .map(row => (label(row),) + ([],) * (data.turns + 1))
      .flatten(),
  )),
)

#let score-sheet = grid(
  rows: (9mm, 1fr), row-gutter: 1mm,
  grid(
    columns: (1fr, 1fr), rows: 9mm,
    align(horizon, logo(17pt)), align(right + horizon, display(14pt, say("Score sheet"))),
  ),
  grid(
    columns: (1fr,) * if wide { 1 } else { 2 }, column-gutter: 6mm, row-gutter: 2mm,
    rows: (1fr,) * if wide { data.teams } else { calc.ceil(data.teams / 2) },
    ..(side-table,) * data.teams,
  ),
)

#let cut-line = line(length: 100%, stroke: (paint: muted, thickness: 0.5pt, dash: "dashed"))

#let score-page = block(height: 100%, if wide or data.teams > 2 { score-sheet } else {
  grid(rows: (1fr, 16mm, 1fr), score-sheet, align(horizon, cut-line), score-sheet)
})
