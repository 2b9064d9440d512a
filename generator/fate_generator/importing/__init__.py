"""Tables from elsewhere: one file for each format, and `convert` to write them as house rules."""
