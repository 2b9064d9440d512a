# yaml-language-server: $schema=../schema/rules.schema.json
# Tables for places: where a scene happens and what the senses find there.
format: 1

tables:
  locations:
    name: Locations
    group: Places
    text: Somewhere for a scene to happen.
    rows: [
      Border checkpoint, Night market, Public baths, Shipbreaker's yard, Observatory, Pawnshop, Quarantine station,
      Rooftop garden, Ferry landing, Debtors' prison, Travelling fair, Seed vault, Fighting pit, Hilltop cemetery,
      Embassy, Pumping station, Gambling barge, Pilgrims' hostel, Flooded quarry, Auction house, Field hospital,
      Signal tower, Private menagerie, Courthouse steps, Backstreet theatre, Toll bridge, Foundry, Boarding school,
      Refuse heap, Hunting lodge, Lost property office, Roadside shrine, Grain store, Smugglers' landing, Parade ground,
      Hall of records, Communal laundry, Mine head, Racecourse, Refugee camp, All-night eating house, Artists' squat,
      Customs warehouse, Monastery farm, Slaughterhouse, Half-built monument, Mint, Dam walkway, Ruler's summer house,
      Storm drain, Fish market, Veterans' home, Excavation site, Printing works, Last fuel stop, Wedding hall,
      Museum of a defeat, Orchard, Freight yard, Sanatorium, Hiring fair, Dye works, Hedge maze, Prison transport,
      Lecture theatre, Bank vault, Houseboat moorings, Dance hall, Weapons range, Tenement courtyard, Livestock pens,
      Cliffside lift, Glasshouse, Mortuary, Repair shop, Neutral meeting ground, Salt works, Orphanage, Luxury hotel,
      Mountain refuge, Reservoir, Barracks canteen, Execution square, Lending library, Distillery, Safe house,
      Weather station, Covered arcade, Wrestling school, Family tomb, Messenger depot, Disputed farmstead,
      Pleasure pier, Council chamber, Hermit's hut, Underground canal, Crowded passenger deck, Costume shop,
      Soup kitchen, Gap between two walls,
    ]

  place-names:
    name: Place names
    group: Places
    text: A name in two parts, for a town, a district or a spot on the map.
    rows: [
      Widow's, Tinker's, Pilgrim's, Beggar's, Traitor's, Captain's, Nobody's, Fiddler's, Debtor's, Grandmother's, Heron,
      Jackal, Magpie, Otter, Locust, Viper, Moth, Ox, Crab, Ibis, Cinder, Salt, Copper, Chalk, Amber, Flint, Tin,
      Cobalt, Sulphur, Glass, Juniper, Nettle, Tamarind, Cedar, Saffron, Bamboo, Thistle, Lotus, Barley, Quince, Mercy,
      Patience, Bounty, Sorrow, Liberty, Malice, Fortune, Temperance, Jubilee, Remembrance, Last, Second, Ninth, Upper,
      Little, Far, New, False, Lesser, Halfway, Broken, Burnt, Drowned, Crooked, Hungry, Silent, Whistling, Sleeping,
      Painted, Borrowed, Lantern, Anvil, Kettle, Needle, Bell, Ladder, Compass, Candle, Anchor, Drum, Midnight, Monsoon,
      Winter, Thunder, Comet, Noon, Eclipse, Harvest, Frost, Mirage, Kessa, Orumo, Tavish, Zarin, Maru, Belisar, Ondine,
      Ketu, Halvar, Sabai,
    ]
    second_rows: [
      Reach, Crossing, Landing, Gap, Rest, Folly, Gate, Hollow, Point, Row, Wells, Ferry, Market, Steps, Heights,
      Meeting, End, Corner, Cross, Green, Harbour, Quay, Sound, Shoals, Narrows, Lock, Weir, Falls, Springs, Ford,
      Ridge, Pass, Bluff, Scar, Saddle, Spire, Crater, Shelf, Ledge, Tor, Station, Junction, Halt, Depot, Terminus,
      Outpost, Camp, Relay, Mile, Causeway, Yard, Works, Mill, Forge, Kilns, Diggings, Claim, Pit, Stacks, Exchange,
      Court, Hall, Keep, Watch, Wall, Tower, Ward, Quarter, Circle, Arches, Fields, Acre, Grove, Common, Garden, Fold,
      Heath, Fen, Flats, Sands, Haven, Refuge, Shrine, Barrow, Cairn, Vigil, Promise, Bargain, Wager, Mistake, Leap,
      Drift, Deep, Elbow, Teeth, Throat, Cradle, Crown, Shadow, Return,
    ]

  place-details:
    name: Place details
    group: Places
    text: What sets this place apart from others of its kind.
    rows: [
      Freshly painted over, Slowly sinking, Decorated for a festival, Split by a painted line, Left in a child's charge,
      Closing for good tomorrow, Built around one huge tree, Ankle-deep in water, Lit by a single lamp,
      Overrun with tame birds, Under new ownership, Guarded far too well, Strung with washing, Scorched along one side,
      Plastered with missing-person notices, Made from a wrecked vessel, Draped in mourning, Reached only by ladder,
      Tilted a few degrees, Crowded with sleepers, Wrapped in scaffolding, Emptied minutes ago,
      Built for much larger people, Furnished with stolen goods, Watched from across the way,
      Labelled in a dead language, Hung with mirrors, Occupied by strikers, Dusted with yellow pollen,
      Awaiting an important visitor, Barricaded from within, Riddled with peepholes, Warm underfoot,
      Copied from somewhere famous, Stacked with unopened crates, Forbidden to anyone armed, Marked for demolition,
      Heaped with offerings, Shaken by regular tremors, Patched with old signboards, Ringed by a queue,
      Recently searched, Roofed with nets, Missing every door, Covered in tally marks, Claimed by two owners,
      Open only after dark, Dominated by a headless statue, Sandbagged against something, Bristling with bird spikes,
      Carpeted in broken glass, Threaded with guide ropes, Kept unnaturally clean, Choked with flowering vines,
      Built over a deep shaft, Staffed by one family, Pocked by an old battle, Shared with livestock,
      Cold in one corner, Deliberately left off maps, Busy with sightseers, Held up by props, Painted with staring eyes,
      Rigged to burn, Preserved as its founder left it, Half buried in sand, Crossed by high walkways, Plagued by moths,
      Lined with portraits, Hosting a wake, Hazy with smoke, Littered with betting slips, Fitted with alarm bells,
      Abandoned halfway through rebuilding, Doubling as a school, Bound by a rule of silence, Grand only from the front,
      Crusted with salt, Hemmed in by taller neighbours, Scrawled with love notes, Commandeered by soldiers,
      Cut by a widening crack, Fed by a private spring, Shuttered against the daylight, Laid out as a spiral,
      Infested with pedlars, Moved here piece by piece, Set with rat traps, Tiled with old gravestones,
      Ruled by an enormous cat, Chalked with changing prices, Roped off for an inquiry, Sheltering stranded travellers,
      Short of everything, Hung with drying herbs, Tunnelled underneath, Flying the wrong flag, Famous for one murder,
      Showing a high flood line, Oddly like your childhood home,
    ]

  wilds:
    name: Wilds
    group: Places
    text: A stretch of country far from help.
    rows: [
      Blinding salt flat, Drowned forest, Knife-edge ridge, Steaming mud pools, Head-high grassland, Groaning glacier,
      Mangrove maze, Black sand beach, Slot canyon, Floating peat mat, Burnt pine slopes, Singing dunes, Tidal causeway,
      Field of sinkholes, Cloud forest, Dry riverbed, Cooling lava field, Bamboo thicket, Seabird cliffs, Frozen lake,
      Thorn scrub, Crater lake, Shifting scree, Reed beds, Petrified grove, Hanging valley, Coral shallows,
      Termite-mound plain, Natural stone arch, Cave behind a waterfall, Poisoned oasis, Wind-bent heath, Boulder maze,
      Braided river, Tar seep, Fungus-choked ravine, Flat-topped mountain, Thawing tundra, Whirlpool strait,
      Wildflower minefield, Avalanche track, Geyser basin, Island in rapids, Orchard gone feral, Painted badlands,
      Kelp-clogged bay, Underground river, Basalt columns, Quicksand estuary, Lone giant tree, Migration trail,
      Snowbound pass, Leech-filled swamp, Chalk downs, Crystal cavern, Beaver-flooded meadow, Fresh landslip,
      Sea stacks, Valley of bones, Sunless rainforest floor, Drifting pack ice, Gravel desert, Hot spring terraces,
      Storm-felled timber, Cactus forest, Blood-red lake, Limestone pinnacles, Vanishing sandbar, Root bridge,
      Ash plain, Echoing gorge, Fossil seabed, Bramble tunnels, Smoking fissure, Sheltered fjord, Rolling steppe,
      Moss-hung oakwood, Shell-heaped shore, Lightning-struck summit, Web-draped copse, Cracked clay pan,
      Lily-covered backwater, Goat track ledge, Glowing lagoon, Bat-filled overhang, Locust-stripped prairie,
      Blowhole headland, Iron-stained creek, Fern gully, Stranded iceberg, Obsidian slope, Berry-rich clearing,
      Burrow-riddled hillside, Contested waterhole, Seasonal inland sea, Ring of dead trees, Driftwood barricade,
      Balancing rocks, Gas-filled hollow, Treeline in retreat,
    ]

  settlements:
    name: Settlements
    group: Places
    text: A place where people live, and what it is known for.
    rows: [
      Stilt village, Boom town past its peak, City on a bridge, Company mining camp, Raft of lashed boats,
      Cliff-dug warren, Capital without a country, Seasonal tent city, Walled garden suburb, Prison turned township,
      Port the sea has left, Pilgrim-fleecing spa, Village of retired soldiers, Town astride a border,
      Commune with one rule, Travelling herders' camp, University and its servants, Hamlet inside a fortress,
      Crossroads truce market, Settlement under a dam, Treetop logging camp, Island of exiles,
      Town rebuilt every spring, Shanty round a palace, Research outpost, Resort out of season,
      Smugglers' model village, Half-empty planned city, Monastery with a brewery, Scavengers' town in a wreck,
      Siege camp turned permanent, Oasis owned by one family, Underground refuge, Village of one surname, Canal city,
      Garrison nobody relieved, Artists' colony, Whaling station, Town among tombs, Terraced farming valley,
      Twin towns not speaking, Quarantine colony long cured, Convoy that never stops, Gamblers' free port,
      Factory with dormitories, Village with no children, City of rival towers, Last stop before nowhere,
      Pirates' retirement cove, Town awaiting evacuation, Hamlet that tends a beacon, Crater-rim vineyard town,
      Ice-fishing camp, Refugees' copy of home, Market under one roof, Estate run by its servants,
      Toll town in a tunnel, Failed utopia, Orchard village behind nets, City that sleeps by day,
      Birthplace of a tyrant, Circus winter quarters, Weavers' hill town, Lawless ferry port, Salt caravan halt,
      Town of professional litigants, Stronghold of a banned faith, Pearl divers' atoll, Squatters' stadium,
      Village moved uphill, Single street ten miles long, Hospital grown into a city, Colony of debtors,
      Horse traders' fairground, Town inside a quarry, Summer capital, Hamlet of lighthouse keepers,
      Smoke-blackened smelting town, Outpost of a fallen empire, Village that elects a goat, Neutral city full of spies,
      Homestead with a hundred locks, Rooftop shanties, Town living off one legend, Road builders' moving camp,
      Marsh village without paths, Hermits' loose neighbourhood, Occupied provincial seat,
      Shipyard with one giant order, Township founded by mutineers, Plateau village of kite flyers,
      Bell founders' quarter, Gated haven for the old, Border camp of the stateless, City stacked on its predecessors,
      Village paid to keep quiet, Treasure hunters' base camp, Town won at cards, Settlement founded last week,
      Ghost town filling up again,
    ]

  rooms:
    name: Rooms
    group: Places
    text: What lies behind the next door.
    rows: [
      Cloakroom full of wet coats, Kitchen mid-feast, Nursery with barred windows, Map room, Flooded cellar,
      Trophy gallery, Servants' passage, Cold store, Padded cell, Private chapel, Armoury with empty racks,
      Dormitory of hammocks, Furnace room, Interrogation room, Dust-sheeted ballroom, Indoor well, Sickroom,
      Counting room, Aviary, Stairwell without stairs, Waiting room, Laboratory hastily cleared, Linen store,
      Guardroom with cards dealt, Music room, Attic of portraits, Loading bay, Steam room, Dining room laid for one,
      Listening closet, Workshop of spare limbs, Archive on rolling ladders, Kennels, Dressing room, Signal room,
      Wine vault, Schoolroom, Rubbish chute, Strongroom standing open, Mushroom cellar, Audience chamber, Winch room,
      Bricked-up bedroom, Operating theatre, Pantry stocked for a siege, Practice hall, Lift shaft, Shared latrine,
      Balcony over a drop, Drained swimming pool, Sorting room, Bone store, Studio with covered canvas,
      Cistern on pillars, Gaming den, Crawlspace with a bedroll, Overgrown conservatory, Confiscated goods store,
      Corridor of numbered doors, Bell loft, Smokehouse, Guest suite locked from outside, Scale-model room,
      Washing-down chamber, Study knee-deep in paper, Fuel bunker, Miniature theatre, Lookout's nest, Hatchery,
      Hall of ancestors, Shooting gallery, Poison cupboard, Sewing room, Pipe-choked service duct,
      Wedding chamber never used, Aquarium, Meditation cell, Jury room, Drying loft, Boathouse, Room of stopped clocks,
      Porter's cubbyhole, Bolthole with two exits, Still room, Viewing gallery behind glass, Tool crib,
      Junk room packed solid, Gatehouse with floor hatches, Mess hall, Sunken courtyard, Pitch-black darkroom,
      Embalming room, Specimen store, Control room, Bedroom shared with goats, Mask cupboard, Whispering dome,
      Unfinished extension, Room within a room, Broom cupboard with a throne,
    ]

  ruins:
    name: Ruins
    group: Places
    text: What is left of something, and sometimes why.
    rows: [
      Bridge to a vanished island, Toppled colossus, Library burnt from inside, Fort facing the wrong way,
      Temple split by roots, Steeple in a reservoir, Warship far inland, Palace stripped for bricks, Arena turned marsh,
      Village under ash, Tower fused to glass, Road ending at a cliff, Prison broken into, Collapsed aqueduct,
      Tomb never occupied, Silted harbour, Mine sealed with warnings, Overgrown pleasure park, Factory still ticking,
      Hospital bricked shut, Wall with one vast hole, Observatory aimed downwards, Farm swallowed by dunes,
      Theatre open to the sky, Fallen flying machine, Bunker with tables laid, Stairway without its building,
      Mansion sliding seawards, Breached dam, Trenches full of poppies, Lighthouse in a desert, Market frozen in ice,
      School with lessons still chalked, Monastery taken by monkeys, "Triumphal arch, names removed",
      Convoy rusted nose to tail, Bathhouse furred with minerals, City of foundations only, Expedition's last camp,
      Granary burst by sprouting, Cathedral never roofed, Tunnel dug from both ends, Zoo with bars bent outwards,
      Looted royal barge, Row of lone chimneys, Siege engine grown with ivy, Canal full of trees,
      Embassy of a forgotten nation, Courthouse sunk to its eaves, Cemetery dug up in haste, Windmills without sails,
      "Frontier post, frontier gone", Hotel buried by avalanche, "Statue workshop, orders unfinished", Shattered dome,
      Salt-eaten pier, Cliff homes without ladders, "Sacred well, capped", Mint strewn with blanks,
      Town built as a target, Watchtower lying whole, Plantation house burnt by its workers, Maze worn to knee height,
      Station with no tracks, Foundry choked with cold metal, Plague village, Stone circle badly reassembled,
      "Battlefield ploughed round, never over", Laboratory blown outwards, Terraces gone to thorn,
      Fleet scuttled at anchor, Throne room full of bees, Street preserved underground, Gate standing without walls,
      Wedding pavilion left to rot, Crater where the capital stood, Racetrack under moss,
      Hermitage on a crumbling pillar, Drilling rig on its side, Museum with one exhibit left,
      Barracks felled by earthquake, Shrine to three successive gods, Ropeway with its load still hanging,
      Summer villa under lava, Ice house full of nests, Monument to a cancelled victory, Sewers outlasting their city,
      Colony abandoned in a day, "Fake ruin, now really ruined", Inn at a dead crossroads,
      "Beacon chain, every one toppled", Quarry with a half-cut obelisk, Sea wall far underwater, Vault melted open,
      Garden of poisons run wild, Parliament used as a sheepfold, Clock tower without hands,
      Caravan halt with dry cisterns, Ark that never launched, House cut cleanly in half,
    ]

  weather:
    name: Weather
    group: Places
    text: What the sky is doing.
    rows: [
      "Fine, soaking drizzle", Knee-high ground fog, Hail like knuckles, Dry lightning, "Breathless, sticky heat",
      First snow, Rain from a clear sky, Grit-laden wind, "Hard, glittering frost", Thunder that never arrives,
      Sideways sleet, Double rainbow, Smoke-reddened sun, Sudden thaw, "Warm, steady downpour", Whiteout,
      Wall of dust approaching, Perfect picnic weather, "Low, racing cloud", Ice glazing everything,
      Wind that keeps reversing, Falling ash, Haloed moon, Green sky before a storm, Heat shimmer and mirages,
      Fog that swallows sound, Roof-stripping gale, Cold that cracks trees, Flat white overcast,
      Cloudburst and flash flood, Drifting seed fluff, Eye of the storm, Dancing dust devils, "Heavy, drenching dew",
      Curtains of aurora, Distant funnel cloud, Rust-coloured rain, Unseasonable warmth, Slush and dripping eaves,
      Painfully clear air, "Yellow, stinging smog", Showers on the hour, Hair-raising static,
      Sunbeams through torn cloud, "Fat, lazy snowflakes", Hot wind that frays tempers, Ninth day of rain, Dead calm,
      Mist rising off water, Thunder inside a snowstorm, Salt spray far inland, Ear-popping pressure drop,
      Blinding low sun, Shower of meteors, Steam after rain, "Blue, bitter cold snap", "Playful, hat-stealing gusts",
      Drought's first raindrops, Clouds stacked like towers, Rime on every thread, Mackerel sky, Three suns in icy haze,
      Rain that never lands, Noon as dark as dusk, Pollen haze, Cool breeze at last, Snow blowing along the ground,
      Lightning striking close, Damp that gets into bones, "Blistering, shadeless glare",
      Cloud pouring over high ground, Squall line on the horizon, "Soft, grey, windless morning", Frost out of season,
      Fog with blue sky above, Storm surge, Sparkling ice dust, Midge-thick mugginess, Leaf-stripping autumn bluster,
      Rain on one side of the road, Long golden light, Crust over deep snow, Wind with a single note,
      "Lens-shaped cloud, unmoving", Mud baking to a crust, Lip-splitting dryness, Sheet lightning all around,
      Rain of tiny frogs, "Brief, violent whirlwind", Washed-clean sky after storm, Frozen fog,
      Blue fire on high points, Monsoon breaking early, Sun like a pale coin, Drifts up to the windows,
      Warm wind smelling of flowers, Icy draught off the heights, Partial eclipse, Bruise-purple storm front,
      Four seasons in an hour,
    ]

  sounds:
    name: Sounds
    group: Places
    text: Something heard, near or far.
    rows: [
      Slow dripping, Someone practising scales, Chain paying out, "Laughter, cut short", Distant applause,
      Scratching overhead, A bell with a crack, Boots marching in step, A stifled sneeze, Wind across a pipe, Digging,
      A baby grizzling, Coins being counted, Glass crunching underfoot, A name called repeatedly, Hooves on stone,
      Cooling metal ticking, "A whistled signal, answered", Heavy furniture dragged, "Wings, a great many",
      A blade being sharpened, Snoring, A skipping rhyme, Rope creaking under weight, An argument in whispers,
      Dice in a cup, A far-off horn, Water coming to the boil, Bolts sliding home, Dogs starting up in turn,
      A hum felt in the teeth, Cloth tearing, Pages turning, A crowd's single gasp, Knocking in threes,
      Frogs falling silent, A work song, Gears slipping, One large splash, A wet cough, Flags snapping,
      Prayers at speed, Ice cracking, "Hammering, then swearing", "A lullaby, off key", Flies, Keys tried one by one,
      Gravel trickling down, A roll call, Crockery rattling by itself, Escaping steam, Drums beyond the horizon,
      Something rolling nearer, Quiet sobbing, Wind chimes, A door banging loose, Loud chewing, A pedlar's cry,
      Timbers settling, "Breathing, not yours", Fat spitting in a pan, A countdown, An echo arriving late,
      Limping footsteps, Crows squabbling, A muffled explosion, Dance music through walls, Sawing, Deep purring,
      An alarm nobody heeds, A string snapping, "Surf, or something like it", A speech being rehearsed,
      Claws on a hard floor, A cork drawn, Fire taking hold, A wheel that squeaks, Numbers read aloud,
      An animal in a trap, Bubbles breaking, A slap, Sweeping, Bellows wheezing, Cheering from below, Scissors,
      A bird imitating speech, A tree coming down, Bare feet running, Funeral wailing, Rain on thin metal,
      A music box slowing, Stone grinding on stone, A polite throat-clearing, Crackling static, Cattle bellowing,
      Target practice, Bottles clinking in a sack, An urgent shushing, Your own voice, A background drone stopping,
    ]

  smells:
    name: Smells
    group: Places
    text: Something on the air.
    rows: [
      Wet ash, Hot metal, "Oranges, going soft", Fresh bread, Low tide, Singed hair, Cheap perfume, Turned earth,
      Lamp oil, Old paper, Boiled cabbage, Pine resin, Damp dog, Vinegar, New paint, Rotten eggs, Cloves, Stale beer,
      Rain on dust, Blood, Funeral lilies, Harsh soap, Frying onions, Mouse nests, Cut grass, Tar, Sour milk,
      Pipe smoke, Saddle leather, Coming snow, Burnt sugar, Blocked drains, Camphor, Sawdust, Nervous sweat,
      Temple incense, Smoked fish, Bitter almonds, Mouldy canvas, Crushed mint, Air after lightning, Strong coffee,
      Big cat, Spent fireworks, Beeswax polish, Pond water, Liniment, Roasting chestnuts, Machine grease, Night jasmine,
      Wet wool, Fermenting apples, Chalk dust, Something long dead, Fresh ink, Goat, Aniseed, Sun-dried linen,
      Cold stone, Scorched dust, Wild garlic, Sickroom air, Warm hay, Raw spirits, Mushrooms, Boiling glue, Hair oil,
      Peat smoke, Pickling brine, A snuffed candle, Ripe cheese, Bat droppings, Cedar chests,
      Chillies catching the throat, Wet plaster, Greasepaint, Rust, Coconut, Old boots, Honey, Tannery vats,
      Steamed rice, Ammonia, Dried lavender, Coal smoke, Much-handled coins, Mutton fat, Tomato leaves, Embalming fluid,
      Rosewater over rot, Overripe melon, Overbrewed tea, A newborn's head, Air breathed too often, Struck flint,
      Eucalyptus, Compost heat, Toasted cumin, Your childhood kitchen, Nothing whatsoever,
    ]
