#import "chart.typ": *
#let marked = int(sys.inputs.marked)
#set page(width: 190mm, height: auto, margin: 5mm, fill: white)
#show: look.with(words.fate-chart)

#masthead(filled(words.marked, chaos: str(marked)))
#chart(rules.rows, 180mm, 13mm + 11mm * rules.rows.len(), current: marked)
#rules.steps.last() #words.numbers

#credit-note
