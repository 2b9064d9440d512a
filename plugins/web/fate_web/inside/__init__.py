"""What runs in the browser's Python. It speaks JSON to the pages, which hold no rule of the game."""
