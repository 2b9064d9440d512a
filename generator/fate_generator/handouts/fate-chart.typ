#import "chart.typ": *
#show: sheet.with(words.fate-chart)

#grid(
  rows: (auto, 1fr, auto, auto, auto),
  row-gutter: (2mm, 6mm, 5mm, 3mm),
  masthead(words.fate-chart),
  layout(room => chart(room.width, room.height)),
  chart-notes,
  chaos-track,
  credit-note,
)
