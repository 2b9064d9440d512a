# yaml-language-server: $schema=../schema/house.schema.json
# Derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games,
# www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

variants:
  fate-check:
    name: Fate Check
    text: Dice and two modifiers answer questions, in place of the chart.
    excludes: [first-edition]

check:
  roll: 2d10
  target: 11
  exceptional_yes: 18-20
  exceptional_no: 2-4
  exceptional_past_range: false   # true makes totals over 20 or under 2 exceptional too
  odds:
    certain: 5
    nearly-certain: 4
    very-likely: 2
    likely: 1
    fifty-fifty: 0
    unlikely: -1
    very-unlikely: -2
    nearly-impossible: -4
    impossible: -5
  chaos: {1: -5, 2: -4, 3: -2, 4: -1, 5: 0, 6: 1, 7: 2, 8: 4, 9: 5}
