# The living. Here the militia are downed before they die, lift one another, and have blasts of their own.

items:
  satchel: {name: satchel charge, verb: lobs a satchel at, look: {glyph: "(", colour: green}, shape: lob, range: 6, radius: 3, amount: 11, push: 1, scatter: 25%, cooldown: 6 turns, noise: 10}
  squib: {name: squib, verb: tosses a squib at, look: {glyph: "(", colour: cyan}, shape: lob, range: 6, radius: 3, amount: 7, scatter: 30%, cooldown: 5 turns, noise: 8}
  smoke_pot: {name: smoke pot, verb: lobs smoke at, shape: lob, range: 6, radius: 1.5, cooldown: 20 turns, statuses: {blind: {for: 4 turns}}}
  fire_pot: {name: fire pot, verb: lobs fire at, shape: lob, range: 6, radius: 1.5, amount: 10, element: fire, zone: fire, cooldown: 25 turns, noise: 6}
  mortar_shell: {name: mortar shell, verb: lays the mortar on, look: {glyph: "(", colour: cyan}, shape: lob, range: 9, radius: 2.5, fuse: 2 turns, amount: 24, push: 1, cooldown: 9 turns, noise: 12}
  smelling_salts: {name: smelling salts, verb: rouses, shape: touch, traits: [helpful], cooldown: 15 turns, cures: [zombie, confuse, blind, sleep, berserk]}
  stimulant: {name: stimulant, verb: doses, shape: touch, traits: [helpful], cooldown: 30 turns, statuses: {haste: {for: 6 turns}}}
  winging: {name: winging shot, verb: wings, shape: shot, range: 8, amount: 6, cooldown: 12 turns, noise: 8, statuses: {paralysis: {chance: 70%, for: 4 turns}}}
  long_ball: {name: long ball, verb: drills, shape: pierce, range: 8, amount: 14, cooldown: 12 turns, noise: 9}
  worry: {name: worrying bite, verb: worries, shape: touch, strength: 100%, cooldown: 8 turns, statuses: {heavy: {for: 4 turns}, slow: {for: 4 turns}}}
  bellow: {name: bellow, verb: bellows at, shape: cone, range: 2, cooldown: 16 turns, noise: 8, statuses: {fear: {for: 8 turns}}}
  brace: {name: brace, verb: braces, traits: [helpful], cooldown: 20 turns, statuses: {protect: {for: 14 turns}}}
  quickstep: {name: quickstep, verb: drums up, shape: spot, traits: [helpful], range: 4, cooldown: 8 turns, noise: 8, statuses: {haste: {for: 4 turns}}}
  reveille: {name: reveille, verb: drums for, shape: around, traits: [helpful], radius: 3, cooldown: 15 turns, noise: 10, cures: [sleep, confuse, fear]}
  slow_march: {name: slow march, verb: drums at, shape: spot, range: 5, cooldown: 10 turns, statuses: {slow: {for: 8 turns}}}
  glaze: {name: sea glass, verb: silvers, shape: spot, traits: [magic, helpful], range: 5, cooldown: 25 turns, statuses: {reflect: {for: 15 turns}}}
  wounds: {name: mob, statuses: {death: 100%}}
  drugged: {name: siren song, statuses: {sleep: {for: 60 turns}}}

creatures:
  grenadier: {stats: {sight: 9}}
  surgeon:
    like: grenadier
    name: surgeon
    about: Struck off for experiments on the drowned, which have turned out to be timely.
    stats: {hp: 52, mana: 14}
    temper: {habits: [devoted]}
  apothecary:
    like: grenadier
    name: apothecary
    about: Kept the poisons on the top shelf, and has brought the shelf.
    stats: {hp: 54, mana: 12}

  medic:
    about: Kneels at once by whoever is down, and trusts the policy and the bubble to see to your aim.
    given_names: [Mara, Edda, Sunniva, Ottilie]
    temper: {habits: [devoted], distance: 2}
    says:
      last_chance: ["Once more and you can sew yourself up.", "I am running out of thread and of charity."]
      downed: ["Somebody... press on it...", "Oh. So that is what it feels like."]
      revived: ["Terrible technique. Thank you.", "Who is next?"]
    part: {learns: {smelling_salts: 3, stimulant: 6}}
  marksman:
    given_names: [Odo, Lisle, Crane, Ferrant]
    temper: {habits: [comrade]}
    says:
      last_chance: ["I have a ball here with your name on it.", "I have your range, you know."]
      revived: ["Where is my hat?", "I was only resting the barrel."]
    part: {learns: {winging: 3, long_ball: 5}}
  hound:
    given_names: [Biscuit, Tar, Ballast, Mops]
    part: {learns: {worry: 3, pounce: 5}}
  witch:
    uses: [fist, brine, call_crab]
    temper: {habits: [wary, comrade]}
    part: {learns: {nacre: 3, glaze: 5}}
  sapper:
    name: sapper
    about: A second grenadier, who throws to cover the fallen and trusts the policy to spare you. Now you know how it feels.
    given_names: [Dunstan, Bridie, Flint, Moll]
    look: {glyph: K, colour: green}
    side: ally
    stats: {hp: 38, attack: 6, defense: 3, magic_defense: 2, accuracy: 80, evasion: 10, sight: 8}
    uses: [blade, satchel]
    temper: {habits: [covering, trusting, comrade], distance: 3}
    says:
      hit: ["Nice burst on that one.", "Bit to the left next time.", "I would have used less."]
      last_chance: ["Professional courtesy runs out, you know.", "Mine are bigger. Think on."]
      turned: ["Catch!"]
      downed: ["Mind the bag... it's lit...", "I never saw it coming..."]
      revived: ["Eyebrows?", "Right. Who needs blowing up?"]
    part:
      talk: ["If you kneel, kneel quick. The bubble is good for two turns, and then I am just a man with a bag.", "A barricade takes two charges. Whoever is under it counts both."]
      amends: 8
      learns: {smoke_pot: 3, fire_pot: 6}
      lived: is put in charge of the regatta fireworks, once.
      fell: is scattered at sea, and over some of the town.
  bosun:
    name: bosun
    about: Carries a door. A blast does not reach those behind it, so throw on the far side.
    given_names: [Hulda, Big Aldous, Marrow, Gudrun]
    look: {glyph: O, colour: green}
    side: ally
    traits: [cover, steady]
    stats: {hp: 48, attack: 8, defense: 4, magic_defense: 2, accuracy: 80, evasion: 4, sight: 7}
    uses: [blade, bash]
    temper: {habits: [escort, comrade]}
    says:
      hit: ["That's what the door is for.", "Knock first.", "Felt that one in my teeth."]
      last_chance: ["I can put this door down, you know. On you.", "Last warning, shipmate."]
      turned: ["Over the side with you!"]
      downed: ["Timber...", "Somebody take the door..."]
      revived: ["Still afloat.", "Where's my door?"]
    part:
      talk: ["Stand behind me and throw past me. That is the whole of tactics.", "It was my own front door. No use for it now."]
      amends: 8
      learns: {brace: 3, bellow: 5}
      lived: hangs the door again, dents outward.
      fell: is carried home on the door.
  drummer:
    name: drummer
    about: Hurries your side and slows theirs, and can be heard three streets away.
    given_names: [Pip, Wren, Tuppence, Davy]
    look: {glyph: D, colour: green}
    side: ally
    stats: {hp: 32, attack: 6, defense: 2, magic_defense: 4, accuracy: 80, evasion: 25, sight: 8, resists: {confuse: 80%, sleep: 80%}}
    uses: [blade, quickstep, pistol]
    temper: {habits: [wary, comrade], distance: 3}
    says:
      hit: ["You're off the beat!", "Mind the skin!", "Ow. In four-four."]
      last_chance: ["I'll tell my mum. She's the quartermaster.", "One more and I play something rude."]
      turned: ["This one's a funeral march."]
      downed: ["I lied about my age...", "Keep time..."]
      revived: ["From the top!", "Is the drum all right?"]
    part:
      talk: ["Twenty turns and a hit is forgotten. I count them for you, under my breath.", "They walk in step, you know. Still."]
      amends: 6
      learns: {reveille: 3, slow_march: 5}
      lived: is at last old enough to enlist, and declines.
      fell: has left the town very quiet.

  militia:
    about: Net-menders with boathooks, who lift their fallen. They forgive three hits in a fight, and none after it.
    traits: [hardy]
    stats: {hp: 64, attack: 7, defense: 5}
    part: {amends: 15}
    temper: {habits: [comrade], flees_below: 0%}
    says:
      downed: ["Tell my mother...", "I can't feel my legs.", "Over here... somebody...", "Don't leave me to the water.", "Just a minute... I'll be up...", "Who has my boathook?"]
      revived: ["I owe you one.", "I thought that was it.", "I can stand. I can stand.", "Don't tell my mother.", "Cold, down there.", "Who else is down?"]
  volunteer:
    traits: [hardy]
    stats: {hp: 44, defense: 3}
    temper: {habits: [comrade], flees_below: 0%}
  casualty:
    like: militia
    about: One of the militia, who was down before you came. Anyone can lift the fallen, if they can kneel for long enough.
    part: {begins_with: wounds}
  sleeper:
    like: militia
    about: One of the watch, who heard a siren. A blast wakes a sleeper, and counts as a hit.
    part: {begins_with: drugged}
  powderman:
    like: militia
    name: powderman
    about: A militiaman with a bag of squibs, who throws to cover the fallen and whoever is kneeling by them.
    look: {glyph: F, colour: cyan}
    stats: {hp: 48}
    uses: [pike, squib]
    temper: {habits: [covering, trusting], distance: 3}
    part: {takes_arms: powderman, recruit: 0}
  mortar:
    name: mortar crew
    about: They mark their ground two turns ahead, and fire on it whoever has walked there since.
    given_names: [Number One Crew, Number Two Crew, The Widow's Crew, Harbour Crew]
    look: {glyph: g, colour: cyan}
    side: friend
    traits: [rooted, hardy]
    stats: {hp: 50, attack: 6, defense: 5, magic_defense: 2, accuracy: 80, evasion: 5, sight: 9}
    uses: [pike, mortar_shell]
    temper: {habits: [covering, trusting], distance: 6}
    says: {hit: ["There is powder here, you fool!"], last_chance: ["We can turn this thing round."], turned: ["New target!"]}
    part: {talk: ["We shout, and then we count two. Be elsewhere."], amends: 8}

  smuggler:
    part: {wares: {frag: 1, vitriol: 1, shock: 1}}
  tinker:
    name: tinker
    about: Improves grenades, by some definitions.
    look: &trader_look {glyph: u, colour: amber}
    side: neutral
    stats: &trader_stats {hp: 40, attack: 7, defense: 3, magic_defense: 2, accuracy: 85, evasion: 35, sight: 8}
    uses: [blade, pistol]
    temper: &trader_temper {habits: [guard, wary], distance: 3}
    says: &trader_says {turned: ["No refunds!", "That comes out of your deposit."]}
    part:
      talk: ["Four fittings at a time, and they add up. So do the complaints."]
      wares: {sling: 1, choke: 1, quickmatch: 1, spring_casing: 1, nail_jacket: 1, copper_coil: 1}
      amends: 15
  chandler:
    name: chandler
    about: Everything for a ship, and lately for sinking one.
    look: *trader_look
    side: neutral
    stats: *trader_stats
    uses: [blade, pistol]
    temper: *trader_temper
    says: *trader_says
    part:
      talk: ["Oil first, then fire. I sell both ends of that."]
      wares: {pitch_wrap: 1, oil_bladder: 1, wide_nozzle: 1, lead_shoe: 1, lodestone: 1, screamer: 1}
      amends: 15
  pedlar:
    name: pedlar
    about: Sells remedies, and the things that they are remedies for.
    look: *trader_look
    side: neutral
    stats: *trader_stats
    uses: [blade, pistol]
    temper: *trader_temper
    says: *trader_says
    part:
      talk: ["Whatever it does to them, it does to yours. Read the label."]
      wares: {ice_jacket: 1, lime_sleeve: 1, leech_jar: 1, felt_wad: 1, wasp_nest: 1, poppy_wick: 1}
      amends: 15
  beachcomber:
    name: beachcomber
    about: Sells what the tide leaves, and does not ask whose it was.
    look: *trader_look
    side: neutral
    stats: *trader_stats
    uses: [blade, pistol]
    temper: *trader_temper
    says: *trader_says
    part:
      talk: ["They all want something, these. Mostly they want to be near people."]
      wares: {toad_stone: 1, coral_heart: 1, drowned_bell: 1, mutineers_cup: 1, saints_finger: 1, brine_censer: 1}
      amends: 15
