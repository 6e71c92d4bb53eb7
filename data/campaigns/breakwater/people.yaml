# The living. They help, and cannot win without you. Four or five blows fell one of the squad. The
# militia stand twice as many, so that your blasts use up their patience long before their HP.

items:
  satchel: {name: satchel charge, verb: lobs a satchel at, look: {glyph: "(", colour: green}, shape: lob, range: 4, radius: 1.5, fuse: 1 turn, amount: 5, element: iron, cooldown: 3 turns, noise: 10}
  squib: {name: squib, verb: tosses a squib at, look: {glyph: "(", colour: cyan}, shape: lob, range: 4, radius: 1, amount: 3, cooldown: 2 turns, noise: 8}
  mortar_shell: {name: mortar shell, verb: lays the mortar on, look: {glyph: "(", colour: cyan}, shape: lob, range: 9, radius: 1.5, fuse: 2 turns, amount: 8, element: iron, cooldown: 3 turns, noise: 12}
  dressing: {amount: 2, cooldown: 6 turns, statuses: {regen: {amount: 2, step: 1}}}
  rifle: {range: 6, amount: 2, cooldown: 2 turns}
  pistol: {range: 4, amount: 2, cooldown: 2 turns}
  bay: {range: 2, cooldown: 4 turns, statuses: {fear: {for: 1 turn}}}
  brine: {range: 4, radius: 1.5, amount: 2, cooldown: 2 turns, statuses: {slow: {chance: 100%, for: 2 turns}}}
  nacre: {range: 4, cooldown: 6 turns, statuses: {shell: {for: 6 turns}, protect: none}}
  brace: {name: brace, verb: braces, traits: [helpful], cooldown: 6 turns, statuses: {protect: {for: 3 turns}}}
  quickstep: {name: quickstep, verb: drums up, shape: spot, traits: [helpful], range: 4, cooldown: 6 turns, noise: 8, statuses: {haste: {for: 2 turns}}}
  broth: {statuses: {warm: {for: 3 turns}, eat: {amount: 3, every: 1 turn, step: 1}}}
  wounds: {name: loss of blood, statuses: {death: 100%}}
  drugged: {name: siren song, statuses: {sleep: {for: 60 turns}}}

creatures:
  grenadier:
    stats: {hp: 22, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, mana: 0, sight: 9}
  surgeon:
    like: grenadier
    name: surgeon
    about: Struck off for experiments on the drowned, which have turned out to be timely.
    temper: {habits: [devoted]}
  apothecary:
    like: grenadier
    name: apothecary
    stats: {hp: 24}
    about: Kept the poisons on the top shelf, and has brought the shelf.

  medic:
    about: Kneels at once by whoever is down, unless an enemy is beside her, and trusts the policy and the bubble to see to your aim.
    stats: {hp: 18, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    given_names: [Mara, Edda, Sunniva, Ottilie]
    uses: [blade, dressing]
    temper: {habits: [devoted], distance: 2}
    says:
      last_chance: ["Once more and you can sew yourself up.", "I am running out of thread and of charity."]
      downed: ["Somebody... press on it...", "Oh. So that is what it feels like."]
      revived: ["Terrible technique. Thank you.", "Who is next?"]
  marksman:
    about: Fires every third turn, and will not fire through a friend.
    stats: {hp: 18, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    uses: [fist, rifle]
    given_names: [Odo, Lisle, Crane, Ferrant]
    temper: {habits: [comrade]}
    says:
      last_chance: ["I have a ball here with your name on it.", "I have your range, you know."]
      revived: ["Where is my hat?", "I was only resting the barrel."]
  hound:
    about: Fast, brave, and always exactly where the grenade is going. Its baying stops one blow.
    stats: {hp: 18, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 250ms}
    temper: {flees_below: 0%}
    given_names: [Biscuit, Tar, Ballast, Mops]
  witch:
    about: The sea owes her favours. Her lash slows two at a time, and her nacre halves your iron and fire on whoever wears it.
    stats: {hp: 18, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, resists: {confuse: none}}
    part: {gives: {lightning: none}, talk: ["It goes where it likes after the first, so look who is standing near.", "He was an admiral once. He thinks that the light is why he sank."]}
    uses: [fist, brine, nacre]
    temper: {habits: [wary, comrade]}
  sapper:
    name: sapper
    about: A second grenadier, who throws to cover the fallen and trusts the policy to spare you. Now you know how it feels.
    given_names: [Dunstan, Bridie, Flint, Moll]
    look: {glyph: K, colour: green}
    side: ally
    stats: {hp: 18, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 8}
    uses: [blade, satchel]
    temper: {habits: [covering, trusting, comrade], distance: 3}
    says:
      hit: ["Nice burst on that one.", "Bit to the left next time.", "I would have used less."]
      last_chance: ["Professional courtesy runs out, you know.", "Mine are bigger. Think on."]
      turned: ["Catch!"]
      downed: ["Mind the bag... it's lit...", "I never saw it coming..."]
      revived: ["Eyebrows?", "Right. Who needs blowing up?"]
    part:
      talk: ["If you kneel, kneel quick. The bubble is good for about as long as it takes, and then I am just a man with a bag.", "A barricade takes three charges. Whoever is under it counts them all."]
      amends: 8
      lived: is put in charge of the regatta fireworks, once.
      fell: is scattered at sea, and over some of the town.
  bosun:
    name: bosun
    about: Carries a door. A blast does not reach those behind it, so throw on the far side.
    given_names: [Hulda, Big Aldous, Marrow, Gudrun]
    look: {glyph: O, colour: green}
    side: ally
    traits: [cover, steady]
    stats: {hp: 18, attack: 2, defense: 1, magic_defense: 0, accuracy: 100, evasion: 0, sight: 7}
    uses: [blade, brace]
    temper: {habits: [comrade]}
    says:
      hit: ["That's what the door is for.", "Knock first.", "Felt that one in my teeth."]
      last_chance: ["I can put this door down, you know. On you.", "Last warning, shipmate."]
      turned: ["Over the side with you!"]
      downed: ["Timber...", "Somebody take the door..."]
      revived: ["Still afloat.", "Where's my door?"]
    part:
      talk: ["Stand behind me and throw past me. That is the whole of tactics.", "It was my own front door. No use for it now."]
      amends: 8
      lived: hangs the door again, dents outward.
      fell: is carried home on the door.
  drummer:
    name: drummer
    about: Drums up whoever is hard pressed. If that is you, you act twice in a turn.
    given_names: [Pip, Wren, Tuppence, Davy]
    look: {glyph: D, colour: green}
    side: ally
    stats: {hp: 18, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 8}
    uses: [blade, quickstep]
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
      lived: is at last old enough to enlist, and declines.
      fell: has left the town very quiet.

  militia:
    about: Net-menders with boathooks, who stand their ground. A blast barely hurts them, but they count every one, and forgive none once the fight is over.
    traits: [hardy]
    stats: {hp: 36, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    part:
      talk: ["We can take a knock in a fight. Three, say. Not four.", "That's my uncle over there. Was."]
      amends: 8
      recruit: 0
    temper: {habits: [guard], flees_below: 0%}
    says:
      hit: ["Watch where you throw!", "Same side! Same side!", "I felt that, you know.", "I am counting.", "The wet ones! Hit the wet ones!",
        "That was my good coat.", "I know where you drink."]
      last_chance: ["One more. Just you try one more.", "Next one, I come for you.", "That is the last that I let go.", "This hook works on the living too.",
        "I have been very good about this."]
      downed: ["Tell my mother...", "I can't feel my legs.", "Over here... somebody...", "Don't leave me to the water.", "Just a minute... I'll be up...", "Who has my boathook?"]
      revived: ["I owe you one.", "I thought that was it.", "I can stand. I can stand.", "Don't tell my mother.", "Cold, down there.", "Who else is down?"]
  volunteer:
    about: A raw recruit with a gutting knife, who has never been near a grenade before.
    traits: [hardy]
    stats: {hp: 36, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    temper: {habits: [guard], flees_below: 0%}
    part: {recruit: 0}
  casualty:
    like: militia
    look: {glyph: I}
    about: One of the militia, who was down before you came. Anyone can lift the fallen, if they can kneel for long enough.
    part: {begins_with: wounds}
  sleeper:
    like: militia
    look: {glyph: T}
    about: One of the watch, who heard a siren. A blast wakes a sleeper, and counts as a hit.
    part: {begins_with: drugged}
  powderman:
    like: militia
    name: powderman
    about: A militiaman with a mug of broth and a bag of squibs, who throws to cover the fallen and whoever is kneeling by them.
    look: {glyph: F, colour: cyan}
    uses: [pike, squib]
    temper: {habits: [covering, trusting], distance: 3}
    part: {takes_arms: powderman, begins_with: broth}
  mortar:
    name: mortar crew
    about: They mark their ground two turns ahead, and fire on it whoever has walked there since.
    given_names: [Number One Crew, Number Two Crew, The Widow's Crew, Harbour Crew]
    look: {glyph: g, colour: cyan}
    side: friend
    traits: [rooted, hardy]
    stats: {hp: 18, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 9}
    uses: [pike, mortar_shell]
    temper: {habits: [covering, trusting], distance: 6}
    says: {hit: ["There is powder here, you fool!"], last_chance: ["We can turn this thing round."], turned: ["New target!"]}
    part: {talk: ["We shout, and then we count two. Be elsewhere."], amends: 8}
  townsfolk:
    stats: {hp: 20, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
