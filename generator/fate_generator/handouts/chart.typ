// The Fate Chart itself, and the notes that go under it.
#import "common.typ": *

#let cell(parts, size) = if parts.len() == 1 { text(size: size, weight: "bold", parts.first()) } else {
  let flank(number) = text(size: size * 0.63, fill: soft, number)
  box[#flank(parts.at(0))#text(size: size * 0.7)[ ]#text(size: size, weight: "bold", parts.at(1))#text(size: size * 0.7)[ ]#flank(parts.at(2))]
}

// Fills the given box, whatever the number of odds and the length of their names.
#let chart(width, height, marked: none) = context {
  let names = rules.rows.map(row => row.name)
  let name-width(name) = measure(text(size: 11pt, weight: "semibold", name)).width
  let label = calc.min(calc.max(18mm, ..names.map(name-width)) + 4mm, 44mm)
  let column = (width - label) / rules.factors.len()
  let head = 7mm
  let row-height = calc.min((height - head - 6mm) / rules.rows.len(), 21mm)
  let cells = rules.rows.map(row => row.squares.map(square => square.parts.join("/"))).flatten().dedup()
  let widest = calc.max(..cells.map(each => measure(cell(each.split("/"), 10pt)).width))
  let size = calc.min(15pt, 10pt * ((column - 2mm) / widest), row-height * 0.8)
  let name(odds) = {
    let longest = calc.max(..odds.split(" ").map(name-width))
    let unbroken = if odds.match(regex("[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")) == none { (label - 3mm) / longest } else { 1 }
    set par(leading: 0.35em)
    fitted(text(weight: "semibold", odds), label - 3mm, row-height - 1mm, 11pt * calc.clamp(unbroken, 0.3, 1))
  }
  let shade(chance) = if chance > 50 { color.mix((rgb("#bcd9d2"), chance - 50), (white, 100 - chance)) } else {
    color.mix((rgb("#f3dccb"), 50 - chance), (white, chance))
  }
  let edge(factor) = if factor == marked { (x: 2.2pt + accent, y: hairline) } else { (:) }
  table(
    columns: (label, ..rules.factors.map(_ => column)),
    rows: (6mm, head, row-height),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, _) => (left: if x == 0 { 1.5mm } else { 0pt }, rest: 0pt),
    stroke: (x, y) => if y > 1 { hairline },
    table.header(
      [], table.cell(colspan: rules.factors.len(), text(fill: soft, tracking: 0.06em, smallcaps(words.chaos-factor))),
      table.cell(fill: ink, text(fill: white, size: 11pt, weight: "semibold", words.odds)),
      ..rules.factors.map(factor => table.cell(
        fill: if factor == marked { accent } else { ink },
        text(fill: white, size: calc.min(13pt, column * 0.6), weight: "bold", str(factor)),
      )),
    ),
    ..rules.rows.map(row => (
      table.cell(fill: tint, name(row.name)),
      ..row.squares.map(square => table.cell(fill: shade(square.chance), stroke: edge(square.chaos), cell(square.parts, size))),
    )).flatten(),
  )
}

#let legend = {
  let sample = rules.sample
  heading(level: 2, words.reading-a-cell)
  let ranges = table(
    columns: (auto, 1fr),
    stroke: (y: hairline, x: none),
    inset: (x: 0.4em, y: 0.32em),
    ..sample.bands.map(band => (strong(if band.low == band.high [#band.low] else [#band.low–#band.high]), band.label)).flatten(),
  )
  filled(words.sample, cell: cell(sample.parts, 1.2em), ranges: ranges)
  words.exceptions
}

#let chaos-track = {
  let radius = calc.min(5mm, 52mm / rules.factors.len())
  let stop(factor) = circle(radius: radius, inset: 0pt, stroke: (if factor == rules.start { 2pt } else { 0.6pt }) + ink, {
    align(center + horizon, text(size: radius, weight: "bold", str(factor)))
  })
  block(width: 100%, fill: tint, inset: 3mm, radius: 1.5mm, grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    align: horizon,
    [#text(fill: accent, weight: "semibold", size: 1.2em, words.chaos-track) \ #words.tracking],
    stack(dir: ltr, spacing: radius * 0.4, ..rules.factors.map(stop)),
  ))
}

#let chart-notes = grid(
  columns: (1.1fr, 1.1fr, 0.8fr),
  column-gutter: 7mm,
  [#heading(level: 2, words.how-to-ask) #enum(spacing: 0.7em, ..rules.steps)],
  legend,
  [#heading(level: 2, words.random-events) #rules.event_rule],
)
