// Users' text, set as large as its space allows. It stays a string, so it is never markup.

#import "/printing/templates/theme.typ": *

// What typst will not break by itself. Chinese and Japanese break between any two characters.
#let unbroken = regex("[^\s\p{Han}\p{Hiragana}\p{Katakana}]+")

// Fredoka has few accents. A word that needs more is set wholly in Nunito, not in a mixture.
#let beyond-fredoka = regex("[^ -ÿŒœ‘’“”–—…]")

#let smallest = 4pt

// Break `word` into even lines, none wider than `width`.
#let chopped(word, width, width-of) = {
  let letters = word.clusters()
  let fewest = calc.min(calc.ceil(width-of(word) / width), letters.len())
  for count in range(calc.max(fewest, 1), letters.len() + 1) {
    let lines = letters.chunks(calc.ceil(letters.len() / count)).map(array.join)
    if lines.all(line => width-of(line) <= width) { return lines.join("\n") }
  }
  word
}

// `passage` has the text, its direction and its language, and its owner for an error.
// A word is kept whole unless that would make it smaller than `whole`.
#let fit(passage, width, height, largest, whole: 6pt, bold: false, fill: ink) = context {
  let playful = bold and passage.text.match(beyond-fredoka) == none
  let styled(size, string) = text(
    string, size: size, fill: fill,
    font: if playful { "Fredoka" } else { body-font },
    weight: if bold and not playful { 800 } else { 600 },
    lang: passage.language, dir: if passage.rtl { rtl } else { ltr },
  )
  let width-at(size, string) = measure(styled(size, string)).width
  let words = passage.text.matches(unbroken).map(match => match.text)
  let widest = width-at(largest, words.join("\n", default: ""))
  let size = if widest > width { largest * (width / widest) * 0.99 } else { largest }
  let chop = size < whole
  if chop { size = calc.min(largest, 14pt) }
  while size >= smallest {
    let string = if chop {
      passage.text.replace(unbroken, match => chopped(match.text, width, width-at.with(size)))
    } else { passage.text }
    let lines = par(leading: size * 0.42, styled(size, string))
    if measure(lines, width: width).height <= height {
      return block(width: width, height: height, align(center + horizon, lines))
    }
    size *= 0.92
  }
  panic("no room on <" + passage.owner + ">")
}
