#import "chart.typ": *
#let marked = int(sys.inputs.marked)
#set page(width: 190mm, height: auto, margin: 5mm, fill: white)
#show: look.with("The Fate Chart")

#masthead[Chaos Factor #marked]
#chart(180mm, 13mm + 11mm * rules.rows.len(), marked: marked)
#rules.steps.last() #if rules.check.len() == 0 [Up to the large number is Yes. The small ones mark the exceptional answers.]

#credit-note
