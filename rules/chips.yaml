# yaml-language-server: $schema=schema/rules.schema.json
# Chips: an unofficial retelling of rules from 99 Towers (99towers.org).
format: 1

chips:
  limit: 3          # the most that one character may hold
  downgrade: true   # a chip can buy the effects of any lower rank
  text: |
    When a player delights the table, the GM has them pull a chip from the bag, unseen. A chip waits, from one play session to the next, until it is spent.
    The GM may also give an NPC a pool of chips, which nobody else can touch.

  # per_player is how many go into the bag for each player.
  # An effect's wording is made from `do`; `text` is added after it.
  types:
    white:
      name: White
      title: Minor Boon
      colour: "#f4efe4"
      rank: 1
      per_player: 5
      effects:
        shift:         {do: {shift: 1}}
        recover-minor: {do: {recover: {minor: 1}}, text: A free action.}
        speed:         {do: {speed: 2}}
    red:
      name: Red
      title: Major Boon
      colour: "#b3332b"
      rank: 2
      per_player: 2
      effects:
        flip:          {do: {flip: 1}}
        heal:          {do: {heal: {percent: 50}}, text: A free action.}
        recover-major: {do: {recover: {major: 1}}, text: A free action.}
    blue:
      name: Blue
      title: Fate Intervenes
      colour: "#27548f"
      rank: 3
      per_player: 1
      effects:
        reflip:        {do: {reflip: true}}
        heal-ally:     {do: {heal: {percent: 50, who: ally}}, text: A free action.}
        recover-all:   {do: {recover: {major: 1, minor: all}}}

# Just enough of a character sheet for chips to act on.
sheet:
  tracks: {stun: STUN, lethal: LETHAL}   # what can be hurt and healed: an id, and the name to show
  rounding: up                           # of healing by a share: up, down or nearest
