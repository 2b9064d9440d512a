#import "chart.typ": *
#show: sheet.with(words.fate-chart)

#chart-pages(credit-note)
