#import "chart.typ": *
#show: sheet.with("The Fate Chart")

#grid(
  rows: (auto, 1fr, auto, auto, auto),
  row-gutter: (2mm, 6mm, 5mm, 3mm),
  masthead[The Fate Chart],
  layout(room => chart(room.width, room.height)),
  chart-notes,
  chaos-track,
  credit-note,
)
