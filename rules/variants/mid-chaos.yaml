# yaml-language-server: $schema=../schema/house.schema.json
# Derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games,
# www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

variants:
  mid-chaos:
    name: Mid Chaos
    text: The Chaos Factor sways answers less. Events and scene tests still use its real value.
    excludes: [low-chaos, no-chaos]

chaos:
  # The column of the chart that each Chaos Factor reads.
  columns: {1: 3, 2: 4, 3: 4, 4: 5, 5: 5, 6: 5, 7: 6, 8: 6, 9: 7}
