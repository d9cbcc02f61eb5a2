// Pick 'N' Choose on one page.

#import "icons.typ": activities, activity-icon
#import "/printing/templates/theme.typ": *
#import "word-cards.typ": logo

#let spelt(number) = ("one", "two", "three", "four", "five", "six", "seven", "eight").at(number - 1)
#let counted(number, unit) = [#number #unit#if number not in (1, "one") [s]]
#let turns = counted(spelt(data.turns), "turn")
#let timed = data.seconds != none
#let time = if timed {
  let parts = ((calc.quo(data.seconds, 60), "minute"), (calc.rem(data.seconds, 60), "second"))
  parts.filter(part => part.first() > 0).map(part => counted(..part)).join(" ")
}
#let other-team = if data.teams == 2 [other team] else [next team]

#let manners = (
  drawing: ([Sketch it in pencil.], [Write letters or numbers.]),
  clay: ([Model it. Your model may move and act.], none),
  mime: ([Act it out.], [Make a sound, or touch or point at anything nearby.]),
  hum: ([Hum a tune, or whistle it.], [Open your mouth as you hum.]),
  wire: ([Bend it into shape. The wires may move and act.], none),
  clown: ([Pull faces and make noises.], [Say real words, sing or hum.]),
  one-word: (
    [Say one word. Add a second if you must, for the Two words price.],
    [Translate the answer or use its root.],
  ),
  two-words: (
    [Say two words, together or with guesses in between.],
    [Translate the answer or use its root.],
  ),
  question: ([Read out the card's question.], [Add anything to it.]),
)

#let activity-rule(activity) = {
  let (name, colour) = activities.at(activity)
  let (allowed, barred) = manners.at(activity)
  set text(0.96em)
  block(width: 100%, height: 100%, inset: 2.3mm, radius: 3mm, stroke: 1pt + colour, grid(
    columns: (9mm, 1fr), column-gutter: 2mm, row-gutter: 2.2mm,
    grid.cell(rowspan: 2, activity-icon(activity, 9mm)),
    display(12pt, name),
    [*Do:* #allowed #if barred != none [\ *Don't:* #barred]],
  ))
}

#let rules-page = text(if data.paper == "a4" { 10.6pt } else { 10pt }, block(height: 100%, grid(
  rows: (auto, auto, 1fr), row-gutter: 5mm,
  masthead(
    logo(29pt),
    [Five words, nine ways, #if timed [#data.seconds seconds] else [no timer].
      #if data.boxed [The harder the way, the more it pays.] else [Printed with your house rules.]],
    grid(columns: 3, gutter: 1.2mm, ..activities.keys().map(name => activity-icon(name, 5.5mm))),
  ),
  grid(
    columns: (1.15fr, 1fr), column-gutter: 8mm,
    [
      = Get ready
      Find #if timed [a timer,] pencils, paper, modelling clay and two bendy wires. Shuffle the cards. Make
      #spelt(data.teams) even teams and name them on a score sheet. The youngest player's team starts.

      = Your team's turn
      #numbered(5.5mm, 3.6mm, (
        [Choose a *Host*, who may spin the Wheel, then lays out five cards face down, unseen.],
        [#if timed [Start the timer: *#time*.] The Host looks at one card, chooses an activity
          from it and *announces* it before beginning.],
        [Guess as often as you like. The Host may signal "nearly" or "go on". A right answer earns
          that activity's price, which the #other-team writes down.],
        [The Host may *pass* any card and return to it later, but an announced activity cannot be
          changed.],
        [Stop when all five are guessed or #if timed [time is up] else [the Host ends the turn].
          The #other-team may then *steal*: they agree on
          one answer for each card that was announced but not guessed, and if right, take what
          it would have earned.],
      ))
    ],
    [
      = The Wheel
      Behind on points? Spin once, before drawing your cards. On an activity, do all five that way
      for *double points*, with no second word after One word; swap any card that lacks it. On
      *-100*, lose 100 points and take an ordinary turn.

      = Winning
      After *#turns each*, the highest score wins. Teams that tie for first play one more turn
      each, until one leads.

      = Two players
      Play together, swapping Host each turn, with no steals. You both win if you have *#data.target
      points* or more after #turns.

      = Three players
      One player is *neutral*: they guess in every turn and have no score. The two rivals take
      turns as Host, the younger first, and may steal from each other.
    ],
  ),
  grid(
    columns: (1fr,) * 3, rows: (auto, 1fr, 1fr, 1.25fr), gutter: 2.5mm,
    grid.cell(colspan: 3)[= The nine activities],
    ..activities.keys().map(activity-rule),
  ),
)))
