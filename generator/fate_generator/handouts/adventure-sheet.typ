#import "common.typ": *
#show: sheet.with(words.adventure-sheet)

#let lists = rules.lists
#let lines = lists.sections * lists.section_lines
#let titled(title, body) = grid(rows: (auto, 1fr), row-gutter: 2mm, heading(level: 2, title), body)

#let list-table = layout(room => {
  set text(size: calc.min(8pt, room.height / lines * 0.8), fill: soft)
  table(
    columns: (6mm, 6mm, 1fr),
    rows: (room.height - 1mm) / lines,
    inset: 0pt,
    align: center + horizon,
    stroke: (_, y) => (top: if calc.rem(y, lists.section_lines) == 0 { 0.9pt + ink } else { hairline }, bottom: hairline),
    ..range(lines).map(line => (
      ..if calc.rem(line, lists.section_lines) == 0 {
        (table.cell(rowspan: lists.section_lines, fill: tint, text(size: 1.4em, strong(str(calc.quo(line, lists.section_lines) + 1)))),)
      },
      str(calc.rem(line, lists.section_lines) + 1),
      [],
    )).flatten(),
  )
})

#let scene-log = table(
  columns: (13mm, 14mm, 1fr, 20mm, 1fr),
  rows: (auto, ..range(9).map(_ => 1fr)),
  stroke: hairline,
  fill: (_, y) => if y == 0 { tint },
  table.header(..words.log-columns.map(strong)),
  ..range(9 * 5).map(_ => []),
)

#grid(
  rows: (auto, auto, 1.75fr, 1fr, auto),
  row-gutter: (7mm, 5mm, 4mm, 3mm),
  masthead(words.adventure-sheet),
  [#words.adventure #box(width: 1fr, stroke: (bottom: hairline)) #h(5mm) #words.players #box(width: 1fr, stroke: (bottom: hairline))],
  grid(columns: (1fr, 1fr), rows: 1fr, column-gutter: 7mm, ..lists.titles.map(title => titled(title, list-table))),
  titled(words.scene-log, scene-log),
  credit-note,
)
