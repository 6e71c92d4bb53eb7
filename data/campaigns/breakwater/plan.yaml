# The plan of a run: its heroes, its stages and the ladder of tides.

basics: {gear_slots: 4, trapped: pinned, most_enemies: 7, most_creatures: 14}

heroes:
  grenadier:
    name: Grenadier
    about: A little of every grenade, and a few frags to be saved. Whoever fights beside you is in the blast.
    creature: grenadier
    pack: {sabre: 1, musket: 1, mirror: 1, frag: 3, concussion: 3, firebomb: 2, oil: 1, gas: 3, frost: 3, flash: 2, bread: 2, bandage: 1, coin: 15}
    supplies: {frag: 1, firebomb: 1, flash: 2, herring: 1, bandage: 1}
    squad: [medic, sapper, marksman]
    perks: [tight_packing, shaped, sticky, short_fuse, heave]
  medic:
    name: Surgeon
    about: Brine makes zombies, and healing mist burns them. Brine one friend by mistake, and your cure is what kills them.
    creature: surgeon
    pack: {sabre: 1, mend: 1, mirror: 1, brine_flask: 5, healing: 6, concussion: 2, frost: 2, firebomb: 1, frag: 1, salts: 1, bandage: 2, coin: 15}
    supplies: {brine_flask: 3, healing: 2, salts: 1, bandage: 1}
    squad: [sapper, bosun, marksman]
    perks: [strong_physic, triage, wide_mist, cold_compress, bitter_brine]
  apothecary:
    name: Apothecary
    about: Little iron, and every ailment in a bottle. Your clouds outlast the fight, and your madness does not ask whose side anyone is on.
    creature: apothecary
    pack: {sabre: 1, blowpipe: 1, mirror: 1, mask: 1, gas: 5, bedlam: 3, vitriol: 3, sleep: 1, oil: 2, firebomb: 2, antidote: 2, bread: 2, coin: 15}
    supplies: {gas: 3, bedlam: 2, vitriol: 3, firebomb: 1, healing: 1, antidote: 1, herring: 1, bandage: 1}
    squad: [medic, bosun, witch]
    perks: [second_dose, heavy_air, nightshade, spirit_lamp, bad_dreams]

difficulties:
  veteran: {about: "Enough powder to win, if you count before you throw."}
  tide_1: {name: "Tide 1: Neap", after: veteran, crowds: 105%, score: 120%, about: "A few more of them."}
  tide_2: {like: tide_1, name: "Tide 2: Slack Water", after: tide_1, supplies: 90%, score: 140%, about: "And the satchel is lighter."}
  tide_3: {like: tide_2, name: "Tide 3: Flood", after: tide_2, foes: {accuracy: 5, evasion: 5}, score: 160%, about: "And they are quicker of hand and eye."}
  tide_4: {like: tide_3, name: "Tide 4: Spring", after: tide_3, foes: {hp: 2}, score: 180%, about: "And harder to put down."}
  tide_5: {like: tide_4, name: "Tide 5: Rip", after: tide_4, squad: {hp: -3}, score: 200%, about: "And your own people come to it tired."}
  tide_6: {like: tide_5, name: "Tide 6: Surge", after: tide_5, crowds: 112%, score: 230%, about: "And there are more of them again."}
  tide_7: {like: tide_6, name: "Tide 7: Bore", after: tide_6, foes: {resists: {poison: 15%, freeze: 15%, blind: 15%}}, score: 260%, about: "And they are growing used to your tricks."}
  tide_8: {like: tide_7, name: "Tide 8: King Tide", after: tide_7, foes: {attack: 1}, score: 300%, about: "And they hit harder. This is all of it."}

campaign:
  heroes: [grenadier, medic, apothecary]
  recruits: [medic, sapper, marksman, hound, witch, bosun, drummer]
  perks: [long_arm, big_bang, warning, quick_hands, slow_burn, danger_close, underarm, high_lob, long_fuse, ringing_ears, hoarfrost,
    wildfire, magnesium, ballast, last_resort]
  stages:
    - {districts: [quays, ropewalk], offers: 1}
    - {districts: [market, stores, infirmary], crowds: 115%, foes: {hp: 4}}
    - {districts: [market, stores, cisterns, saltpans, infirmary], crowds: 130%, foes: {hp: 8, attack: 1}}
    - {districts: [stores, cisterns, saltpans, infirmary, market], crowds: 145%, foes: {hp: 11, attack: 2}}
    - {districts: [sea_wall, cisterns, saltpans], crowds: 155%, foes: {hp: 12, attack: 2}}
    - {districts: [lighthouse, belfry, reef], crowds: 145%, foes: {hp: 13, attack: 2}}
  levels: [80, 220, 420, 660, 940, 1260, 1620]
  scar: {hp: -3}
  routs_at: 3
  sulks_at: 45
  deserts_at: 70
  remembers: yes

  conducts:
    - {title: Never went down, deed: falls, points: 300}
    - {title: Never caught in a friend's blast, deed: own_harm, points: 200}
    - {title: Nobody turned on you, deed: turnings, points: 400}
    - {title: Killed none of your own, deed: team_kills, points: 300}
    - {title: Lost none of the squad, deed: losses, points: 400}
    - {title: Never fired a shot, deed: shots, points: 200}

  marks:
    b: {creatures: {mortar: 1}}
    h: {creatures: {powderman: 1}}
    j: {any: [spitter, spitter, siren, corposant, jelly, harrier, corposant, siren], errand: march}
    m: {creatures: {casualty: 1}}
    s: {creatures: {sleeper: 1}}
    r: {creatures: {wrecker: 3}}
    t: {any: [tinker, chandler, pedlar, beachcomber]}
    B: {landmark: heart, terrain: barricade}
    T: {landmark: heart, terrain: growth}
    F: {landmark: heart, terrain: burning_beams}
    "*": {finds: [frag, concussion, concussion, firebomb, oil, gas, frost, flash, sleep, shock, healing, vitriol, bedlam], count: 2}
    $: {finds: [oilskin, apron, mask, earplugs, boots, barb, cuirass, blunderbuss, harpoon, undertow, mend, ward, lightning, steady]}
    Q:
      finds: [sling, nail_jacket, pitch_wrap, screamer, lodestone, ice_jacket, copper_coil, wide_nozzle, choke, quickmatch, spring_casing,
        lime_sleeve, leech_jar, felt_wad, wasp_nest, poppy_wick, oil_bladder, lead_shoe, toad_stone, coral_heart, drowned_bell,
        black_spot_card, mutineers_cup, saints_finger, brine_censer, gunners_thumb]

  notices:
    learned: has learned something new
    sulks: has had enough of your aim, and will take no more orders until you make up for it.
    deserted: leaves a badge on the step and walks on ahead, alone.
    returned: falls in behind you again, and says no more about it.
    remembers: has gone ahead to the way on, and has not forgotten.
    routed: breaks, and slips back to the sea.
    scarred: Something did not knit. You will never be quite as hardy again.
