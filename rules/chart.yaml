# yaml-language-server: $schema=schema/rules.schema.json
# The Fate Chart. Derived from the Mythic Game Master Emulator Second Edition
# (Tana Pigeon, Word Mill Games, www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
#
# Roll 1d100 against a cell such as 13/65/94:
#   up to 13  Exceptional Yes      up to 65  Yes
#   from 94   Exceptional No       the rest  No
# An x marks a result that cannot occur. Write one number, such as 70, and the
# two flanks are worked out for you.
format: 1

# Chaos Factor:
chart_columns:       [1,         2,         3,         4,         5,         6,         7,         8,         9]
chart:
  certain:           [10/50/91,  13/65/94,  15/75/96,  17/85/98,  18/90/99,  19/95/100, 20/99/x,   20/99/x,   20/99/x]
  nearly-certain:    [7/35/88,   10/50/91,  13/65/94,  15/75/96,  17/85/98,  18/90/99,  19/95/100, 20/99/x,   20/99/x]
  very-likely:       [5/25/86,   7/35/88,   10/50/91,  13/65/94,  15/75/96,  17/85/98,  18/90/99,  19/95/100, 20/99/x]
  likely:            [3/15/84,   5/25/86,   7/35/88,   10/50/91,  13/65/94,  15/75/96,  17/85/98,  18/90/99,  19/95/100]
  fifty-fifty:       [2/10/83,   3/15/84,   5/25/86,   7/35/88,   10/50/91,  13/65/94,  15/75/96,  17/85/98,  18/90/99]
  unlikely:          [1/5/82,    2/10/83,   3/15/84,   5/25/86,   7/35/88,   10/50/91,  13/65/94,  15/75/96,  17/85/98]
  very-unlikely:     [x/1/81,    1/5/82,    2/10/83,   3/15/84,   5/25/86,   7/35/88,   10/50/91,  13/65/94,  15/75/96]
  nearly-impossible: [x/1/81,    x/1/81,    1/5/82,    2/10/83,   3/15/84,   5/25/86,   7/35/88,   10/50/91,  13/65/94]
  impossible:        [x/1/81,    x/1/81,    x/1/81,    1/5/82,    2/10/83,   3/15/84,   5/25/86,   7/35/88,   10/50/91]
