// Cards on paper: nine a sheet, with cut marks, and backs that land behind their fronts.

#import "theme.typ": *

#let card-width = 62mm
#let card-height = 86mm
#let (across, down) = (3, 3)

// The white border absorbs a crooked cut, and a printer's drift between the two sides.
#let frame(colour, body) = block(
  width: card-width, height: card-height, inset: 2.5mm,
  block(width: 100%, height: 100%, radius: 4mm, stroke: 1.3pt + colour, body),
)

#let cut-marks = {
  for column in range(across + 1) {
    for row in range(down + 1) {
      let reach(outermost) = if outermost { 6mm } else { 1.5mm }
      let (x, y) = (column * card-width, row * card-height)
      let stroke = 0.4pt + ink
      place(line(start: (x - reach(column == 0), y), end: (x + reach(column == across), y), stroke: stroke))
      place(line(start: (x, y - reach(row == 0)), end: (x, y + reach(row == down)), stroke: stroke))
    }
  }
}

// The cards are centred on the paper, so turning it over only mirrors their columns.
#let side(cards, mirrored: false, furniture: none) = page(margin: 0pt, at(0pt, 0pt, block(
  width: across * card-width, height: down * card-height,
  {
    set align(top + left)
    for (index, card) in cards.enumerate() {
      let (row, column) = (calc.quo(index, across), calc.rem(index, across))
      if mirrored { column = across - 1 - column }
      place(dx: column * card-width, dy: row * card-height, card)
    }
    furniture
  },
)))

// One sheet of the deck. The `opening` pages go before the first.
#let card-sheet(opening, front, back) = {
  if data.sheet_number == 1 {
    // With backs the whole file is printed two-sided, so each gets a sheet of its own.
    for part in opening { part + pagebreak(weak: true, to: if data.backs { "odd" }) }
  }
  let caption = text(7pt, fill: muted, say("Sheet {sheet} of {sheets}", sheet: data.sheet_number, sheets: data.sheet_count))
  side(data.cards.map(front), furniture: cut-marks + place(bottom + center, dy: 3mm, caption))
  if data.backs { side((back,) * data.cards.len(), mirrored: true) }
}
