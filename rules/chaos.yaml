# yaml-language-server: $schema=schema/rules.schema.json
# The Chaos Factor and scenes. Derived from the Mythic Game Master Emulator Second Edition
# (Tana Pigeon, Word Mill Games, www.wordmillgames.com). Unofficial; CC BY-NC 4.0.
format: 1

chaos:
  start: 5
  min: 1
  max: 9
  step: 1   # how far the end of a scene moves it
  text: |
    The Chaos Factor measures how far events have slipped from the characters' grip. As it climbs, Yes comes more easily, surprises multiply and fewer scenes open as planned.
    Look back when a scene closes. Raise it if things got away from the characters; lower it if they kept the upper hand. It stops at its limits.

scenes:
  roll: 1d10
  test_first: false   # an adventure's opening scene is taken as given
  text: |
    Say how you expect the next scene to open, then test that against the Chaos Factor. An altered scene is yours with a twist. An interrupt throws it out, and a Random Event takes its place.

  # The twist in an altered scene.
  adjustment_roll: 1d10
  adjustments:
    remove-character:  {rolls: 1, name: Remove a character}
    add-character:     {rolls: 2, name: Add a character}
    reduce-activity:   {rolls: 3, name: Reduce an activity}
    increase-activity: {rolls: 4, name: Increase an activity}
    remove-object:     {rolls: 5, name: Remove an object}
    add-object:        {rolls: 6, name: Add an object}
    several:           {rolls: 7-10, name: Several adjustments, roll_again: 2}
