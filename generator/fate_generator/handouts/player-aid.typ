#import "common.typ": *
#show: sheet.with(words.player-aid)

#let halves = (topic("flips") + topic("hand"), topic("chips") + rules.chips.map(chip-effects).join()).filter(half => half != none)
#let aid = grid(columns: halves.map(_ => 1fr), column-gutter: 8mm, ..halves)

#grid(
  rows: (auto, 1fr, auto),
  row-gutter: 5mm,
  masthead(words.player-aid),
  layout(room => fitted(aid, room.width, room.height, 12.5pt)),
  credit-note,
)
