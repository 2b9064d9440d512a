# yaml-language-server: $schema=schema/rules.schema.json
# Random Events and the two lists. Derived from the Mythic Game Master Emulator Second Edition
# (Tana Pigeon, Word Mill Games, www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

events:
  on_doubles: true            # a Fate roll such as 33, if its digit is at most the Chaos Factor
  meaning: actions            # the table that gives an event its words
  words: 2                    # it is rolled until there are at least this many
  fallback: current-context   # the focus when the list to pick from is empty
  text: |
    A Random Event is something nobody asked about. Its focus says whom or what it concerns, and its meaning words are a spark. Take the first reading that fits the story and play on.
  roll: 1d100
  focus:
    remote-event:     {rolls: 1-5,    name: Remote event,                     text: News arrives from elsewhere.}
    ambiguous-event:  {rolls: 6-10,   name: Ambiguous event,                  text: Something odd whose point is not yet clear.}
    new-npc:          {rolls: 11-20,  name: New NPC,                          text: Someone new enters the story.}
    npc-action:       {rolls: 21-40,  name: NPC action,        picks: npc,    text: A known character makes a move.}
    npc-negative:     {rolls: 41-45,  name: NPC negative,      picks: npc,    text: A known character suffers a blow.}
    npc-positive:     {rolls: 46-50,  name: NPC positive,      picks: npc,    text: A known character catches a break.}
    toward-thread:    {rolls: 51-55,  name: Toward a thread,   picks: thread, text: A goal comes nearer.}
    away-from-thread: {rolls: 56-65,  name: Away from a thread, picks: thread, text: A goal slips further off.}
    close-thread:     {rolls: 66-70,  name: Close a thread,    picks: thread, text: A goal is settled for good or ill., closes: true}
    pc-negative:      {rolls: 71-80,  name: PC negative,       picks: pc,     text: Trouble finds a player's character.}
    pc-positive:      {rolls: 81-85,  name: PC positive,       picks: pc,     text: Luck finds a player's character.}
    current-context:  {rolls: 86-100, name: Current context,                  text: It grows out of what is happening now.}

# Every list has the same shape. There is a third, Features, if a focus picks a `feature`.
lists:
  sections: 5
  section_lines: 5
  max_weight: 3   # the most lines that one entry may fill
  text: |
    Keep open goals on the Threads list, and the people and powers of the story on the Characters list. An entry that fills more lines comes up more often.
    To roll on a list, roll one of the sections in use and then one of its lines. On a blank line, you choose.
