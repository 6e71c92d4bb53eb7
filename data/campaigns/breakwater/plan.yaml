# The plan of a run: its heroes, its rewards, its stages and the ladder of tides.

basics: {gear_slots: 4, trapped: pinned, most_enemies: 7, most_creatures: 14}

heroes:
  grenadier:
    name: Grenadier
    about: Iron, fire and a hard shove. Whoever fights beside you is in the blast.
    creature: grenadier
    pack: {sabre: 1, musket: 1, frag: 2, concussion: 2, firebomb: 1, flash: 1}
    squad: [medic, marksman]
    grenades: [frost, shock, sleep, vitriol]
  medic:
    name: Surgeon
    about: Brine makes zombies, and healing mist burns them. Brine one friend by mistake, and your cure is what kills them.
    creature: surgeon
    pack: {sabre: 1, musket: 1, brine_flask: 2, healing: 2, concussion: 2, shock: 1}
    squad: [sapper, bosun]
    grenades: [frost, frag, flash, firebomb]
  apothecary:
    name: Apothecary
    about: Poison and madness. Your clouds stay where your people are standing, and the maddened do not ask whose side anyone is on.
    creature: apothecary
    pack: {sabre: 1, blowpipe: 1, gas: 2, vitriol: 2, bedlam: 1, sleep: 1}
    squad: [medic, witch]
    grenades: [firebomb, frost, concussion, flash]

difficulties:
  recruit: {hints: yes, crowds: 80%, nerve: 5, squad: {hp: 4}, about: "Fewer enemies, a hardier squad, a steadier town, and a key that suggests a throw."}
  veteran: {about: "Enough powder to win, if you count before you throw."}
  last_stand: {crowds: 125%, about: "Many more of them."}
  tide_1: {name: "Tide 1: Neap", after: veteran, nerve: -1, score: 120%, about: "The town has a point less nerve."}
  tide_2: {like: tide_1, name: "Tide 2: Slack Water", after: tide_1, squad: {hp: -3}, score: 140%, about: "And you and the squad have 3 HP less."}
  tide_3: {like: tide_2, name: "Tide 3: Flood", after: tide_2, belt: -1, score: 160%, about: "And your belt is a grenade short."}
  tide_4: {like: tide_3, name: "Tide 4: Spring", after: tide_3, crowds: 115%, score: 180%, about: "And the first fight has one more in it."}
  tide_5: {like: tide_4, name: "Tide 5: Rip", after: tide_4, squad: {hp: -7}, score: 200%, about: "And you and the squad have another 4 HP less."}
  tide_6: {like: tide_5, name: "Tide 6: Surge", after: tide_5, crowds: 120%, score: 230%, about: "And most fights begin with one more."}
  tide_7: {like: tide_6, name: "Tide 7: Bore", after: tide_6, nerve: -2, score: 260%, about: "And the town has another point less nerve."}
  tide_8: {like: tide_7, name: "Tide 8: King Tide", after: tide_7, belt: -2, score: 300%, about: "And your belt is another grenade short. This is all of it."}

campaign:
  heroes: [grenadier, medic, apothecary]
  recruits: [medic, sapper, marksman, hound, witch, bosun, drummer]
  squad_limit: 2
  belt: {kinds: 4, most: 9}
  rewards: {supplies: {bandage: 3, rum: 1}, recruits: yes}
  perks: [short_fuse, shaped, sticky, warning, big_bang, pitch_wrap, lodestone, ringing_ears, heave, choke, quickmatch, magnesium,
    oil_bladder, sling, coral_heart, copper_coil, wide_nozzle, spring_casing, bad_dreams, triage, wide_mist, cold_compress,
    leech_jar, second_dose, heavy_air, nightshade, drowned_bell, mutineers_cup, toad_stone]
  stages:
    - {districts: [quays, ropewalk], offers: 1, foes: {attack: -1}}
    - {districts: [market, stores, infirmary], foes: {attack: -1}}
    - {districts: [market, stores, cisterns, infirmary]}
    - {districts: [stores, cisterns, saltpans, infirmary, market], foes: {attack: 1}}
    - {districts: [sea_wall, cisterns, saltpans], foes: {attack: 1, hp: 1}}
    - {districts: [lighthouse, belfry, reef], foes: {attack: 1, hp: 1}}
  level_by_district: yes
  growth: {hp: 0, mana: 0, accuracy: 0}
  tide_growth: {hp: 0, attack: 0}
  bounty: 0
  scar: {hp: -1}
  nerve: 5
  nerve_regained: 1
  lifts_fallen: yes
  calm: 2
  breather: breather
  routs_at: 1
  board_tide: {after: 14, every: 2, last: 6}

  conducts:
    - {title: Never went down, deed: falls, points: 300}
    - {title: Never caught in a friend's blast, deed: own_harm, points: 200}
    - {title: Nobody turned on you, deed: turnings, points: 400}
    - {title: Never downed or killed your own, deed: team_kills, points: 300}
    - {title: Lost none of the squad, deed: losses, points: 400}
    - {title: Never fired a shot, deed: shots, points: 200}

  marks:
    S: {landmark: start}
    "1": {terrain: firing_step}
    I: {terrain: signal_post}
    H: {terrain: cot}
    M: {terrain: medicine_chest}
    P: {terrain: brine_pan}
    B: {landmark: heart, terrain: barricade}
    T: {landmark: heart, terrain: growth}
    F: {landmark: heart, terrain: burning_beams}
    b: {creatures: {mortar: 1}}
    E: {creatures: {precentor: 1}}
    L: {terrain: shallow, creatures: {mother: 1}}
    # No board draws these. A mod's pieces may.
    h: {creatures: {powderman: 1}}
    j: {any: [spitter, spitter, siren, corposant, jelly, harrier, corposant, siren], errand: march}
    m: {creatures: {casualty: 1}}
    s: {creatures: {sleeper: 1}}
    r: {creatures: {wrecker: 3}}
    t: {any: [tinker, chandler, pedlar, beachcomber]}
    Q:
      finds: [sling, nail_jacket, pitch_wrap, screamer, lodestone, ice_jacket, copper_coil, wide_nozzle, choke, quickmatch, spring_casing,
        lime_sleeve, leech_jar, felt_wad, wasp_nest, poppy_wick, oil_bladder, lead_shoe, toad_stone, coral_heart, drowned_bell,
        black_spot_card, mutineers_cup, saints_finger, brine_censer, gunners_thumb]

  notices:
    shaken: Word of it goes round, and the town loses a point of nerve.
    broken: That is one too many. The town's nerve breaks, and nobody will stand with you again.
    heartened: None of the militia went down, and none bears a grudge. The town gets back a point of nerve.
    routed: breaks, and slips back to the sea.
    scarred: Something did not knit. You will never be quite as hardy again.

  # The first that fits is told.
  endings:
    - won: yes
      wronged: 3
      title: A Light Over Empty Streets
      lines: ["The lamp burns, and the drowned go back down the slipways.", "Nobody comes out to cheer. They are waiting until you have gone."]
    - won: yes
      wronged: 1
      squad: 1
      title: A Price Worth Paying
      lines: ["The lamp burns, and the drowned go back down the slipways.", "The town counts the cost, and is polite enough not to ask who threw what."]
    - won: yes
      nerve_lost: 2
      squad: 1
      title: Empty Chairs
      lines: ["The lamp burns, and the drowned go back down the slipways.", "The tables are laid that night out of habit, and there are too many chairs."]
    - won: yes
      saved: 17
      squad: 2
      title: A Crowded Quay
      lines: ["The lamp burns, and the drowned go back down the slipways.", "The quay is so crowded that you could not throw a pebble. You check anyway."]
    - won: yes
      squad: 1
      title: The Lamp Is Lit
      lines: ["The lamp burns, and the drowned go back down the slipways.", "The tables are laid late that night, and nobody moves away when you sit down."]
    - won: yes
      title: The Last One Standing
      lines: ["The lamp burns, and the drowned go back down the slipways.", "None of your squad walks home with you. There is room now for as wide a blast as you like."]
    - wronged: 3
      title: Friendly Fire
      lines: ["The town falls. Those who get away do not agree on what they were running from."]
    - saved: 8
      title: Boats in the Dark
      lines: ["The lamp stays cold, but those you brought out find boats, and tell of you inland."]
    - title: High Water
      lines: ["The tide comes up the high street and does not go out again.", "The Admiral can always use a good arm."]
