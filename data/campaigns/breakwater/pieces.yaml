# The boards. S is where the party is staged; plan.yaml has the other marks. A piece whose id
# `classic` has too is redrawn here.

pieces:
  # Quays
  pier_head:
    news: 'Shouting ahead: "Hold them! Hold them! Where are those grenades?"'
    map: ["~~~~~~~~~~~",
          ".........~~",
          "..=.......~",
          "....S..1..~",
          ".......=..~",
          ".........~~",
          "~~~~~~~~~~~"]
  twin_piers:
    news: Two piers, with the harbour between them.
    map: [".........~~",
          "..=.......~",
          ".....S....~",
          ".1.....~~~~",
          "..........~",
          "......=...~",
          ".........~~"]
  slipway:
    news: They are walking up the slipway as if they owned it.
    map: ["#.......,,~",
          "#..=....,,~",
          "........,,~",
          "..1..S..,,~",
          "........,,~",
          "#.....=.,,~",
          "~~~~~~~~~~~"]
  customs:
    news: The landing, with the customs house at your backs.
    map: ["###.......~",
          "##....=...~",
          "..........~",
          "...1.S....~",
          "..........~",
          "##..=.....~",
          "###......~~"]
  crane:
    news: The landing, under the great crane and next to the powder.
    map: ["~~.......~~",
          "~......0..~",
          "..#........",
          ".....S...1.",
          "...........",
          "~..0......~",
          "~~.......~~"]
  barricade:
    news: The landing, behind a barricade that faces the wrong way.
    map: ["~~~~~~~~~~~",
          "...-.......",
          "...-....1..",
          ".....S.....",
          ".......-...",
          ".......-...",
          "~~~~...~~~~"]

  # Ropewalk
  spinning_floor:
    news: They are fighting up and down the spinning floor, ankle deep in tow.
    map: ['.===...===.',
          '...........',
          '.""""""""".',
          '.....S..1..',
          '.""""""""".',
          '...........',
          '.===...===.']
  tar_kettles:
    news: The tar kettles are still warm, and the militia have backed up against them.
    map: ["#.........#",
          "..&o.......",
          "...o....1..",
          ".....S.....",
          ".......o...",
          ".......o&..",
          "#.........#"]
  two_doors:
    news: They are holding two doors with enough people for one.
    map: ['...#.."""..',
          '......""...',
          '...#.......',
          '.1.#.S...=.',
          '...#.......',
          '......""...',
          '...#.."""..']
  rearguard:
    news: The carts are still loading, and you are the rearguard.
    map: ['==..."""...',
          '....."".1..',
          '..""......=',
          '.."".S.""..',
          '=......""..',
          '..1.""....=',
          '...."""..==']
  shield_wall:
    news: The far end of the walk, where the bales are stacked.
    map: ['..."..."...',
          '.=."..."..=',
          '..."..."...',
          '.1...S...&.',
          '..."..."...',
          '=.."...".=.',
          '..."..."...']

  # Fish Market
  fish_stalls:
    news: Faces under the stalls, and the drowned going from one to the next like customers.
    map: ["...........",
          ".==..=..==.",
          "...........",
          "..1..S.....",
          "...........",
          ".==..=..==.",
          "..........."]
  fountain:
    news: They have gathered at the fountain, as if water would help.
    map: ["##.......##",
          "#....,,...#",
          "....,,,,...",
          ".=...S...=.",
          "...........",
          "#..=...1..#",
          "##.......##"]
  oil_shop:
    news: The chandler's. Every cask in it is lamp oil, and there are people between them.
    map: ["#.........#",
          "..&.....=..",
          "...........",
          ".=...S..1..",
          "...........",
          "...=....&..",
          "#.........#"]
  column:
    news: The gate is at the far end of the street. They will walk to it, whatever is in the way.
    map: ["###.....##...",
          ".......=.....",
          ".............",
          "..S....1....^",
          ".............",
          ".....=...=...",
          "###.....##..."]
  auction:
    news: The way out is through the auction hall.
    map: ["....#...#....",
          ".............",
          "......=.....^",
          "..S.......1..",
          "......=......",
          ".............",
          "....#...#...."]
  net_loft:
    news: The way out is across the net loft, knee deep in dry straw.
    map: ['...."""......',
          '....."".=....',
          '.............',
          '..S...1..""..',
          '........"""..',
          '.....=......^',
          '...."".......']
  bait:
    news: A satchel, lying in plain view. How thoughtful.
    map: ["#.......#",
          "..=...=..",
          ".........",
          "....S....",
          ".........",
          "..=...=..",
          "#.......#"]

  # Powder Stores
  hatch:
    news: The hatch. Its lever is between the barrels, naturally.
    map: ["#..........#",
          "...0....0...",
          "........./..",
          ".....1S..0..",
          "............",
          ".....0......",
          "#..........#"]
  cooperage:
    news: The cooperage, and the hatch beyond it.
    map: ["..=....#....",
          ".....0.....0",
          "............",
          "......S.0...",
          ".1......./..",
          "....0..#....",
          "..=....#...."]
  counting_house:
    news: The hatch is under the counting-house floor.
    map: ["....0..#....",
          ".......#....",
          "......../...",
          ".....S0..=..",
          "............",
          ".0...1.#....",
          ".......#...0"]
  magazine:
    news: The magazine. Eleven tons of powder, and a sign about pipes.
    map: ["0.........0",
          "...0...0...",
          "...........",
          ".1...S.....",
          "...........",
          "...0...0...",
          "0.........0"]
  barrel_run:
    news: A row of barrels runs from their end of the room to yours.
    map: ["#.........#",
          "..00000....",
          "...........",
          ".....S...1.",
          "...........",
          ".....0000..",
          "#.........#"]

  # Infirmary
  long_ward:
    news: Two rows of cots, and something going from one to the next.
    map: [".H.H.H.H.H.",
          "...........",
          "...........",
          ".1...S...M.",
          "...........",
          "...........",
          ".H.H.H.H.H."]
  stretcher_party:
    news: A stretcher party is down in the corridor.
    map: ["###.....###",
          "...........",
          "..H.....M..",
          ".....S.....",
          "..1.....H..",
          "...........",
          "###.....###"]
  overrun:
    news: This ward has already fallen. Some of it is still breathing.
    map: ["...#...#...",
          ".H.......H.",
          "...........",
          "#....S..1.#",
          "...........",
          ".M.......H.",
          "...#...#..."]
  theatre:
    news: The operating theatre. The gallery is full, and dripping.
    map: ["##.......##",
          "#..-...-..#",
          "...........",
          "..1..S.H...",
          "...........",
          "#..-...M..#",
          "##.......##"]
  last_square:
    news: The dispensary, with the drowned at every door.
    map: ["##...#...##",
          "#.........#",
          "...M.......",
          ".....S..1..",
          ".......H...",
          "#.........#",
          "##...#...##"]
  night_watch:
    news: The watch is asleep on its feet, and something is still humming.
    map: [".H.H.H.H.",
          ".........",
          ".........",
          "....S....",
          ".........",
          ".........",
          ".H.H.H.H."]

  # Cisterns
  settling_pool:
    news: One wide pool, and everybody standing in it.
    map: ["#..........#",
          "...,,,,,e...",
          "..,,,,,,,...",
          "..,,,,S,,1..",
          "..,,,,,,,/..",
          "...,,,,.....",
          "#..........#"]
  culvert:
    news: The sluice is halfway down the culvert.
    map: ["####....####",
          "............",
          ",,,,,,,,e,,.",
          ".....1S../,.",
          ",,,,,,,,,,,.",
          "............",
          "####....####"]
  pump_room:
    news: The pump room. The lever is across the sump.
    map: [".......,,...",
          ".,,...,e,/..",
          ".,,...,,,.#.",
          "......S~~...",
          ".....1.,,...",
          ".,,,...,,.#.",
          ".,,,........"]
  great_cistern:
    news: Pillars, going up out of sight. Every drip comes back three times.
    map: [",,,.....,,,",
          ",,#..1..#e,",
          ",,,,...,,,,",
          "..,,,S,,,..",
          ",,,,...,,,,",
          ",,#.....#,,",
          ",,,.....,,,"]
  bridal_pool:
    news: A woman in white is waiting by the pool. She has been waiting for some time.
    map: ["##.......##",
          "#...,,,...#",
          "...,,,,e...",
          ".1.,,S,,..~",
          "...,,,,,..~",
          "#...,,,...#",
          "##.......##"]

  # Salt Pans
  salvage:
    news: Wreckers have a hulk half stripped, and its crew have come back for it.
    map: ["..PPP......",
          "...PP...==.",
          "...........",
          ".1...S.....",
          "........PP.",
          ".==....PPP.",
          ".......PP.."]
  brawl:
    news: Wreckers and the drowned, fighting over a crate. The militia are trying to arrest both.
    map: ["PP.......PP",
          "P....1....P",
          "...P...P...",
          ".....S.....",
          "...P...P...",
          "P....=....P",
          "PP.......PP"]
  sea_gate:
    news: The sea gate stands open, and they are wading in through the pans.
    map: [".....PPP...~",
          "......PP...~",
          "........./.#",
          ".....1S.P...",
          "...........#",
          "......PP...~",
          ".....PPP...~"]
  dead_end:
    news: The gate's windlass is just across the pans.
    map: ["..PP....~~~~",
          ".......P...~",
          "...........~",
          "......SPP/..",
          ".1.........~",
          ".......P...~",
          "..PP....~~~~"]
  reliquary:
    news: They are standing round something, with their hats off.
    map: ["P.......P",
          "..#...#..",
          ".........",
          "....S....",
          ".........",
          "..#...#..",
          "P.......P"]

  # Sea Wall
  battery:
    news: The battery is overrun, and a bell is tolling under the wall.
    map: [":::::::::::",
          "...-...-...",
          "...........",
          "b....S..1..",
          "...........",
          "...-...0...",
          ":::::::::::"]
  broken_span:
    news: The wall is breached, and a bell is tolling in the gap.
    map: [":::::::::::",
          ".......::..",
          "..-........",
          "b....S.....",
          "........1..",
          "...::......",
          ":::::::::::"]
  mortar_pit:
    news: A mortar coughs. They are dropping shells a yard in front of their own line.
    map: ["::::....:::",
          "--.........",
          "b-.....-...",
          ".....S.....",
          "...1.......",
          ".......-...",
          "::::....:::"]
  bastion:
    news: The bastion. They cheer when they see you, and then they spread out.
    map: [":::.....:::",
          ":...-.-...:",
          "...........",
          "..I..S..1..",
          "...........",
          ":...-.-...:",
          ":::.....:::"]
  horn_work:
    news: The horn work. They cheer when they see you, and then they spread out.
    map: ["::.......::",
          ":..-..I...:",
          "..........:",
          ".....S..:::",
          ".1........:",
          ":..-......:",
          "::.......::"]

  # Lighthouse
  wreck:
    news: The Admiral's flagship, forty years on the rocks.
    map: ["~~.......~~",
          "~..=.=.=..~",
          "...........",
          ".,...S..1..",
          ".,,........",
          "~,,.=.=...~",
          "~~.......~~"]
  cottage:
    news: The keeper's cottage. The door has been taken off, quite carefully.
    map: ["####......~",
          "#..#...=..~",
          "...........",
          ".1...S.....",
          "...........",
          "~...=....,~",
          "~~......,,~"]
  tower:
    news: '"Ah," says the Admiral. "Do throw. I have arranged everyone for you."'
    map: ["##.......##",
          "#..M......#",
          "...........",
          ".1..S...A..",
          "...........",
          "#......M..#",
          "##.......##"]

  # Belfry
  circle:
    news: The nave. The congregation turns round, all together.
    map: ["...........",
          ".=.=...=.=.",
          "...........",
          ".1...S.....",
          "...........",
          ".=.=...=.=.",
          "..........."]
  no_mans_land:
    news: The cloister. They have been walking round it for some time.
    map: ["#.........#",
          "..#.....#..",
          "...........",
          ".....S..1..",
          "...........",
          "..#.....#..",
          "#.........#"]
  ringing_chamber:
    news: '"You are late for the service," says the Precentor, "and you have brought things to throw."'
    map: ["##.......##",
          "#.........#",
          "...=.......",
          ".1..S....E.",
          "...=.......",
          "#.........#",
          "##.......##"]

  # Reef
  kelp_well:
    news: The reef, at low water.
    map: ["~~..,,...~~",
          "~.......#.~",
          "..#........",
          ",....S..1.,",
          ",.........,",
          "~...#..,,.~",
          "~~.....,,~~"]
  strongroom:
    news: The ribs of a treasure ship, picked clean.
    map: ["~~~.....~~~",
          "~..=..=...~",
          ",..........",
          ",.1..S....#",
          "...........",
          "~...=..=.,~",
          "~~~.....~~~"]
  nest:
    news: What you took for the lamp's rock unfolds a leg.
    map: ["~~.......~~",
          "~..#...,,,~",
          ".......,,,.",
          ".1..S..,L,.",
          ".......,,,.",
          "~..#...,,,~",
          "~~.......~~"]

  # Side rooms with nobody to fight. The walls leave no way to blast the heart and spare whoever is caught before it.
  blocked_lane:
    news: Somebody has barricaded the store, very thoroughly.
    map: ["#######",
          "###B###",
          "...!...",
          ".......",
          "...S...",
          "......."]
  blocked_door:
    news: There is knocking behind the barricade, and it is in time with a hymn.
    map: [".....###",
          ".....###",
          ".S..!B##",
          ".....###",
          ".....###"]
  kelp_gate:
    news: Kelp has grown over the niche, and it is still growing.
    map: ["#######",
          "###T###",
          ".,,!,,.",
          "..,,,..",
          "...S...",
          "......."]
  house_fire:
    news: The roof has come down across the door, alight.
    map: ["#######",
          "###F###",
          "...!...",
          ".......",
          "...S...",
          "......."]
