// The look that all handouts share. Every tint is light enough to photocopy.
#let rules = json(bytes(sys.inputs.rules))
#let words = rules.words
#let ink = rgb("#25211c")
#let soft = rgb("#5b5347")
#let accent = rgb("#7a2a22")
#let hairline = 0.4pt + rgb("#a89f8e")
#let tint = rgb("#f3eee2")

// A sentence from words.py, with content in its gaps.
#let filled(sentence, ..gaps) = for part in sentence { if part.style == "code" { gaps.at(part.text) } else { part.text } }

// A star and a tint, so that the mark survives a photocopier.
#let house = rgb("#fae7a0")
#let is-marked(keys) = keys in rules.marked
#let marked(keys, body) = if is-marked(keys) [#highlight(fill: house, body)#sym.ast.basic] else { body }

#let credit-note = {
  if rules.marked.len() > 0 { text(size: 8pt, highlight(fill: house)[#sym.ast.basic #words.starred] + " ") }
  text(size: 7pt, fill: soft, rules.credits.join(" "))
}

#let look(title, body) = {
  set document(title: rules.title + ": " + title, date: none)
  set text(font: ("Libertinus Serif", "New Computer Modern", "DejaVu Sans Mono"), size: 10pt, fill: ink, lang: words.language)
  set par(leading: 0.52em, spacing: 0.75em)
  show heading.where(level: 1): it => block(below: 0.6em, text(size: 2em, weight: "semibold", it.body))
  show heading.where(level: 2): it => block(above: 1.1em, below: 0.55em, sticky: true, text(fill: accent, weight: "semibold", it.body))
  show heading.where(level: 3): it => block(above: 0.9em, below: 0.5em, sticky: true, text(weight: "semibold", it.body))
  body
}

#let sheet(title, body) = {
  set page(paper: sys.inputs.paper, margin: (x: 14mm, y: 13mm))
  look(title, body)
}

#let masthead(title) = block(width: 100%, stroke: (bottom: 1pt + accent), inset: (bottom: 2.5mm), grid(
  columns: (auto, 1fr),
  column-gutter: 8mm,
  align: (left + bottom, right + bottom),
  heading(level: 1, title), text(size: 1.2em, style: "italic", fill: accent, rules.title),
))

// Sets `body` in the largest type, up to `size`, at which it fits the box.
#let fitted(body, width, height, size) = context {
  let size = size
  while size > 2pt and measure(block(width: width, text(size: size, body))).height > height { size *= 0.94 }
  text(size: size, body)
}

#let prose(passage, keys: "-") = for paragraph in passage.split("\n").filter(each => each != "") { par(marked(keys, paragraph)) }

#let facts(section, label: auto) = if section.details.len() > 0 {
  table(
    columns: (label, 1fr),
    stroke: (_, y) => (top: hairline, bottom: hairline),
    inset: (x: 0.4em, y: 0.36em),
    ..section.details.map(fact => (text(weight: "semibold", fact.label), marked(fact.keys, fact.value))).flatten(),
  )
}

// These rules may have no such section.
#let topic(name, label: 34%) = if name in rules.sections {
  let section = rules.sections.at(name)
  heading(level: 2, section.title)
  prose(section.text, keys: section.key + ".text")
  facts(section, label: label)
}

#let chip(look) = pdf.artifact(box(baseline: 30%, {
  circle(radius: 1.15em, fill: rgb(look.fill), stroke: 0.6pt + ink)
  place(center + horizon, circle(radius: 0.98em, stroke: (paint: rgb(look.ink), thickness: 0.26em, dash: (0.3em, 0.47em))))
  place(center + horizon, text(fill: rgb(look.ink), weight: "bold", str(look.mark)))
}))

#let chip-effects(look) = {
  heading(level: 3, [#chip(look) #h(0.3em) #look.title])
  facts(look, label: 34%)
}

#let flip-chances = {
  heading(level: 2, words.chances)
  table(
    columns: (auto, ..rules.flip_sizes.map(_ => 1fr)),
    align: right,
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + ink } else { hairline }),
    inset: (x: 0.4em, y: 0.3em),
    table.header(strong(words.cards), ..rules.flip_sizes.map(size => strong(str(size)))),
    ..rules.flip_chances.map(row => (strong(row.first() + "+"), ..row.slice(1))).flatten(),
  )
}

#let numbered-pages(body) = {
  set page(margin: (x: 16mm, top: 16mm, bottom: 20mm), footer: context {
    set text(size: 8pt, fill: soft)
    grid(columns: (1fr, auto), column-gutter: 5mm, rules.title, counter(page).display())
  })
  body
}

#let roll-table((title, about, is-rolled, rows)) = {
  let longest = calc.max(..rows.map(row => row.last().len()))
  let count = if not is-rolled or longest > 110 { 1 } else if longest < 15 { 7 } else if longest < 21 { 5 } else if longest < 29 { 4 } else if longest < 41 { 3 } else { 2 }
  let height = calc.ceil(rows.len() / count)
  block(breakable: height * longest > 3600 or height > 50, above: 1em, {
    heading(level: 2, title)
    prose(about)
    set text(size: 8.5pt)
    set par(leading: 0.4em)
    // One paragraph for each column: a cell for each row would take several times as long to set.
    let digits = calc.max(..rows.map(row => row.first().len()))
    // Bare numbers line up with digit-wide spaces, which set faster than boxes.
    let row = if rows.map(array.first) == range(1, rows.len() + 1).map(str) {
      ((label, result)) => "\u{2007}" * (digits - label.len()) + label + "\u{2007}" + result
    } else {
      ((label, result)) => [#box(width: digits * 0.52em + 0.5em, label)#result]
    }
    if longest > 60 or not is-rolled {
      grid(columns: (1fr,) * count, column-gutter: 4mm, ..rows.chunks(height).map(rows => grid(
        columns: (auto, 1fr),
        column-gutter: 0.6em,
        row-gutter: 0.62em,
        ..rows.flatten(),
      )))
    } else {
      grid(columns: (1fr,) * count, column-gutter: 3mm, ..rows.chunks(height).map(rows => rows.map(row).join("\n")))
    }
  })
}
