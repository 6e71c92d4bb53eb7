# The living: the hero, the squad, the militia and the town.

creatures:
  grenadier:
    name: grenadier
    about: The last of the harbour company. The others stood too close.
    look: {glyph: "@", colour: white}
    side: ally
    stats: {hp: 50, mana: 10, attack: 8, defense: 2, magic_defense: 2, accuracy: 90, evasion: 10, sight: 8}

  medic:
    name: medic
    about: Patches wounds, lifts curses and runs to whoever is down, which is usually where you are aiming.
    given_names: [Mara, Edda]
    look: {glyph: M, colour: green}
    side: ally
    role: medic
    stats: {hp: 36, attack: 5, defense: 2, magic_defense: 2, accuracy: 80, evasion: 15, sight: 8}
    uses: [blade, dressing, physic]
    temper: {habits: [rescuer], distance: 2}
    says:
      hit: ["I have to stitch that, you know.", "Who do you think patches me?", "That was my good arm."]
      last_chance: ["Once more and you can sew yourself up."]
      turned: ["First, do no harm. Second, you."]
      downed: ["Somebody... press on it..."]
      revived: ["Terrible technique. Thank you."]
    part:
      talk: ["If you go down, stay down and I will come. Unless you have just set fire to the floor.", "Eat before a fight, not after. It takes time to do any good.", "If one of us goes green and slow, no bandages. Healing burns a zombie."]
      amends: 8
      lived: opens a surgery on Rope Street, and never once mentions the scars.
      fell: is buried with her needles. Nobody else knew how to use them.

  marksman:
    name: marksman
    about: Picks off the dangerous ones from the back, and will not fire through a friend.
    given_names: [Odo, Lisle]
    look: {glyph: R, colour: green}
    side: ally
    stats: {hp: 32, attack: 7, defense: 2, magic_defense: 2, accuracy: 90, evasion: 10, sight: 8}
    uses: [fist, rifle, sighting]
    temper: {distance: 4}
    says:
      hit: ["I aim. You might try it.", "Wide. And yet, not wide enough.", "Noted."]
      last_chance: ["I have a ball here with your name on it."]
      turned: ["Stand still. This will be accurate."]
      downed: ["Ah. Hit."]
      revived: ["Where is my hat?"]
    part:
      talk: ["Tell us to clear the blast and we will.", "A fuse bursts after they have moved. Throw where they will be.", "Leave me the ones that sing."]
      amends: 8
      lived: takes the lighthouse watch, and says that he likes the quiet.
      fell: left a rifle, a hat and a list of your misses.

  hound:
    name: hound
    about: Fast, brave, and always exactly where the grenade is going.
    given_names: [Biscuit, Tar]
    look: {glyph: d, colour: green}
    side: ally
    role: pet
    traits: [nimble]
    stats: {hp: 36, attack: 6, defense: 2, magic_defense: 2, accuracy: 85, evasion: 35, sight: 8, move_time: 400ms}
    uses: [bite, bay]
    temper: {distance: 1, flees_below: 25%}
    says: {hit: ["Yip!", "Hrrn?"], last_chance: ["Grrr."], turned: ["GRRR."], downed: ["Awoo..."], revived: ["Wuff."]}
    part:
      talk: ["Wuff.", "Wuff?"]
      amends: 4
      lived: is given a medal, and eats it.
      fell: was a good dog.

  witch:
    name: tide-witch
    about: The sea owes her favours. Her lash jumps from one to the next, and crabs come when she calls.
    given_names: [Ysolt, Nerys]
    look: {glyph: W, colour: green}
    side: friend
    stats: {hp: 40, attack: 4, defense: 4, magic_defense: 6, accuracy: 80, evasion: 15, sight: 8, resists: {confuse: 50%}}
    uses: [fist, brine, call_crab, nacre]
    temper: {habits: [wary], distance: 3}
    says:
      hit: ["The sea keeps count, and so do I.", "Rude."]
      last_chance: ["I know a word that fills lungs."]
      turned: ["Go and join them, then."]
      downed: ["Not yet, you wet old thief..."]
      revived: ["It nearly had me."]
    part:
      talk: ["Take this. It goes where it likes after the first, so look who is standing near.", "He was an admiral once. He thinks that the light is why he sank."]
      gives: {lightning: 1}
      volunteers: true
      amends: 10
      lived: walks into the shallows one morning to have a word with the sea. It stays out.
      fell: went out with the tide, as she always said she would.

  crab:
    name: shore crab
    about: Owes the witch a favour, and will leave when it is paid.
    look: {glyph: c, colour: green}
    side: ally
    role: summon
    traits: [frail, swims]
    stats: {hp: 14, attack: 5, defense: 3, magic_defense: 2, accuracy: 80, evasion: 5, sight: 6}
    uses: [bite]
    lifespan: 20 turns

  militia:
    name: militia
    about: Net-menders with boathooks. They charge anything, forgive three hits in a fight, and none after it.
    given_names: [Fern, Col, Bram, Tilda, Joss, Wenna, Pike, Hob, Sal, Dunn, Ivy, Ned, Rook, Bess, Gil, Maud, Perrin, Kit, Alder, Nan,
      Abel, Tamsin, Jory, Elsa, Cade, Mab, Orrin, Prue, Lew, Sybil, Watkin, Hester, Dob, Linnet, Garth, Una, Fitch, Molly, Rafe, Dorcas,
      Piers, Tib, Amos, Nell, Corin, Jinny, Bart, Ada, Silas, Greta, Tom, Keziah, Noll, Rhoda, Eben, Cissy, Hal, Mercy, Jago, Thirza]
    look: {glyph: f, colour: cyan}
    side: friend
    stats: {hp: 58, attack: 6, defense: 6, magic_defense: 2, accuracy: 80, evasion: 10, sight: 8}
    uses: [pike]
    temper: {flees_below: 20%}
    says: &militia_says
      hit: ["Watch where you throw!", "Same side! Same side!", "I felt that, you know."]
      last_chance: ["One more. Just you try one more.", "Next one, I come for you."]
      turned: ["You're worse than they are!", "That's it. Get that one with the bombs!"]
      downed: ["Tell my mother..."]
      revived: ["I owe you one."]
    part:
      talk: ["We can take a knock in a fight. Three, say. Not four.", "That's my uncle over there. Was.", "Fight beside me a while and I might come along."]
      amends: 6
      recruit: 6
      takes_arms: militia
      lived: goes back to mending nets, and tells it differently every night.
      fell: has a name on the harbour wall.

  volunteer:
    name: volunteer
    about: Someone you brought out alive, back with a gutting knife and a debt to pay.
    given_names: [Agnes, Wat, Dilly, Marten, Peg, Simm, Lotte, Hew, Annis, Robin, Madge, Clem, Josie, Ambrose, Polly, Giles, Effie, Sam]
    look: {glyph: v, colour: cyan}
    side: friend
    stats: {hp: 50, attack: 6, defense: 5, magic_defense: 2, accuracy: 75, evasion: 10, sight: 8}
    uses: [blade]
    temper: {flees_below: 20%}
    says: *militia_says
    part:
      talk: ["You came back for us. So.", "I have gutted bigger."]
      amends: 6
      recruit: 8
      takes_arms: volunteer
      lived: keeps the knife over the door.
      fell: need not have come back for you, and did.

  gunner:
    name: gunner
    about: Commands what is left of the battery. Talk to him.
    given_names: [Old Tench]
    look: {glyph: g, colour: cyan}
    side: friend
    stats: {hp: 50, attack: 5, defense: 6, magic_defense: 2, accuracy: 80, evasion: 5, sight: 8}
    uses: [fist, pistol]
    temper: {habits: [guard, wary], distance: 3}
    says: *militia_says
    part:
      talk: ["Two shells left. Throw a flare, count three, and be somewhere else. So had everyone.", "I can't see who's under it from here. That's your lookout."]
      gives: {flare: 2}
      boon: spotter
      amends: 8

  townsfolk:
    name: bystander
    about: Frightened, slow and underfoot. One hit and they will never trust you again.
    look: {glyph: p, colour: yellow}
    side: neutral
    stats: {hp: 30, attack: 5, defense: 2, magic_defense: 2, accuracy: 70, evasion: 55, sight: 7}
    uses: [fist]
    temper: {habits: [timid]}
    says: &town_says
      turned: ["Murderer!", "We thought you had come to help!", "Keep away from us!"]
    part:
      talk: ["Get us to the gate and some of us will fight.", "They came up through the drains. They knew our names.", "Is that thing lit?"]
      amends: 4
      takes_arms: volunteer

  widow:
    name: widow
    about: She is looking for something.
    look: {glyph: p, colour: pink}
    side: neutral
    stats: &town_stats {hp: 30, attack: 4, defense: 2, magic_defense: 2, accuracy: 70, evasion: 55, sight: 7}
    uses: [fist]
    temper: {habits: [timid]}
    says: *town_says
    part:
      talk: ["He looked just the same. Only wetter."]
      wants: locket
      asks: "My husband came home last night, and took my locket back out with him. If you should find it..."
      thanks: "So he is at rest. Have his things; he was a careful man."
      reward: {oilskin: 1, frag: 2}
      amends: 4

  docker:
    name: hurt docker
    about: Holding his side together with one hand.
    look: {glyph: p, colour: orange}
    side: neutral
    stats: *town_stats
    uses: [fist]
    temper: {habits: [timid]}
    says: *town_says
    part:
      talk: ["Cracked walls, yellow mortar. That's where the smugglers keep things."]
      wants: bandage
      asks: "A bandage, for pity's sake. I know what fell off the powder cart."
      thanks: "Bless you. Here, I was sitting on them."
      reward: {frag: 2, concussion: 1}
      amends: 4
      takes_arms: volunteer

  cook:
    name: fishwife
    about: Has kept the pot on through all of it.
    look: {glyph: p, colour: white}
    side: neutral
    stats: *town_stats
    uses: [fist]
    temper: {habits: [timid]}
    says: *town_says
    part:
      talk: ["You look perished. Get this down you, and don't ask what it was.", "Herring, if you have the money. Siege or no siege."]
      boon: broth
      wares: {herring: 3, bread: 3, rum: 1}
      amends: 4

  priest:
    name: priest
    about: Has buried most of the enemy once already.
    given_names: [Father Amis, Mother Oriel, Brother Wick]
    look: {glyph: P, colour: yellow}
    side: neutral
    stats: *town_stats
    uses: [fist]
    temper: {habits: [timid]}
    says: *town_says
    part:
      talk: ["Kneel. There: you may fall once and rise. It seems to be going round.", "Salts for a curse. The roof fund thanks you."]
      boon: blessing
      wares: {salts: 2, healing: 1, mend: 1, ward: 1}
      amends: 4

  smuggler:
    name: smuggler
    about: Sells to anyone living, sees everything, and shoots back.
    look: {glyph: u, colour: yellow}
    side: neutral
    stats: &smuggler_stats {hp: 40, attack: 7, defense: 3, magic_defense: 2, accuracy: 85, evasion: 35, sight: 8}
    uses: [blade, pistol]
    temper: {habits: [guard, wary], distance: 3}
    says: &smuggler_says
      turned: ["Bad for business, that.", "That was our stock!"]
    part:
      talk: ["Prices go up when people talk. And people do talk about you.", "Mind the barrels. One goes, they all go."]
      wares: {frag: 2, firebomb: 1, sleep: 1, bandage: 1}
      amends: 15

  fence:
    name: fence
    about: Everything here fell off a ship.
    look: {glyph: u, colour: orange}
    side: neutral
    stats: *smuggler_stats
    uses: [blade, pistol]
    temper: {habits: [guard, wary], distance: 3}
    says: *smuggler_says
    part:
      talk: ["The owners won't be wanting it. Well. They might."]
      wares: {blunderbuss: 1, harpoon: 1, earplugs: 1, cuirass: 1, undertow: 1, tonic: 1, shock: 2}
      amends: 15
