# What came out of the harbour. Each `about` tells the player the trick.

creatures:
  drowned:
    name: drowned
    about: Slow, stupid and never alone. Too many for a sabre.
    look: {glyph: z, colour: red}
    stats: {hp: 19, attack: 8, defense: 2, magic_defense: 2, accuracy: 85, evasion: 4, sight: 8, move_time: 600ms}
    uses: [claw]
    temper: {habits: [pack]}
    part: {experience: 2}

  bloater:
    name: bloater
    about: Bursts into gas when it dies, and the burst belongs to whoever killed it. Pop it among its friends, not yours.
    look: {glyph: B, colour: red}
    stats: {hp: 16, attack: 8, defense: 2, magic_defense: 2, accuracy: 75, evasion: 2, sight: 7, move_time: 700ms, resists: {poison: 100%}}
    uses: [claw]
    on_death: rupture
    temper: {habits: [pack]}
    part: {experience: 3}

  spitter:
    name: spitter
    about: Hangs back and spits poison. The doses add up.
    look: {glyph: s, colour: red}
    stats: {hp: 12, attack: 4, defense: 2, magic_defense: 2, accuracy: 80, evasion: 10, sight: 8, resists: {poison: 100%}}
    uses: [claw, spit]
    temper: {habits: [pack], distance: 4}
    part: {experience: 3, drops: {antidote: 10%}}

  gaffer:
    name: gaffer
    about: Hooks someone out of your line and into the crowd that you were about to bomb.
    look: {glyph: j, colour: red}
    stats: {hp: 16, attack: 6, defense: 2, magic_defense: 2, accuracy: 80, evasion: 6, sight: 8}
    uses: [claw, gaff]
    temper: {habits: [pack], distance: 3}
    part: {experience: 4}

  hullback:
    name: hullback
    about: Carries a hatch cover that stops a blast reaching those behind it. Throw over it, or use gas.
    look: {glyph: H, colour: red}
    traits: [cover, steady]
    stats: {hp: 34, attack: 9, defense: 5, magic_defense: 2, accuracy: 75, evasion: 2, sight: 7, move_time: 600ms}
    uses: [claw, bash]
    temper: {habits: [pack, escort]}
    part: {experience: 6}

  skipjack:
    name: skipjack
    about: Leaps past your front line at whoever is weakest.
    look: {glyph: k, colour: red}
    traits: [nimble]
    stats: {hp: 16, attack: 9, defense: 2, magic_defense: 2, accuracy: 85, evasion: 20, sight: 8, move_time: 400ms}
    uses: [bite, pounce]
    temper: {habits: [hunter, wary]}
    part: {experience: 3}

  slicker:
    name: slicker
    about: Slops whale oil over your side. It is soaked in the stuff itself.
    look: {glyph: o, colour: red}
    stats: {hp: 14, attack: 5, defense: 2, magic_defense: 2, accuracy: 80, evasion: 8, sight: 8, elements: {fire: 100%}}
    uses: [claw, slop]
    on_death: spill
    temper: {habits: [pack], distance: 4}
    part: {experience: 3, drops: {oil: 40%}}

  wickman:
    name: wickman
    about: A lamplighter, still on his round. His lantern breaks where he falls, so mind what he is standing on.
    look: {glyph: i, colour: orange}
    stats: {hp: 20, attack: 9, defense: 2, magic_defense: 2, accuracy: 80, evasion: 6, sight: 8, resists: {burn: 100%}, elements: {fire: -75%, ice: 100%}}
    uses: [brand]
    on_death: dropped_lantern
    temper: {habits: [pack]}
    part: {experience: 4, drops: {firebomb: 20%}}

  snatcher:
    name: snatcher
    about: Takes a hostage and keeps them between you and it. Land the blast behind.
    look: {glyph: N, colour: red}
    stats: {hp: 32, attack: 8, defense: 2, magic_defense: 2, accuracy: 90, evasion: 8, sight: 8}
    uses: [claw, seize]
    temper: {habits: [hunter]}
    part: {experience: 6}

  changeling:
    name: changeling
    about: Wears a neighbour's face until it is close. Look twice at anyone who walks towards you.
    look: {glyph: x, colour: red}
    stats: {hp: 22, attack: 12, defense: 2, magic_defense: 2, accuracy: 85, evasion: 12, sight: 6}
    uses: [claw]
    temper: {habits: [hunter]}
    part: {experience: 4, begins_with: borrowed_face}

  bombardier:
    name: bombardier
    about: One of your old company. Throws as he did in life, without looking who is near.
    look: {glyph: G, colour: orange}
    stats: {hp: 20, attack: 6, defense: 2, magic_defense: 2, accuracy: 80, evasion: 6, sight: 8}
    uses: [claw, shell_bomb]
    temper: {habits: [reckless, wary], distance: 5}
    part: {experience: 7, drops: {frag: 70%}}

  revenant:
    name: revenant
    about: Gets up again, once. Its bite makes a zombie, whom healing hurts.
    look: {glyph: Z, colour: red}
    stats: {hp: 26, attack: 10, defense: 2, magic_defense: 2, accuracy: 80, evasion: 4, sight: 8, move_time: 600ms, inflicts: {zombie: 25%}}
    uses: [bite]
    temper: {habits: [pack]}
    part: {experience: 6, begins_with: undying}

  eel:
    name: eel
    about: Keeps to the water, and its jolt reaches everyone who is wading in the same pool.
    look: {glyph: e, colour: yellow}
    traits: [swims]
    stats: {hp: 12, attack: 5, defense: 2, magic_defense: 2, accuracy: 85, evasion: 15, sight: 5, resists: {shock: 100%}, elements: {lightning: -100%, ice: 50%}}
    uses: [bite, jolt]
    temper: {habits: [lurker, reckless], distance: 2}
    part: {experience: 4, drops: {shock: 25%}}

  lamprey:
    name: lamprey
    about: Heals by what it takes, and leaves its victim weak. Kill it all at once.
    look: {glyph: l, colour: red}
    stats: {hp: 24, attack: 9, defense: 2, magic_defense: 2, accuracy: 85, evasion: 10, sight: 6}
    uses: [latch]
    temper: {habits: [pack]}
    part: {experience: 3}

  jelly:
    name: sky jelly
    about: Drifts over water and drops alike. Its sting stops an arm, and its ink an eye.
    look: {glyph: J, colour: magenta}
    traits: [flies]
    stats: {hp: 12, attack: 5, defense: 2, magic_defense: 2, accuracy: 85, evasion: 15, sight: 6, move_time: 700ms, inflicts: {paralysis: 25%}}
    uses: [claw, ink]
    part: {experience: 4}

  siren:
    name: siren
    about: Her song sets your squad wandering, into your blast as likely as out of it.
    look: {glyph: S, colour: magenta}
    stats: {hp: 18, attack: 4, defense: 2, magic_defense: 5, accuracy: 80, evasion: 15, sight: 8, resists: {sleep: 100%, confuse: 100%}}
    uses: [claw, song, lullaby]
    temper: {habits: [wary], distance: 5}
    part: {experience: 7, drops: {sleep: 30%}}

  hag:
    name: sea hag
    about: Hurries the crowd on, makes toads of your friends, and throws spells back. Iron works.
    look: {glyph: h, colour: magenta}
    stats: {hp: 20, attack: 5, defense: 2, magic_defense: 6, accuracy: 80, evasion: 10, sight: 8}
    uses: [claw, hex, quicken, glamour]
    temper: {habits: [wary], distance: 4}
    part: {experience: 8, drops: {salts: 30%}}

  coral:
    name: coral bride
    about: Rooted where she waited. Her spores turn the living to stone, which cannot run from a fuse. Break her, and it falls away.
    look: {glyph: C, colour: pink}
    traits: [rooted]
    stats: {hp: 24, attack: 6, defense: 4, magic_defense: 2, accuracy: 80, evasion: 2, sight: 5, resists: {poison: 100%, sleep: 100%}}
    uses: [claw, encrust]
    on_death: crumble
    part: {experience: 6, drops: {salts: 30%}}

  bellman:
    name: bellman
    about: Rings up more drowned for as long as you let him, and tolls a doom that only a cure will lift.
    look: {glyph: b, colour: magenta}
    stats: {hp: 22, attack: 5, defense: 2, magic_defense: 4, accuracy: 80, evasion: 6, sight: 8, move_time: 700ms}
    uses: [claw, toll, knell]
    temper: {distance: 5}
    part: {experience: 9, drops: {salts: 50%}}

  wraith:
    name: rime wraith
    about: Its breath freezes a whole rank where it stands. Fire undoes it.
    look: {glyph: Y, colour: cyan}
    traits: [flies]
    stats: {hp: 18, attack: 6, defense: 2, magic_defense: 4, accuracy: 80, evasion: 15, sight: 8, resists: {freeze: 100%, poison: 100%}, elements: {ice: -100%, fire: 100%}}
    uses: [claw, rime]
    temper: {habits: [reckless], distance: 2}
    part: {experience: 7, drops: {frost: 40%}}

  # The boss, in three phases.
  admiral:
    name: the Admiral
    about: Put out the light so that every ship might join his fleet. He fights from behind whoever he can grab.
    look: {glyph: A, colour: red}
    traits: [unique, steady]
    stats: &admiral_stats {hp: 440, attack: 15, defense: 4, magic_defense: 4, accuracy: 90, evasion: 5, sight: 9, resists: {sleep: 80%, paralysis: 80%, freeze: 50%, blind: 50%, poison: 40%}}
    uses: [anchor, seize, all_hands]
    becomes: admiral_whispering
    becomes_below: 66%
    temper: {habits: [hunter]}

  admiral_whispering:
    name: the Admiral
    about: He knows what each of your squad has suffered at your hands, and is reminding them.
    look: {glyph: A, colour: magenta}
    traits: [unique, steady]
    stats: *admiral_stats
    uses: [anchor, mutiny, all_hands]
    on_arrival: press_gang
    arrival_text: "The Admiral turns to your squad. \"And how many times has it been you in the blast?\""
    becomes: admiral_foundering
    becomes_below: 33%
    temper: {distance: 2}

  admiral_foundering:
    name: the Admiral
    about: More sea than man now. His waves throw everyone back, and his black spot can fell anyone at a stroke.
    look: {glyph: A, colour: cyan}
    traits: [unique, steady]
    stats: *admiral_stats
    uses: [anchor, breaker, black_spot]
    on_arrival: all_hands
    arrival_text: "The Admiral's coat bursts, and the sea comes out of it."
    temper: {habits: [reckless]}
    part: {experience: 50}
