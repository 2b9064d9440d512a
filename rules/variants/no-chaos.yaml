# yaml-language-server: $schema=../schema/house.schema.json
# Derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games,
# www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

variants:
  no-chaos:
    name: No Chaos
    text: The Chaos Factor does not sway answers. Events and scene tests still use its real value.
    excludes: [mid-chaos, low-chaos]

chaos:
  # The column of the chart that each Chaos Factor reads.
  columns: {1: 5, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5, 7: 5, 8: 5, 9: 5}
