# yaml-language-server: $schema=schema/rules.schema.json
# The name of this ruleset, and whose work it stands on.
format: 1
title: Fatewright

# These appear in the module, on the site, on every handout and in !about.
credits:
  mythic:
    title: Mythic Game Master Emulator Second Edition
    author: Tana Pigeon, Word Mill Games
    link: www.wordmillgames.com
    text: The oracle is an unofficial adaptation, under CC BY-NC 4.0.
  99-towers:
    title: 99 Towers
    link: 99towers.org
    text: Flips, the Hand of Fate and chips are an unofficial retelling.
  tables:
    title: The tables
    text: Fatewright's own are model-written.
