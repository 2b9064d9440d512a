"""The game in a browser. `building` makes the pages, `static` shows them, and `inside` runs under Pyodide."""
