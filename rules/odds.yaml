# yaml-language-server: $schema=schema/rules.schema.json
# The odds ladder. Derived from the Mythic Game Master Emulator Second Edition
# (Tana Pigeon, Word Mill Games, www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

questions:
  default_odds: fifty-fifty
  # Only for a chart cell written as one number: the share of its Yes rolls,
  # and of its No rolls, that is exceptional.
  exceptional_percent: 20
  rounding: nearest   # of that share: up, down or nearest
  text: |
    When nobody at the table knows, ask something that Yes or No can settle. Pick the odds that feel right from the story so far, then let the dice speak.
    Read the answer as the most natural thing it could mean here. An exceptional answer is that same thing, taken further than you expected.

# Best odds first. Players may type the id, the name or an alias.
odds:
  certain:           {name: Certain,                            text: Anything else would be a shock.}
  nearly-certain:    {name: Nearly Certain,    aliases: [nc],   text: Only a fluke stands in the way.}
  very-likely:       {name: Very Likely,       aliases: [vl],   text: You would bet on it.}
  likely:            {name: Likely,                             text: The signs lean toward it.}
  fifty-fifty:       {name: 50/50, aliases: [50-50, "5050"],    text: You cannot tell either way.}
  unlikely:          {name: Unlikely,                           text: The signs lean against it.}
  very-unlikely:     {name: Very Unlikely,     aliases: [vu],   text: You would bet against it.}
  nearly-impossible: {name: Nearly Impossible, aliases: [ni],   text: It would take a fluke.}
  impossible:        {name: Impossible,                         text: It would take a miracle.}
