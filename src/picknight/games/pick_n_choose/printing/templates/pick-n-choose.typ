#import "rules-sheet.typ": rules-page
#import "score-sheets.typ": score-page
#import "/printing/templates/sheets.typ": card-sheet
#import "/printing/templates/theme.typ": *
#import "wheel.typ": wheel-page
#import "word-cards.typ": word-back, word-card

#show: booklet.with("Pick 'N' Choose")

#card-sheet((rules-page, wheel-page, score-page), word-card, word-back)
