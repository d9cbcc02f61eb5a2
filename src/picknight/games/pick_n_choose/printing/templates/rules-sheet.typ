// Pick 'N' Choose on one page.

#import "icons.typ": activities, activity-icon
#import "/printing/templates/theme.typ": *
#import "word-cards.typ": logo

#let turns = if data.turns == 1 { say("1 turn") } else { say("{count} turns", count: data.turns) }
#let timed = data.seconds != none
#let time = if timed {
  let (minutes, seconds) = (calc.quo(data.seconds, 60), calc.rem(data.seconds, 60))
  if minutes == 1 { say("1 minute") } else if minutes > 1 { say("{count} minutes", count: minutes) }
  if minutes > 0 and seconds > 0 [ ]
  if seconds == 1 { say("1 second") } else if seconds > 1 { say("{count} seconds", count: seconds) }
}
// Translators: The subject of "writes down" and of "may steal".
#let rivals = if data.teams == 2 { say("the other team") } else { say("the next team") }

#let manners = (
  drawing: (say("Sketch it in pencil."), say("Write letters or numbers.")),
  clay: (say("Model it. Your model may move and act."), none),
  mime: (say("Act it out."), say("Make a sound, or touch or point at anything nearby.")),
  hum: (say("Hum a tune, or whistle it."), say("Open your mouth as you hum.")),
  wire: (say("Bend it into shape. The wires may move and act."), none),
  clown: (say("Pull faces and make noises."), say("Say real words, sing or hum.")),
  one-word: (
    say("Say one word. Add a second if you must, for the Two words price."),
    say("Translate the answer or use its root."),
  ),
  two-words: (
    say("Say two words, together or with guesses in between."),
    say("Translate the answer or use its root."),
  ),
  question: (say("Read out the card's question."), say("Add anything to it.")),
)

#let activity-rule(activity) = {
  let (name, colour) = activities.at(activity)
  let (allowed, barred) = manners.at(activity)
  set text(0.96em)
  block(width: 100%, height: 100%, inset: 2.3mm, radius: 3mm, stroke: 1pt + colour, grid(
    columns: (9mm, 1fr), column-gutter: 2mm, row-gutter: 2.2mm,
    grid.cell(rowspan: 2, activity-icon(activity, 9mm)),
    display(12pt, name),
    [#say("*Do:* {rule}", rule: allowed) #if barred != none [\ #say("*Don't:* {rule}", rule: barred)]],
  ))
}

#let rules-page = text(shrink * if data.paper == "a4" { 10.6pt } else { 10pt }, block(height: 100%, grid(
  rows: (auto, auto, 1fr), row-gutter: 5mm,
  masthead(
    logo(29pt),
    [
      #if timed { say("Five words, nine ways, {seconds} seconds.", seconds: data.seconds) } else { say("Five words, nine ways, no timer.") }
      #if data.boxed { say("The harder the way, the more it pays.") } else { say("Printed with your house rules.") }
    ],
    grid(columns: 3, gutter: 1.2mm, ..activities.keys().map(name => activity-icon(name, 5.5mm))),
  ),
  grid(
    columns: (1.15fr, 1fr), column-gutter: 8mm,
    [
      = #say("Get ready")
      #if timed { say("Find a timer, pencils, paper, modelling clay and two bendy wires.") } else {
        say("Find pencils, paper, modelling clay and two bendy wires.")
      }
      #say("Shuffle the cards. Make {count} even teams and name them on a score sheet. The youngest player's team starts.", count: data.teams)

      = #say("Your team's turn")
      #numbered(5.5mm, 3.6mm, (
        say("Choose a *Host*, who may spin the Wheel, then lays out five cards face down, unseen."),
        [
          #if timed { say("Start the timer: *{time}*.", time: time) }
          #say("The Host looks at one card, chooses an activity from it and *announces* it before beginning.")
        ],
        say("Guess as often as you like. The Host may signal “nearly” or “go on”. A right answer earns that activity's price, which {rivals} writes down.", rivals: rivals),
        say("The Host may *pass* any card and return to it later, but an announced activity cannot be changed."),
        [
          #if timed { say("Stop when all five are guessed or time is up.") } else {
            say("Stop when all five are guessed or the Host ends the turn.")
          }
          #say("Then {rivals} may *steal*: they agree on one answer for each card that was announced but not guessed, and if right, take what it would have earned.", rivals: rivals)
        ],
      ))
    ],
    [
      = #say("The Wheel")
      #say("Behind on points? Spin once, before drawing your cards. On an activity, do all five that way for *double points*, with no second word after One word; swap any card that lacks it. On *−100*, lose 100 points and take an ordinary turn.")

      = #say("Winning")
      #say("After *{turns} each*, the highest score wins. Teams that tie for first play one more turn each, until one leads.", turns: turns)

      = #say("Two players")
      #say("Play together, swapping Host each turn, with no steals. You both win if you have *{target} points* or more after {turns}.", target: data.target, turns: turns)

      = #say("Three players")
      #say("One player is *neutral*: they guess in every turn and have no score. The two rivals take turns as Host, the younger first, and may steal from each other.")
    ],
  ),
  grid(
    columns: (1fr,) * 3, rows: (auto, 1fr, 1fr, 1.25fr), gutter: 2.5mm,
    grid.cell(colspan: 3)[= #say("The nine activities")],
    ..activities.keys().map(activity-rule),
  ),
)))
