# yaml-language-server: $schema=../schema/house.schema.json
# Derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games,
# www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

variants:
  low-chaos:
    name: Low Chaos
    text: The Chaos Factor barely sways answers. Events and scene tests still use its real value.
    excludes: [mid-chaos, no-chaos]

chaos:
  # The column of the chart that each Chaos Factor reads.
  columns: {1: 4, 2: 4, 3: 5, 4: 5, 5: 5, 6: 5, 7: 5, 8: 6, 9: 6}
