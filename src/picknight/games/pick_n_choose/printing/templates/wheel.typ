// The Wheel, to be spun with a pencil and a paper clip.

#import "icons.typ": activities, activity-icon, spinner
#import "/printing/templates/theme.typ": *
#import "word-cards.typ": logo

#let radius = 84mm
#let sweep = 360deg / data.sectors.len()

#let sector(index, fill) = place(polygon(
  fill: fill, stroke: (paint: ink, thickness: 1pt, join: "round"),
  (radius, radius),
  ..range(16).map(step => {
    let angle = (index - 0.5 + step / 15) * sweep
    (radius * (1 + calc.sin(angle)), radius * (1 - calc.cos(angle)))
  }),
))

#let wheel = block(width: 2 * radius, height: 2 * radius, {
  set align(top + left)
  for (index, name) in data.sectors.enumerate() {
    let angle = index * sweep
    let outwards(distance, body) = around(distance, angle, rotate(angle, body))
    if name in activities {
      sector(index, tint(activities.at(name).colour))
      outwards(75mm, display(16pt * shrink, activities.at(name).name))
      outwards(60mm, activity-icon(name, 17mm))
      outwards(43mm, display(14pt, fill: muted)[×2])
    } else {
      sector(index, white)
      outwards(66mm, box(fill: ink, radius: 3mm, inset: 3mm, display(25pt, fill: white, name)))
    }
  }
  at(0mm, 0mm, circle(radius: radius + 2mm, stroke: 4mm + sunshine.lighten(35%)))
  for edge in (radius, radius + 4mm) { at(0mm, 0mm, circle(radius: edge, stroke: 1.4pt + ink)) }
  for index in range(2 * data.sectors.len()) {
    around(radius + 2mm, index * sweep / 2, circle(radius: 1mm, fill: white, stroke: 0.6pt + ink))
  }
  at(0mm, 0mm, circle(radius: 5mm, fill: sunshine, stroke: 1.4pt + ink))
  at(0mm, 0mm, circle(radius: 0.8mm, fill: ink))
})

#let wheel-page = {
  grid(columns: (1fr, auto), align: horizon, display(28pt, say("The Wheel")), logo(16pt))
  v(1fr)
  align(center, wheel)
  v(1fr)
  panel(accent, grid(
    columns: (auto, 1fr, 1fr), column-gutter: 6mm, align: (horizon, top, top),
    spinner(26mm),
    [
      = #say("How to spin")
      #say("Straighten the outer end of a paper clip to make a pointer. Lay its loop over the middle dot, stand a pencil in the loop, and flick. If it stops on a line, flick again.")
    ],
    [
      = #say("Where it stops")
      #say("*An activity:* do all five cards that way, for double points.") \
      #say("*−100:* lose 100 points, then take an ordinary turn.")

      #let scarce = data.scarce.map(name => activities.at(name).name)
      #if scarce.len() > 0 {
        let names = if scarce.len() == 1 { scarce.first() } else {
          say("{others} or {last}", others: scarce.slice(0, -1).join(", "), last: scarce.last())
        }
        say("Too few cards in this deck offer {activities}: if it stops there, spin again.", activities: names)
      }
    ],
  ))
}
