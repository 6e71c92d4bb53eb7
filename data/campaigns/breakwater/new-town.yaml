# The districts that only this campaign has.

terrain:
  hemp: {name: hemp dust, look: {glyph: ". ", unicode: "· ", colour: tan}}
  shed: {name: tarred shed, look: {glyph: "##", colour: brown, background: on_wood}, traits: [solid, opaque, wall]}
  tiles: {name: scrubbed tiles, look: {glyph: ". ", unicode: "· ", colour: pale_blue}}
  ward_wall: {name: ward wall, look: {glyph: "##", colour: pale_blue, background: on_wall}, traits: [solid, opaque, wall]}
  cot: {name: cot, about: "Stops a shot but not a throw.", look: {glyph: "==", colour: white}, traits: [solid]}
  salt: {name: salt crust, look: {glyph: ". ", unicode: "· ", colour: white}}
  salt_heap: {name: salt heap, look: {glyph: "##", colour: white, background: on_sand}, traits: [solid, opaque, wall]}
  brine_pan:
    name: brine pan
    about: Whoever wades in it is a zombie for a while. It slows them, and healing burns them.
    look: {glyph: ", ", colour: pale_green, background: on_water}
    traits: [wet]
    on_enter: steeping
    touched_by: {lightning: {conducts: 70%}}
  flags: {name: worn flagstones, look: {glyph: ". ", unicode: "· ", colour: violet}}
  minster: {name: minster wall, look: {glyph: "##", colour: violet, background: on_wall}, traits: [solid, opaque, wall]}
  shingle: {name: shingle, look: {glyph: ". ", unicode: "· ", colour: pink}}
  coral_head: {name: coral head, look: {glyph: "##", colour: pink, background: on_water}, traits: [solid, opaque, wall]}

districts:
  ropewalk:
    name: Ropewalk
    about: A quarter mile of hemp and tar, with the militia falling back along it. Cover their retreat and put out the fire. They forgive three hits in a fight, and none after it.
    offer: Cover a retreat through sheds full of tinder. A fitting, and everything burns.
    orders: layered
    columns: 4
    rows: 2
    cell_width: 17
    cell_height: 13
    fill: shed
    floor: hemp
    wall: shed
    way: hemp
    way_width: 3
    loops: 30%
    scatter: {'"': {patches: 12, size: 6}, "&": {patches: 3}, "=": {patches: 5, size: 3}}
    marks:
      z: {creatures: {drowned: 4}, any: [polyp, scuttler, slicker, lamprey], errand: march}
      y: {creatures: {drowned: 3, scuttler: 2}, any: [polyp, monkey], errand: wander}
      x: {any: [monkey, marine]}
    route:
      - {pieces: gate, holds: "Qn"}
      - {pieces: [rearguard, spinning_floor, shield_wall, two_doors], task: secure, label: Cover the retreat, follow: yes, experience: 10, gives: {concussion: 2, gas: 1},
         done: '"That is far enough backwards. We''re with you."'}
      - {pieces: [house_fire, bucket_line], task: breach, label: Put out the fire, traps: smoke, frees: freed, experience: 10, gives: {concussion: 1, frost: 1, gas: 1}, done: "The last beam hisses."}
      - {pieces: [stretcher_party, no_mans_land, overrun], task: rescue, label: Lift the wounded, follow: yes, experience: 10, gives: {frost: 2, frag: 1}, done: '"We can walk. Mostly."'}
      - {pieces: [tar_kettles, bait, mortar_pit], task: secure, label: Hold the far end, experience: 10, done: "Nothing else comes down the walk.",
         waves: [{news: "The coils of rope along the wall are not all rope.", creatures: {drowned: 6, scuttler: 2, polyp: 1}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}]}
      - {pieces: gate}
    asides:
      - {pieces: [cache, hoard, sickbed]}
      - {pieces: [den, workshop]}
    tide_after: 600
    tide_every: 50
    tide: {news: "Water is creeping along the walk behind you.", creatures: {drowned: 4}}

  infirmary:
    name: Infirmary
    about: The wards are full of wounded, and the drowned are doing the rounds. Lift all whom you can. Matron's orders keep medics and pets safe from you, and nobody else.
    offer: Lift the wounded, ward by ward. Medicine, and all whom you save will fight for you.
    orders: roles
    cell_width: 17
    cell_height: 13
    fill: ward_wall
    floor: tiles
    wall: ward_wall
    way: tiles
    way_width: 2
    loops: 60%
    scatter: {",": {patches: 4, size: 4}, "=": {patches: 6, size: 2}}
    marks:
      z: {creatures: {drowned: 4, revenant: 1, lamprey: 1}, any: [snatcher, bloater, polyp, hag], errand: march}
      y: {creatures: {drowned: 4, revenant: 1}, any: [changeling, bloater], errand: wander}
      x: {any: [changeling, revenant]}
      H: {terrain: cot}
    route:
      - {holds: "n"}
      - {pieces: [long_ward, stretcher_party, overrun], task: rescue, label: Wards cleared, follow: yes, experience: 15, gives: {healing: 1, gas: 2}, done: '"Can I have my boots back?"'}
      - {pieces: [blocked_door, work_party], task: breach, label: Open the dispensary, experience: 12, gives: {tonic: 1, vitriol: 2}, done: "The dispensary is open."}
      - {pieces: [theatre, no_mans_land], task: rescue, label: Wards cleared, follow: yes, experience: 15, gives: {frost: 2, concussion: 1}, done: '"I only came in about my knee."'}
      - {pieces: [column, night_watch, last_square], task: secure, label: Lead the sick out, follow: yes, experience: 15, done: "Matron counts them out, twice.",
         waves: [{news: "The mortuary door opens from the inside.", creatures: {drowned: 7, revenant: 2, lamprey: 2}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}]}
      - {pieces: gate}
    asides:
      - {pieces: [chapel, sickbed]}
      - {pieces: [reliquary, workshop]}
    supplies: {healing: 1, salts: 1, antidote: 1}
    muster: 2
    tide_after: 500
    tide_every: 50
    tide: {news: "The corridors are awash behind you.", creatures: {drowned: 4, revenant: 1}}

  saltpans:
    name: Salt Pans
    about: Open ground, and brine that makes a zombie of whoever wades or is thrown in it. Shut the sea gate and see off the wreckers. Out here there are no orders, so everyone takes everything.
    offer: Shut the sea gate, between wreckers and the drowned. Rich salvage, and no protection for anyone.
    orders: full
    cell_width: 17
    cell_height: 13
    fill: salt_heap
    floor: salt
    wall: salt_heap
    way: salt
    rooms: round
    way_width: 5
    loops: 80%
    scatter: {"P": {patches: 9, size: 8}, ";": {patches: 4, size: 4}}
    marks:
      z: {creatures: {drowned: 4, scuttler: 2}, any: [diver, gaffer, marine, hullback], errand: march}
      y: {creatures: {drowned: 2, scuttler: 3}, any: [diver, gaffer], errand: wander}
      x: {any: [diver, wraith]}
      P: {terrain: brine_pan}
    route:
      - {holds: "*"}
      - {pieces: [brawl, salvage], task: secure, label: Rout the wreckers, follow: yes, experience: 18, gives: {healing: 2, concussion: 1}, done: '"Throw them in the brine and heal them. It''s horrible. It works."'}
      - {pieces: [kelp_gate, kelp_well], task: breach, label: Clear the causeway, experience: 12, gives: {concussion: 1, frost: 1, gas: 1}, done: "The causeway is clear."}
      - {pieces: [mortar_pit, rearguard, no_mans_land], holds: "Q", task: secure, label: Relieve the salters, follow: yes, experience: 18, gives: {gas: 2, frost: 2}, done: "The salters shoulder their rakes."}
      - {pieces: sea_gate, task: work, label: Shut the sea gate, experience: 18, done: "The gate grinds shut.",
         waves: [{news: "Not all of them were on the far side of it.", creatures: {drowned: 7, scuttler: 4, diver: 2}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}]}
      - {pieces: gate}
    asides:
      - {pieces: [reliquary, strongroom]}
      - {pieces: [workshop, pawnshop]}
    supplies: {healing: 1, concussion: 1, salts: 1}
    muster: 3
    tide_after: 500
    tide_every: 50
    tide: {news: "The pans are filling behind you.", creatures: {drowned: 3, scuttler: 2}}

  belfry:
    name: Belfry
    about: The Precentor is ringing the drowned up out of the sea. Bell metal turns every blast, but she curses whoever throws, and a mirror sends it back. Silence her and light the beacon.
    offer: The Precentor, who never stops cursing. Bring a mirror, and the mana for it.
    orders: "off"
    columns: 3
    rows: 2
    cell_width: 19
    cell_height: 15
    fill: minster
    floor: flags
    wall: minster
    way: flags
    way_width: 3
    scatter: {"=": {patches: 8, size: 3}}
    marks:
      z: {creatures: {drowned: 4, marine: 1}, any: [bellman, hag, siren, wraith], errand: march}
      y: {creatures: {drowned: 4, marine: 1}, any: [hag, corposant], errand: wander}
      x: {any: [coral, bellman]}
      A: {creatures: {precentor: 1, drowned: 6, marine: 3}}
      L: {terrain: lamp, landmark: heart}
    route:
      - {holds: "a*"}
      - {pieces: [night_watch, two_doors, last_square, column], task: secure, label: Take the nave, follow: yes, experience: 25, gives: {looking_glass: 2, frost: 2, gas: 1},
         done: '"The vestry mirrors, ground fine. Throw them over yourself when your own gives out."'}
      - {pieces: [stretcher_party, overrun], task: rescue, label: Lift the choir, follow: yes, experience: 20, done: '"She was always like that, even alive."'}
      - {pieces: ringing_chamber, task: slay, label: Silence the bell, done: "The bell cracks from lip to crown. The quiet is enormous."}
      - {pieces: lamp_room, task: work, label: Light the beacon, done: "The wick catches."}
    asides:
      - {pieces: hoard}
    supplies: {looking_glass: 1, concussion: 1, healing: 1, salts: 1}
    muster: 6
    tide_after: 350
    tide_every: 40
    tide: {news: "The crypt is emptying behind you.", creatures: {drowned: 4, revenant: 1}}

  reef:
    name: Reef
    about: Mother Carapace has settled on the reef light. No blow gets through her shell, but poison and fire take no notice of armour. Stack the doses, keep your people out of them, and light the lamp.
    offer: Mother Carapace, whom only doses hurt. Bring gas and fire.
    orders: siege
    columns: 3
    rows: 2
    cell_width: 19
    cell_height: 15
    fill: deep
    floor: shingle
    wall: coral_head
    way: shingle
    rooms: cave
    way_width: 3
    scatter: {",": {patches: 8, size: 6}, "#": {patches: 6}}
    marks:
      z: {creatures: {drowned: 4, scuttler: 2, polyp: 1}, any: [diver, lamprey, coral, gaffer], errand: march}
      y: {creatures: {scuttler: 4, polyp: 1}, any: [diver, jelly], errand: wander}
      x: {any: [coral, diver]}
      A: {creatures: {mother: 1, scuttler: 5, diver: 2, polyp: 2}}
      L: {terrain: lamp, landmark: heart}
    route:
      - {holds: "a*"}
      - {pieces: [rearguard, shield_wall, mortar_pit, brawl], task: secure, label: Gain the reef, follow: yes, experience: 25, gives: {gas: 3, firebomb: 1},
         done: '"We broke six boathooks on her. Try these."'}
      - {pieces: [kelp_gate, kelp_well], task: breach, label: Clear the kelp, traps: tendrils, frees: freed, experience: 12, gives: {concussion: 1, frost: 1, gas: 1}, done: "It lets go."}
      - {pieces: nest, task: slay, label: Kill the Mother, done: "The shell stands there, quite unharmed, with nothing alive in it."}
      - {pieces: lamp_room, task: work, label: Light the lamp, done: "The wick catches."}
    asides:
      - {pieces: hoard}
    supplies: {gas: 4, firebomb: 2, antidote: 2}
    muster: 6
    tide_after: 350
    tide_every: 40
    tide: {news: "The reef is going under behind you.", creatures: {drowned: 3, scuttler: 2}}

pieces:
  spinning_floor:
    news: They are fighting up and down the spinning floor, ankle deep in tow.
    map: ['!..........!',
          '.====.f.z...',
          '..""""""""..',
          '..^h..f...j.',
          '..""""""""..',
          '.====.f.z...',
          '!..........!']
  tar_kettles:
    news: The tar kettles are still warm, and the militia have backed up against them.
    map: ["!..........!",
          "..&.o.f.z...",
          "....o.......",
          "..^h..f.....",
          "....o.......",
          "..&.o.f.z...",
          "!..........!"]
  long_ward:
    news: Two rows of cots, and something going from one to the next.
    map: ["!..........!",
          ".H.Hp.H..z..",
          "....m.......",
          ".@.h..f...j.",
          ".....m......",
          ".H.H.pH..z..",
          "!..........!"]
  theatre:
    news: The operating theatre. The gallery is full, and dripping.
    map: ["!...z......!",
          "..--...--...",
          "....m.f.....",
          ".h.@.H....j.",
          "....p.m.....",
          "..--...--...",
          "!......z...!"]
  salvage:
    news: Wreckers have a hulk half stripped, and its crew have come back for it.
    map: ["!..PPP.....!",
          "..f.PP..r...",
          "......==....",
          "..^f..=c..z.",
          "......==....",
          "..h.PP...z.j",
          "!..PPP.....!"]
  sea_gate:
    news: The sea gate stands open, and they are wading in through the pans.
    map: ["!....PPP...!",
          "....fPPPz...",
          "#...........",
          "/.h.f.....j.",
          "#...........",
          "....fPPPz...",
          "!....PPP...!"]
  ringing_chamber:
    news: '"You are late for the service," says the Precentor, "and you have brought things to throw."'
    map: [".................",
          "..####.....####..",
          "..#.....A.....#..",
          ".....#.....#.....",
          "........@........",
          ".....f.....f.....",
          ".....#..h..#.....",
          "..#..*.....n..#..",
          "..####.....####..",
          "................."]
  nest:
    news: What you took for the lamp's rock unfolds a leg.
    map: ["  .............  ",
          "...#..,,,,,..#...",
          "......,.A.,......",
          "..#...,,,,,...#..",
          ".....f.....f.....",
          "........@........",
          "..#.....f.....#..",
          ".....*.....n.....",
          "  .............  "]
