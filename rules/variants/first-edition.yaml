# yaml-language-server: $schema=../schema/house.schema.json
# Derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games,
# www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

variants:
  first-edition:
    name: First Edition
    text: The longer odds ladder, the chart and the event focus table of Mythic's first edition.
    excludes: [fate-check]

odds:
  certain: null
  nearly-certain: null
  nearly-impossible: null
  near-sure-thing: {name: Near Sure Thing, above: very-likely,     text: Only a fluke stands in the way.}
  a-sure-thing:    {name: A Sure Thing,    above: near-sure-thing, text: Anything else would be a shock., aliases: [sure thing]}
  has-to-be:       {name: Has To Be,       above: a-sure-thing,    text: Nothing else makes sense.}
  somewhat-likely: {name: Somewhat Likely, above: fifty-fifty,     text: A shade better than even.}
  no-way:          {name: No Way,          above: impossible,      text: It would take a fluke.}

# A lone number gets its flanks by the usual formula; whole cells are where that edition differs.
chart_columns:     [1,        2,        3,        4,        5,        6,        7,        8,        9]
chart:
  has-to-be:       [80,       16/85/97, 90,       95,       95,       100,      100,      130,      26/145/x]
  a-sure-thing:    [55,       65,       80,       16/85/97, 90,       95,       95,       110,      125]
  near-sure-thing: [50,       55,       75,       80,       90,       95,       95,       100,      115]
  very-likely:     [45,       50,       65,       75,       16/85/97, 90,       95,       95,       105]
  likely:          [25,       35,       50,       55,       75,       16/85/97, 90,       95,       100]
  somewhat-likely: [20,       25,       45,       50,       65,       80,       16/85/97, 90,       95]
  fifty-fifty:     [10,       15,       25,       35,       50,       65,       75,       16/85/97, 95]
  unlikely:        [5,        10,       15,       20,       35,       50,       55,       75,       90]
  very-unlikely:   [5,        5,        10,       15,       25,       45,       50,       65,       16/85/97]
  no-way:          [0,        5,        5,        10,       15,       25,       35,       50,       75]
  impossible:      [-20,      0,        0,        5,        5,        10,       15,       25,       50]

events:
  focus:
    remote-event:     {rolls: 1-7}
    npc-action:       {rolls: 8-28}
    new-npc:          {rolls: 29-35}
    toward-thread:    {rolls: 36-45}
    away-from-thread: {rolls: 46-52}
    close-thread:     {rolls: 53-55}
    pc-negative:      {rolls: 56-67}
    pc-positive:      {rolls: 68-75}
    ambiguous-event:  {rolls: 76-83}
    npc-negative:     {rolls: 84-92}
    npc-positive:     {rolls: 93-100}
    current-context:  {rolls: null}   # never rolled, but still the focus when a list is empty
