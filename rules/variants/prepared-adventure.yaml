# yaml-language-server: $schema=../schema/house.schema.json
# Derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games,
# www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

variants:
  prepared-adventure:
    name: Prepared Adventure
    text: For a published adventure. Scenes stay as written, and events draw on a third list, of its Features.
    excludes: [first-edition]

scenes:
  keep: true

events:
  focus:
    remote-event: null
    ambiguous-event: null
    new-npc: null
    toward-thread: null
    away-from-thread: null
    close-thread: null
    feature:         {rolls: 1-20, name: Adventure feature, picks: feature, text: Something from the adventure comes into play.}
    npc-negative:    {rolls: 41-50}
    npc-positive:    {rolls: 51-55}
    pc-negative:     {rolls: 56-70}
    pc-positive:     {rolls: 71-80}
    current-context: {rolls: 81-100}
