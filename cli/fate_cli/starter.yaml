# House rules. Write only what you want to change.
#
# To use an example, delete the "# " at the start of its lines.
# Indent with spaces, not tabs. Write null to remove something.
# Put text in "quotes" if it has a colon, a comma or a # in it.
#
# See what you changed:  fate check --house THIS_FILE
# Play with it:          fate play --house THIS_FILE
format: 1

title: Our table

## Add, rename or remove odds. New odds need a row in the chart below.
# odds:
#   long-shot: {name: Long Shot, aliases: [ls], below: unlikely}
#   certain: {name: Sure Thing}
#   impossible: null

## A whole row, from the lowest Chaos Factor up, or single cells by Chaos Factor.
## One number is the chance of Yes; its exceptional ranges are worked out for you.
# chart:
#   long-shot: [3, 8, 12, 20, 30, 42, 58, 70, 80]
#   likely: {5: 70, 6: 10/80/99}

# chaos:
#   start: 4

# hand:
#   size: 5

# chips:
#   limit: 5
#   types:
#     white:
#       effects:
#         shift: {do: {shift: 2}}
#     green:
#       name: Green
#       rank: 4
#       per_player: 1
#       effects:
#         cameo: {text: "An old friend turns up."}

## Roll on it with: !meaning weather
# tables:
#   weather:
#     name: Weather
#     roll: 1d6
#     rows: {1-3: Clear, 4-5: Rain, 6: Storm}
