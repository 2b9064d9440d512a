# yaml-language-server: $schema=schema/rules.schema.json
# Progress tracks, and questions about NPCs. Derived from the Mythic Game Master Emulator Second Edition
# (Tana Pigeon, Word Mill Games, www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

progress:
  lengths: [10, 15, 20]   # a track has the first, unless another is named
  phase: 5                # points; each phase but the last must have a flashpoint
  progress_points: 2
  flashpoint_points: 2
  text: |
    Give a thread a track when you want the story to head for it. Mark progress when you come nearer to its goal, and a flashpoint when it takes a dramatic turn.
    When you are stuck, search for a lead with a discovery check.
  discovery:
    lowest_odds: fifty-fifty
    rolls_on: {yes: 1, exceptional_yes: 2}   # how often each answer rolls on the results
    barred_by: [exceptional_no]              # no more checks in that scene
    roll: 1d10                               # plus the track's points
    results:
      progress:         {rolls: 9-,    name: Progress,   points: 2, text: You learn something that brings the goal nearer.}
      flashpoint:       {rolls: 10,    name: Flashpoint, points: 2, text: What you find sets off a dramatic turn., flashpoint: true}
      track:            {rolls: 11-14, name: Track,      points: 1, text: "You find nothing, but the search moves things on."}
      great-progress:   {rolls: 15-17, name: Progress,   points: 3, text: You learn something that brings the goal nearer.}
      great-flashpoint: {rolls: 18,    name: Flashpoint, points: 3, text: What you find sets off a dramatic turn., flashpoint: true}
      great-track:      {rolls: 19,    name: Track,      points: 2, text: "You find nothing, but the search moves things on."}
      strengthen:       {rolls: 20-24, name: Strengthen, points: 1, text: Something bears out your earlier progress.}
      great-strengthen: {rolls: 25+,   name: Strengthen, points: 2, text: Something bears out your earlier progress.}

behaviour:
  text: Decide what you expect an NPC to do, and ask that as a Fate Question.
  answers:
    exceptional_yes: "They do what you expect, and more so."
    yes: They do what you expect.
    no: They do the next most likely thing.
    exceptional_no: They do the opposite.
  event: An added action

statistics:
  text: Decide what value you expect an NPC's statistic to have, and ask that as a Fate Question.
  percent: {exceptional_yes: 125, yes: 100, no: 75, exceptional_no: 50}   # of the value that you expected
  rounding: nearest
  event: A special condition
