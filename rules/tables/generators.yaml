# yaml-language-server: $schema=../schema/rules.schema.json
# Generators: each rolls on several tables and labels the results.
format: 1

tables:
  new-character:
    name: New character
    group: Generators
    text: Someone to meet, with a want and a secret.
    fields:
      Name: "[[names]] [[bynames]]"
      Who: "[[characters]]"
      Works as: "[[jobs]]"
      Look: "[[looks]]"
      Manner: "[[manners]]"
      Wants: "[[motives]]"
      Secret: "[[secrets]]"

  new-place:
    name: New place
    group: Generators
    text: Somewhere to arrive, with someone already there.
    fields:
      Known as: "[[place-names]]"
      What: "[[locations]]"
      Detail: "[[place-details]]"
      Sound: "[[sounds]]"
      Smell: "[[smells]]"
      Who is here: "[[characters]]"
      Rumour: "[[rumours]]"

  new-creature:
    name: New creature
    group: Generators
    text: A beast to track, fight or befriend.
    fields:
      Shape: "[[creatures]]"
      Trait: "[[creature-traits]]"
      Ability: "[[abilities]]"
      Habit: "[[behaviours]]"
      Weakness: "[[weaknesses]]"
      Found nearby: "[[creature-signs]]"

  new-object:
    name: New object
    group: Generators
    text: A thing with a past, and someone who wants it.
    fields:
      What: "[[objects]]"
      Partly made of: "[[materials]]"
      Quirk: "[[quirks]]"
      History: "[[histories]]"
      Wanted by: "[[characters]]"

  new-faction:
    name: New faction
    group: Generators
    text: A group with a goal, the means to reach it and a crack down the middle.
    fields:
      Calls itself: "The [[faction-names]]"
      What: "[[factions]]"
      Aim: "[[aims]]"
      Method: "[[methods]]"
      Asset: "[[assets]]"
      Rift: "[[rifts]]"
      Contact: "[[names]] [[bynames]]"

  new-adventure:
    name: New adventure
    group: Generators
    text: A situation to start from; roll on Twists once it is under way.
    fields:
      Hook: "[[hooks]]"
      Leads to: "[[locations]]"
      Clue there: "[[clues]]"
      Against you: "[[factions]]"
      Obstacle: "[[obstacles]]"
      If you fail: "[[stakes]]"
      Reward: "[[rewards]]"
