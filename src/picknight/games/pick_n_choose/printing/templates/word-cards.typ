// The front and the back of a Pick 'N' Choose card.

#import "fit.typ": fit
#import "icons.typ": activities, activity-icon
#import "/printing/templates/sheets.typ": frame
#import "/printing/templates/theme.typ": *

#let inner = 52mm
#let warning = rgb("#a31d13")

#let logo(size, dir: ltr) = stack(
  dir: dir, spacing: size * 0.2,
  ..(display(size)[Pick], rotate(-8deg, token(size * 1.15)[’N’]), display(size)[Choose])
    .map(part => align(if dir == ltr { horizon } else { center }, part)),
)

#let offer(activity, points, width, height) = {
  let (name, colour) = activities.at(activity)
  let unit = calc.min((height - 1mm) / 10, width / 17)
  let figures = str(points)
  block(width: width, height: height, inset: 0.5mm, block(
    width: 100%, height: 100%, radius: 2mm, stroke: 0.5pt + colour.lighten(35%),
    {
      at(-4.2 * unit, -1.4 * unit, activity-icon(activity, 5.2 * unit))
      at(3 * unit, -1.4 * unit, display(12 * unit / calc.max(3, figures.len()), figures))
      at(0mm, 3.1 * unit, text(2.2 * unit, weight: 700, name))
    },
  ))
}

// Each note gets a line, and a share of the remaining height by its length.
#let notes-below(notes, height) = {
  let lengths = notes.map(note => note.text.clusters().len() + 8)
  let spare = height - 3.8mm * notes.len()
  stack(..notes.zip(lengths).map(((note, length)) => {
    let asked = note.kind == "question"
    pad(y: 0.7mm, fit(
      note, inner, 2.4mm + spare * length / lengths.sum(), if note == notes.first() { 9.5pt } else { 7.5pt },
      whole: 5pt, fill: if asked { ink } else if note.kind == "accept" { muted } else { warning },
    ))
  }))
}

#let word-card(card) = frame(accent, {
  let bare = card.notes.len() == 0
  let head = if bare { 24mm } else { 19mm }
  // The prices spread out when there is nothing to say below them, and close up when there is much.
  let wordy = card.notes.map(note => note.text.clusters().len()).sum(default: 0) > 200
  let across = if bare and card.offers.len() <= 8 { 2 } else { 3 }
  let row-height = if bare { 13.3mm } else if wordy { 9mm } else { 11.3mm }
  let rows = card.offers.chunks(across).map(row => stack(
    dir: ltr,
    ..row.map(((activity, points)) => offer(activity, points, 54mm / across, row-height)),
  ))

  place(block(
    width: 100%, height: head, radius: (top: 4mm), fill: sunshine.lighten(76%),
    stroke: 1.3pt + accent,
    at(0mm, 0mm, fit(card.word, inner, head - 6mm, 23pt, whole: 8pt, bold: true)),
  ))
  let foot = 81mm - head - 3mm - rows.len() * row-height
  place(center + horizon, dy: head / 2, align(center, stack(
    ..rows, notes-below(card.notes, foot),
  )))
})

#let word-back = frame(accent, {
  for (index, activity) in activities.keys().enumerate() {
    let angle = index * 40deg
    at(22mm * calc.sin(angle), -4mm - 27mm * calc.cos(angle), activity-icon(activity, 7mm))
  }
  at(0mm, -5mm, logo(21pt, dir: ttb))
  at(0mm, 33mm, fit(data.title, 48mm, 8mm, 10pt, bold: true, fill: accent))
})
