"""The PDFs and the picture of the chart, set with Typst."""
