// The data, colours, type and page furniture that both games share.

#let data = json(bytes(sys.inputs.data))

// A text in the reader's language, with its {placeholders} filled in and its *bold* parts.
#let say(english, ..values) = {
  let parts = data.wording.at(english, default: english).replace("'", "’").split("*")
  for (index, part) in parts.enumerate() {
    let pieces = part.split(regex("[{}]")).enumerate()
    let filled = pieces.map(((at, piece)) => if calc.odd(at) [#values.at(piece)] else [#piece]).join()
    if calc.odd(index) { strong(filled) } else { filled }
  }
}

// The pages are full in English, so a wordier language gets smaller type.
#let shrink = {
  let length(texts) = texts.map(str.len).sum(default: 1)
  calc.min(1, calc.pow(length(data.wording.keys()) / length(data.wording.values()), 0.6))
}

#let ink = rgb("#241a3d")
#let accent = rgb("#5b35c9")
#let sunshine = rgb("#ffc531")
#let muted = ink.lighten(28%)
#let hairline = 0.4pt + ink.lighten(55%)

// Fills stay this pale to spare ink, and to keep text legible on them in grey.
#let tint(colour) = colour.lighten(90%)

// Nunito has only the Greek letters of mathematics, so it is kept out of Greek words.
#let body-font = ((name: "Nunito", covers: regex("[^\p{Greek}]")), "Libertinus Serif")
#let display(size, fill: ink, body) = text(
  font: ("Fredoka", ..body-font), weight: 600, size: size, fill: fill, body,
)

#let booklet(title, body) = {
  set document(title: title)
  set page(paper: if data.paper == "letter" { "us-letter" } else { "a4" }, margin: 14mm)
  set text(font: body-font, size: 9.5pt, weight: 500, fill: ink, ligatures: false, lang: data.language)
  set par(leading: 0.55em, spacing: 0.85em)
  show heading: it => block(
    above: 1.35em, below: 0.7em, sticky: true, display(13pt, fill: accent, it.body),
  )
  body
}

// Centre `body` on a point, measured from the middle of its container.
#let at(x, y, body) = place(center + horizon, dx: x, dy: y, body)

// The same by distance and by angle, clockwise from twelve o'clock.
#let around(radius, angle, body) = at(radius * calc.sin(angle), -radius * calc.cos(angle), body)

#let token(size, body) = box(
  width: size, height: size, radius: 50%, fill: sunshine, stroke: size / 24 + ink,
  align(center + horizon, display(size * 0.58, body)),
)

#let masthead(logo, tagline, decoration) = block(
  width: 100%, inset: (x: 6mm, y: 4.5mm), radius: 5mm, stroke: 1.6pt + ink, below: 5mm,
  grid(
    columns: (1fr, auto), align: horizon,
    stack(spacing: 3.5mm, logo, text(11pt, weight: 700, fill: accent, tagline)),
    decoration,
  ),
)

#let panel(colour, body) = block(
  width: 100%, inset: 3.5mm, radius: 3mm, fill: tint(colour), breakable: false, body,
)

#let numbered(size, gap, items) = grid(
  columns: (size, 1fr), column-gutter: size * 0.4, row-gutter: gap, align: horizon,
  ..items.enumerate(start: 1).map(((number, item)) => (token(size, str(number)), item)).flatten(),
)
