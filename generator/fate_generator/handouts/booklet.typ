#import "chart.typ": *
#show: sheet.with(words.reference)
#set page(margin: (x: 16mm, top: 16mm, bottom: 20mm), footer: context {
  set text(size: 8pt, fill: soft)
  grid(columns: (1fr, auto), column-gutter: 5mm, rules.title, counter(page).display())
})
#set text(size: 10.5pt)

#let sections = rules.sections
// A chapter that fits on a page is kept whole.
#let chapter(title, left, right) = context {
  let body = { masthead(title); grid(columns: (1fr, 1fr), column-gutter: 8mm, left, right) }
  let height = measure(block(width: page.width - 32mm, body)).height
  block(breakable: height > page.height - 40mm, below: 12mm, body)
}

#v(1fr)
#align(center)[
  #text(size: 34pt, weight: "semibold", rules.title)
  #v(-4mm)
  #text(size: 15pt, style: "italic", fill: accent, words.subtitle)
  #v(8mm)
  #rules.chips.map(look => text(size: 17pt, chip(look))).join(h(4mm))
]
#v(14mm)
#pad(x: 45mm, text(size: 13pt, outline(title: none, depth: 1)))
#v(1.4fr)
#for credit in rules.credits { align(center, text(size: 9pt, fill: soft, credit)) }

#pagebreak()
#grid(
  rows: (auto, 1fr, auto, auto),
  row-gutter: (2mm, 6mm, 5mm),
  masthead(words.fate-chart),
  layout(room => chart(room.width, room.height)),
  chart-notes,
  chaos-track,
)

#chapter(words.questions, [#topic(sections.questions) #topic(sections.odds)], [
  #topic(sections.chaos) #topic(sections.scenes) #topic(sections.adjustments, label: auto)
])
#chapter(words.events, [#topic(sections.events) #topic(sections.lists)], topic(sections.focus, label: auto))
#chapter(words.flips, topic(sections.flips), topic(sections.hand))
#block(breakable: false, below: 12mm, flip-chances)
#chapter(words.chips, topic(sections.chips), for look in rules.chips { chip-effects(look) })

#pagebreak()
#masthead(words.tables)
#for section in rules.tables {
  let count = if section.details.all(row => row.value.len() < 20) { 5 } else { 2 }
  let height = calc.ceil(section.details.len() / count)
  block(breakable: height > 25, above: 1.4em, {
    heading(level: 2, section.title)
    prose(section.text)
    grid(
      columns: (1fr,) * count,
      column-gutter: 4mm,
      ..section.details.chunks(height).map(rows => grid(
        columns: (auto, 1fr),
        column-gutter: 0.6em,
        row-gutter: 0.7em,
        align: (right, left),
        ..rows.map(row => (text(fill: soft, row.label), row.value)).flatten(),
      )),
    )
  })
}

#if sections.rulings.details.len() > 0 {
  pagebreak()
  masthead(words.rulings)
  facts(sections.rulings, label: 26%)
}
