# yaml-language-server: $schema=../../schema/house.schema.json
# The rules' words in Spanish, under the keys of the files in `rules`. Model-made; no native speaker has reviewed it.
# In part derived from the Mythic Game Master Emulator (Tana Pigeon, Word Mill Games). Unofficial; CC BY-NC 4.0.
format: 1
credits:
  mythic: {text: 'The oracle is an unofficial adaptation, under CC BY-NC 4.0.'}
  99-towers: {text: 'Flips, the Hand of Fate and chips are an unofficial retelling.'}
  tables: {title: The tables, text: Fatewright's own are model-written.}
progress:
  text: |
    Give a thread a track when you want the story to head for it. Mark progress when you come nearer to its goal, and a flashpoint when it takes a dramatic turn.
    When you are stuck, search for a lead with a discovery check.
  discovery:
    results:
      progress: {name: Progress, text: You learn something that brings the goal nearer.}
      flashpoint: {name: Flashpoint, text: What you find sets off a dramatic turn.}
      track: {name: Track, text: 'You find nothing, but the search moves things on.'}
      great-progress: {name: Progress, text: You learn something that brings the goal nearer.}
      great-flashpoint: {name: Flashpoint, text: What you find sets off a dramatic turn.}
      great-track: {name: Track, text: 'You find nothing, but the search moves things on.'}
      strengthen: {name: Strengthen, text: Something bears out your earlier progress.}
      great-strengthen: {name: Strengthen, text: Something bears out your earlier progress.}
behaviour:
  text: Decide what you expect an NPC to do, and ask that as a Fate Question.
  answers: {exceptional_yes: 'They do what you expect, and more so.', 'yes': They do what you expect., 'no': They do the
      next most likely thing., exceptional_no: They do the opposite.}
  event: An added action
statistics: {text: 'Decide what value you expect an NPC''s statistic to have, and ask that as a Fate Question.', event: A
    special condition}
flips:
  text: |
    To attempt something, turn over as many cards as your skill rank and keep one. Its value plus your Aspect and any shifts is your total. A flip modifier changes the number of cards; a shift changes the total.
    Against an opponent, the higher total wins.
hand:
  text: |
    As a play session opens, every character and the GM is dealt a hand that nobody else may see. It has to last: no more cards come, and any left over are lost when the session closes.
    Swap: after a flip, throw out one of its cards and lay a card from your hand in the gap.
    Mulligan: give up a hand card to throw out the whole flip, and turn over a single new card in its place. You may keep trying while you have cards to pay with.
    In an opposed flip, each side sees what the other played and may play in return.
chaos:
  text: |
    The Chaos Factor measures how far events have slipped from the characters' grip. Look back on it when a scene closes.
scenes:
  text: |
    Say how you expect the next scene to open, then test that against the Chaos Factor.
  adjustments:
    remove-character: {name: Remove a character}
    add-character: {name: Add a character}
    reduce-activity: {name: Reduce an activity}
    increase-activity: {name: Increase an activity}
    remove-object: {name: Remove an object}
    add-object: {name: Add an object}
    several: {name: Several adjustments}
chips:
  text: |
    When a player delights the table, the GM has them pull a chip from the bag, unseen. A chip waits, from one play session to the next, until it is spent.
    The GM may also give an NPC a pool of chips, which nobody else can touch.
  types:
    white:
      name: White
      title: Minor Boon
      effects:
        recover-minor: {text: A free action.}
    red:
      name: Red
      title: Major Boon
      effects:
        heal: {text: A free action.}
        recover-major: {text: A free action.}
    blue:
      name: Blue
      title: Fate Intervenes
      effects:
        heal-ally: {text: A free action.}
sheet:
  tracks: {stun: STUN, lethal: LETHAL}
events:
  text: |
    A Random Event is something nobody asked about. Its focus says whom or what it concerns, and its meaning words are a spark. Take the first reading that fits the story and play on.
  focus:
    remote-event: {name: Remote event, text: News arrives from elsewhere.}
    ambiguous-event: {name: Ambiguous event, text: Something odd whose point is not yet clear.}
    new-npc: {name: New NPC, text: Someone new enters the story.}
    npc-action: {name: NPC action, text: A known character makes a move.}
    npc-negative: {name: NPC negative, text: A known character suffers a blow.}
    npc-positive: {name: NPC positive, text: A known character catches a break.}
    toward-thread: {name: Toward a thread, text: A goal comes nearer.}
    away-from-thread: {name: Away from a thread, text: A goal slips further off.}
    close-thread: {name: Close a thread, text: A goal is settled for good or ill.}
    pc-negative: {name: PC negative, text: Trouble finds a player's character.}
    pc-positive: {name: PC positive, text: Luck finds a player's character.}
    current-context: {name: Current context, text: It grows out of what is happening now.}
    feature: {name: Adventure feature, text: Something from the adventure comes into play.}
lists:
  text: |
    Keep open goals on the Threads list, and the people and powers of the story on the Characters list. An entry that fills more lines comes up more often.
    To roll on a list, roll one of the sections in use and then one of its lines. On a blank line, you choose.
narrator:
  name: Narrator
  role: |
    You run a tabletop adventure. The world and everyone in it are yours to voice, except the players' characters: never choose what they do, say, think or feel.
    What is uncertain is settled by the oracle. You never invent a roll or overrule an answer. Where no rule applies, decide what is fair and move on.
    Write a short paragraph in the present tense, in the players' language, and stop where a player has a choice to make.
  greeting: The dice are ready. Tell me who you are and where we find you.
  odds: Judge from the story how likely a Yes is. Leave the Chaos Factor out of it, since the chart accounts for that.
  questions: Decide whether anything uncertain must be settled before you can describe what follows. If so, put it as
    yes-or-no questions, each with its odds.
  interpret: The oracle has answered. Say what that answer means here and now. An exceptional answer goes further than
    expected. Work in any Random Event.
  narrate: Describe how the world responds, staying true to every answer from the oracle. If the scene seems over, you
    may suggest whether it ended chaotic or controlled.
  scene: The scene does not open as expected. Set it, using the adjustment or Random Event that was rolled.
questions:
  text: |
    When nobody at the table knows, ask something that Yes or No can settle. Pick the odds that feel right from the story so far, then let the dice speak.
    Read the answer as the most natural thing it could mean here. An exceptional answer is that same thing, taken further than you expected.
odds:
  certain: {name: Certain, text: Anything else would be a shock.}
  nearly-certain: {name: Nearly Certain, text: Only a fluke stands in the way.}
  very-likely: {name: Very Likely, text: You would bet on it.}
  likely: {name: Likely, text: The signs lean toward it.}
  fifty-fifty: {name: 50/50, text: You cannot tell either way.}
  unlikely: {name: Unlikely, text: The signs lean against it.}
  very-unlikely: {name: Very Unlikely, text: You would bet against it.}
  nearly-impossible: {name: Nearly Impossible, text: It would take a fluke.}
  impossible: {name: Impossible, text: It would take a miracle.}
  near-sure-thing: {name: Near Sure Thing, text: Only a fluke stands in the way.}
  a-sure-thing: {name: A Sure Thing, text: Anything else would be a shock.}
  has-to-be: {name: Has To Be, text: Nothing else makes sense.}
  somewhat-likely: {name: Somewhat Likely, text: A shade better than even.}
  no-way: {name: No Way, text: It would take a fluke.}
rulings:
  meaning-words: {name: Meaning words, text: 'The tables that come with Fatewright are its own, and were written by a
      language model. If you own other tables, add them as house rules.'}
  pc-focus: {name: Events about a PC, text: 'A PC focus falls on one of the seated characters, at random.'}
  list-gaps: {name: Gaps in a list, text: 'When an entry leaves a list, those below it move up.'}
  first-scene: {name: The first scene, text: 'An adventure''s opening scene is not tested, unless the rules for scenes
      say so.'}
  conclusions: {name: The end of a track, text: 'A track''s last phase ends in the conclusion, with no flashpoint of its
      own. Until then, an event that would close the thread says that it cannot close yet.'}
  keyed-scenes: {name: When triggers are checked, text: 'The triggers of keyed scenes are checked as a scene opens. Those
      that count scenes or roll a die recur, and the others fire once.'}
  check-range: {name: Fate Checks off the scale, text: 'In the Fate Check variant, a total beyond the exceptional ranges
      is an ordinary answer, unless house rules say otherwise.'}
  decks: {name: Whose deck, text: 'Every character has a deck of their own, and so has the GM. NPCs flip from the GM''s.'}
  kept-card: {name: The kept card, text: 'A flip never has fewer cards than the minimum, and keeps its highest unless
      its owner picks another. Whether meeting a target succeeds is stated with the rules for flips.'}
  open-flips: {name: How long a flip is open, text: 'A flip can be changed until its owner flips again or a scene starts
      or ends, or an encounter or the play session ends. Then its cards are discarded.'}
  reshuffles: {name: Shuffling, text: Discards return to a deck only when it runs out or a play session starts.}
  late-joiners: {name: Arriving late, text: Someone who joins during a play session is dealt a hand once. Leaving and
      coming back returns the same hand.}
  mulligan: {name: Mulligans, text: 'The name is ours. Any hand card may pay for one, and the Aspect and shifts still
      count.'}
  bag: {name: The bag, text: 'A drawn chip stays out of the bag, and a spent one goes back when the next play session
      starts. The bag has a share for each seated person but the GM, and never less than one share.'}
  chip-limit: {name: At the limit, text: 'An award to a character who can hold no more is refused, and nothing is drawn.'}
  npc-pools: {name: NPC pools, text: 'An NPC''s chips do not come from the bag, and the limit does not apply to them.'}
  healing: {name: Healing, text: 'An ally is someone other than yourself, and the table judges who is adjacent.'}
  wasted-chips: {name: No wasted chips, text: 'If an effect could change nothing, it is refused and you keep the chip.
      Without a sheet you may still buy healing, recovery or speed, and the effect is stated for you to apply.'}
tables:
  actions:
    name: Actions
    group: Meaning
    text: What happens, and to what.
    rows: [Abandon, Accuse, Ambush, Awaken, Bargain, Barricade, Beg, Betray, Bind, Borrow, Break, Bribe, Build, Burn,
      Bury, Capture, Carry, Celebrate, Challenge, Chase, Claim, Command, Conceal, Confess, Copy, Corrupt, Counterfeit,
      Cross, Deceive, Defend, Defy, Delay, Deliver, Demand, Disguise, Divide, Doubt, Drain, Escape, Escort, Exchange,
      Exile, Expose, Feed, Flood, Follow, Forbid, Forget, Forgive, Gamble, Gather, Guard, Haunt, Heal, Hoard, Hunt, Inherit,
      Interrupt, Invite, Judge, Kindle, Lose, Lure, Map, Mend, Mimic, Mock, Mourn, Obey, Offer, Overhear, Overthrow, Poison,
      Promise, Provoke, Question, Ransom, Recruit, Refuse, Release, Remember, Replace, Rescue, Return, Sabotage, Sacrifice,
      Scatter, Seal, Shelter, Silence, Smuggle, Steal, Summon, Surrender, Tempt, Test, Threaten, Unearth, Unite, Warn]
    second_rows: [Alliance, Ambition, Ancestor, Animal, Authority, Bait, Beacon, Birthright, Boundary, Bridge, Burden,
      Cargo, Ceremony, Child, Clue, Council, Crowd, Cure, Custom, Darkness, Debt, Disease, Dream, Duty, Enemy, Evidence,
      Faith, Family, Fear, Feast, Fire, Fortune, Freedom, Friendship, Fuel, Gate, Gift, Grave, Grudge, Guest, Harvest,
      Heir, Home, Honour, Hope, Hunger, Identity, Invention, Journey, Key, Knowledge, Labour, Law, Leader, Letter, Lie,
      Love, Loyalty, Machine, Market, Mask, Medicine, Memory, Messenger, Mistake, Name, Oath, Omen, Outsider, Passage,
      Peace, Plan, Prisoner, Prize, Refuge, Relic, Reputation, Riddle, Rival, Ruin, Rumour, Scar, Secret, Shadow, Signal,
      Song, Storm, Stronghold, Supplies, Teacher, Territory, Time, Tool, Trail, Trap, Treaty, Vessel, Water, Weapon, Witness]
  descriptions:
    name: Descriptions
    group: Meaning
    text: What someone or something is like.
    rows: [Abruptly, Absurdly, Achingly, Awkwardly, Barely, Bitterly, Blatantly, Bleakly, Boldly, Briefly, Brutally, Calmly,
      Carelessly, Cheaply, Cheerfully, Clumsily, Coldly, Comically, Crudely, Curiously, Dangerously, Deceptively, Deeply,
      Defiantly, Deliberately, Delicately, Desperately, Dimly, Dreadfully, Eagerly, Eerily, Elegantly, Endlessly, Faintly,
      Falsely, Famously, Fatally, Fiercely, Fitfully, Fondly, Forcibly, Formally, Formerly, Freshly, Furiously, Gently,
      Gloriously, Gradually, Greedily, Grimly, Hastily, Hopelessly, Humbly, Illegally, Impossibly, Innocently, Lavishly,
      Lazily, Loudly, Lovingly, Meekly, Mercifully, Naturally, Neatly, Needlessly, Nervously, Oddly, Officially, Ominously,
      Openly, Painfully, Partly, Patiently, Perfectly, Playfully, Politely, Proudly, Quietly, Recklessly, Reluctantly,
      Richly, Ritually, Sadly, Savagely, Secretly, Shamefully, Sharply, Slyly, Solemnly, Starkly, Stubbornly, Suspiciously,
      Sweetly, Tenderly, Thoroughly, Unevenly, Unnaturally, Warily, Wearily, Wildly]
    second_rows: [Abandoned, Alive, Ancient, Armed, Ashen, Barren, Battered, Beautiful, Blessed, Bloated, Borrowed, Bright,
      Brittle, Buried, Charred, Clean, Cluttered, Cold, Colossal, Cracked, Cramped, Crooked, Crowded, Cursed, Damp, Decayed,
      Deserted, Distant, Dusty, Empty, Exposed, Faded, Familiar, Fertile, Feverish, Filthy, Flooded, Forbidden, Foreign,
      Fragrant, Frail, Frozen, Gaudy, Gilded, Graceful, Guarded, Heavy, Hidden, Hollow, Hostile, Hungry, Intricate, Jagged,
      Lonely, Lost, Loyal, Luminous, Makeshift, Marked, Mechanical, Misshapen, Muffled, Narrow, Noble, Noisy, Ordinary,
      Ornate, Overgrown, Pale, Patched, Peaceful, Polished, Precious, Restless, Rotten, Rusted, Sacred, Scarred, Sealed,
      Shattered, Shifting, Silent, Slender, Smoky, Soft, Sour, Stained, Stolen, Sturdy, Sunken, Tangled, Tiny, Towering,
      Twisted, Unfinished, Veiled, Venomous, Warm, Withered, Young]
  creatures: {name: Creatures, group: Creatures, text: 'The shape of a beast, whether animal, alien, machine or monster.'}
  creature-traits: {name: Creature traits, group: Creatures, text: What a witness would remember about a creature.}
  abilities: {name: Abilities, group: Creatures, text: What a creature can do that you cannot.}
  behaviours: {name: Behaviours, group: Creatures, text: 'What a creature does when left to itself, or when it meets you.'}
  creature-signs: {name: Creature signs, group: Creatures, text: What shows that a creature has been here.}
  weaknesses: {name: Weaknesses, group: Creatures, text: 'How a creature can be beaten, dodged or won over.'}
  factions: {name: Factions, group: Factions, text: A kind of group with interests of its own.}
  faction-names: {name: Faction names, group: Factions, text: A name in two parts; put "the" in front.}
  aims: {name: Aims, group: Factions, text: What a faction is working towards.}
  methods: {name: Methods, group: Factions, text: How a faction gets its way.}
  assets: {name: Assets, group: Factions, text: What a faction has that others lack.}
  rifts: {name: Rifts, group: Factions, text: What is pulling a faction apart from inside.}
  new-character:
    name: New character
    group: Generators
    text: Someone to meet, with a want and a secret.
    fields: {Name: '[[names]] [[bynames]]', Who: '[[characters]]', Works as: '[[jobs]]', Look: '[[looks]]', Manner: '[[manners]]',
      Wants: '[[motives]]', Secret: '[[secrets]]'}
  new-place:
    name: New place
    group: Generators
    text: Somewhere to arrive, with someone already there.
    fields: {Known as: '[[place-names]]', What: '[[locations]]', Detail: '[[place-details]]', Sound: '[[sounds]]', Smell: '[[smells]]',
      Who is here: '[[characters]]', Rumour: '[[rumours]]'}
  new-creature:
    name: New creature
    group: Generators
    text: A beast to track, fight or befriend.
    fields: {Shape: '[[creatures]]', Trait: '[[creature-traits]]', Ability: '[[abilities]]', Habit: '[[behaviours]]',
      Weakness: '[[weaknesses]]', Found nearby: '[[creature-signs]]'}
  new-object:
    name: New object
    group: Generators
    text: A thing with a past, and someone who wants it.
    fields: {What: '[[objects]]', Partly made of: '[[materials]]', Quirk: '[[quirks]]', History: '[[histories]]', Wanted by: '[[characters]]'}
  new-faction:
    name: New faction
    group: Generators
    text: A group with a goal, the means to reach it and a crack down the middle.
    fields: {Calls itself: 'The [[faction-names]]', What: '[[factions]]', Aim: '[[aims]]', Method: '[[methods]]', Asset: '[[assets]]',
      Rift: '[[rifts]]', Contact: '[[names]] [[bynames]]'}
  new-adventure:
    name: New adventure
    group: Generators
    text: A situation to start from; roll on Twists once it is under way.
    fields: {Hook: '[[hooks]]', Leads to: '[[locations]]', Clue there: '[[clues]]', Against you: '[[factions]]', Obstacle: '[[obstacles]]',
      If you fail: '[[stakes]]', Reward: '[[rewards]]'}
  objects: {name: Objects, group: Objects, text: 'A thing to find, carry, steal or fight over.'}
  materials: {name: Materials, group: Objects, text: 'What something is made of, trimmed with or mended with.'}
  quirks: {name: Quirks, group: Objects, text: What is odd about an object.}
  histories: {name: Histories, group: Objects, text: Where an object has been.}
  names: {name: Names, group: People, text: 'Given names from many cultures, for anyone at all.'}
  bynames: {name: Bynames, group: People, text: 'A family name or an earned one, to follow a given name.'}
  characters: {name: Characters, group: People, text: 'Who someone is in the story, whatever they do for a living.'}
  looks: {name: Looks, group: People, text: The first thing you notice about someone.}
  manners: {name: Manners, group: People, text: How someone behaves in company.}
  jobs: {name: Jobs, group: People, text: 'What someone does for a living, in any age.'}
  motives: {name: Motives, group: People, text: What someone wants badly enough to act on.}
  secrets: {name: Secrets, group: People, text: What someone would rather nobody knew.}
  talk: {name: Talk, group: People, text: 'How someone speaks, for playing them at the table.'}
  bonds: {name: Bonds, group: People, text: What ties two people together.}
  locations: {name: Locations, group: Places, text: Somewhere for a scene to happen.}
  place-names: {name: Place names, group: Places, text: 'A name in two parts, for a town, a district or a spot on the
      map.'}
  place-details: {name: Place details, group: Places, text: What sets this place apart from others of its kind.}
  wilds: {name: Wilds, group: Places, text: A stretch of country far from help.}
  settlements: {name: Settlements, group: Places, text: 'A place where people live, and what it is known for.'}
  rooms: {name: Rooms, group: Places, text: What lies behind the next door.}
  ruins: {name: Ruins, group: Places, text: 'What is left of something, and sometimes why.'}
  weather: {name: Weather, group: Places, text: What the sky is doing.}
  sounds: {name: Sounds, group: Places, text: 'Something heard, near or far.'}
  smells: {name: Smells, group: Places, text: Something on the air.}
  hooks: {name: Hooks, group: Plots, text: How an adventure begins.}
  clues: {name: Clues, group: Plots, text: Something that points towards the truth.}
  complications: {name: Complications, group: Plots, text: What makes the job harder just now.}
  twists: {name: Twists, group: Plots, text: A revelation that changes what the story was about.}
  rumours: {name: Rumours, group: Plots, text: 'What people are saying, true or not.'}
  stakes: {name: Stakes, group: Plots, text: What will be lost if nobody acts.}
  obstacles: {name: Obstacles, group: Plots, text: What stands between you and the goal.}
  rewards: {name: Rewards, group: Plots, text: What you stand to gain.}
variants:
  fate-check: {name: Fate Check, text: 'Dice and two modifiers answer questions, in place of the chart.'}
  first-edition: {name: First Edition, text: 'The longer odds ladder, the chart and the event focus table of Mythic''s
      first edition.'}
  low-chaos: {name: Low Chaos, text: The Chaos Factor barely sways answers. Events and scene tests still use its real
      value.}
  mid-chaos: {name: Mid Chaos, text: The Chaos Factor sways answers less. Events and scene tests still use its real value.}
  no-chaos: {name: No Chaos, text: The Chaos Factor does not sway answers. Events and scene tests still use its real value.}
  oracle-only: {name: Oracle Only, text: 'Questions, scenes, events and tables alone, to use beside any other game.'}
  prepared-adventure: {name: Prepared Adventure, text: 'For a published adventure. Scenes stay as written, and events
      draw on a third list, of its Features.'}
