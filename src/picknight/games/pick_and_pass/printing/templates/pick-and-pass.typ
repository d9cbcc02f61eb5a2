#import "icons.typ": suit-icon, suits
#import "/printing/templates/sheets.typ": card-sheet, frame
#import "/printing/templates/theme.typ": *

#show: booklet.with("Pick-and-pass")

#let logo(size) = display(size)[Pick-#text(fill: accent)[and]-pass]

// Cards lie every way up on a table, where a 6 and a 9 look alike.
#let numeral(card, size) = display(size, if card.number in (6, 9) {
  underline(stroke: size / 14, offset: size / 7, str(card.number))
} else { str(card.number) })

#let suit-card(card) = frame(suits.at(card.colour).colour, {
  let corner = align(center, stack(spacing: 2.2mm, numeral(card, 23pt), suit-icon(card.colour, 7mm)))
  place(top + left, dx: 3mm, dy: 3.5mm, corner)
  place(bottom + right, dx: -3mm, dy: -3.5mm, rotate(180deg, corner))
  at(0mm, -13mm, suit-icon(card.colour, 28mm))
  at(0mm, 12mm, numeral(card, 58pt))
  at(0mm, 28mm, display(12pt, fill: muted, card.name))
})

// The same either way up, so that a card's back tells nothing.
#let back = frame(accent, {
  for (index, suit) in (suits.keys().slice(0, 4) * 2).enumerate() {
    let angle = (index + 0.5) * 45deg
    at(20mm * calc.sin(angle), -32mm * calc.cos(angle), rotate(angle, suit-icon(suit, 8mm)))
  }
  at(0mm, -4mm, logo(17pt))
  at(0mm, 4mm, rotate(180deg, logo(17pt)))
})

#let miniature(card) = box(
  width: 11mm, height: 15.5mm, radius: 1.8mm, fill: white,
  stroke: 1pt + suits.at(card.colour).colour,
  at(0mm, -3.7mm, numeral(card, 13pt)) + at(0mm, 3.3mm, suit-icon(card.colour, 5.5mm)),
)

#let row(cards) = stack(dir: ltr, spacing: 1.5mm, ..cards.map(miniature))

#let rules-page = [
  #masthead(
    logo(31pt),
    say("Keep one card. Hand the rest to a neighbour who wants them."),
    grid(columns: 2, gutter: 1.5mm, ..suits.keys().slice(0, 4).map(suit => suit-icon(suit, 8mm))),
  )

  #set text(10.5pt * shrink)
  #say("*You need* {cards}, and {room}.", cards: data.materials.first(), room: data.materials.last())
  #if data.changes.len() > 0 [\ #say("*This variant:* {changes}.", changes: data.changes.join(", "))]

  = #say("How to play")
  #numbered(7.5mm, 4.6mm, data.steps.map(step => [#display(11.5pt, step.title + ".") #step.text]))

  = #say("A hand, added up")
  #grid(
    columns: (auto, 1fr), column-gutter: 5mm, align: horizon,
    row(data.example.cards),
    [#data.example.parts.map(part => part + linebreak()).join() #say("*Total: {points}*", points: data.example.points)],
  )

  #v(3mm)
  #block(height: 1fr, radius: 3mm, stroke: 1.3pt + ink, clip: true, table(
    columns: (20mm,) + (1fr,) * data.players, rows: (1fr,) * 4,
    align: center + horizon, inset: 0pt, stroke: hairline,
    fill: (x, y) => if y == 0 { tint(accent) },
    ..(say("Player"), ..(1, 2, 3).map(game => say("Game {game}", game: game)))
      .map(row => (text(9pt, weight: 800, row),) + ([],) * data.players)
      .flatten(),
  ))

  #v(2mm)
  #panel(sunshine.darken(5%))[
    = #say("Talk it over afterwards")
    #list(spacing: 0.9em, ..data.talking_points)
  ]
]

#card-sheet((rules-page,), suit-card, back)
