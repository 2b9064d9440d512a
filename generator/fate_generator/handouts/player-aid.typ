#import "common.typ": *
#show: sheet.with(words.player-aid)

#let aid = grid(
  columns: (1fr, 1fr),
  column-gutter: 8mm,
  [#topic(rules.sections.flips) #topic(rules.sections.hand)],
  [#topic(rules.sections.chips) #for look in rules.chips { chip-effects(look) }],
)

#grid(
  rows: (auto, 1fr, auto),
  row-gutter: 5mm,
  masthead(words.cards-and-chips),
  layout(room => fitted(aid, room.width, room.height, 12.5pt)),
  credit-note,
)
