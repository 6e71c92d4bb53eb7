# Harbor Siege: one night on the mole, as the medic of a squad of grenadiers. It is played twice on
# one seed, under rules/harbor-before.yaml and then under policy.yaml.

items:
  squad_concussion: {name: concussion, class: grenade, look: {glyph: "(", colour: tan}, shape: lob, range: 7, radius: 2.5, fuse: 2 turns, scatter: 30%,
    amount: 30, push: 1, cooldown: 4 turns, noise: 12, about: "Two turns of wind-up, at where the enemy was."}
  squad_frag: {name: frag grenade, class: grenade, look: {glyph: "(", colour: white}, shape: lob, range: 7, radius: 2.5, fuse: 1 turn, scatter: 30%,
    amount: 30, cooldown: 5 turns, noise: 10, about: "One turn of wind-up, and sometimes a tile off."}
  wounds: {name: mob, statuses: {death: 100%}}

creatures:
  field_medic:
    like: grenadier
    name: medic
    about: Goes to whoever is down, and so does every grenade in the squad.
    role: medic
    stats: {hp: 40, mana: 15}
    temper: {habits: [devoted]}
  bomber:
    name: grenadier
    about: Winds up for two turns, aims at where things were, and throws to cover the fallen.
    given_names: [Dunstan, Bridie, Flint, Moll]
    look: {glyph: K, colour: green}
    side: ally
    stats: {hp: 40, attack: 7, defense: 2, magic_defense: 2, accuracy: 80, evasion: 10, sight: 8}
    uses: [blade, squad_concussion]
    temper: {habits: [covering, trusting], distance: 3}
    says:
      hit: ["I thought you were the one who mended us.", "Whose side are you on, doc?"]
      last_chance: ["Mine are bigger. Think on."]
      turned: ["Catch!"]
      downed: ["Medic! Medic!", "I never saw it coming...", "Mind the bag... it's lit..."]
      revived: ["Is the bag all right?", "Right. Who needs covering?", "Thanks. Stay close."]
    part:
      talk: ["You kneel, I cover. What could go wrong?", "It says friendly fire is off. I asked."]
      amends: 5
      lived: is sure that every throw was a good one.
      fell: is carried off the mole with a pin still round one finger.
  pitcher:
    like: bomber
    about: Quicker off the mark than the others, and no more careful. One turn is all the warning that you get.
    given_names: [Hob, Tansy, Corvin, Jory]
    look: {glyph: R}
    uses: [blade, squad_frag]
    part:
      talk: ["Count to one, then duck.", "I always shout. Afterwards, sometimes."]
      lived: buys you a drink, and does not say what for.
      fell: threw first, to the last.
  militia:
    traits: [hardy]
    temper: {flees_below: 0%}
    says:
      downed: ["Tell my mother...", "I can't feel my legs.", "Over here... somebody...", "Don't leave me to the water.", "Just a minute... I'll be up...", "Who has my boathook?"]
      revived: ["I owe you one.", "I thought that was it.", "I can stand. I can stand.", "Don't tell my mother.", "Cold, down there.", "Who else is down?"]
  casualty:
    like: militia
    about: Down, and bleeding. Stand beside them and revive.
    part: {begins_with: wounds}

pieces:
  fish_steps:
    news: Two are down on the fish steps, and the drowned have seen them.
    map: ["......!.....!",
          "....=....z...",
          "......m......",
          "...@.........",
          ".....m..f.z..",
          "...=.........",
          "......!.....!"]
  net_lofts:
    news: They were carrying one another when the drowned caught up.
    map: ["......!.....!",
          "..##...m..z..",
          "..##...f.....",
          "....@........",
          "......m..##..",
          "........z##..",
          "......!.....!"]
  capstan:
    news: The capstan crew is down, all round the capstan.
    map: ["!......z....!",
          "......f......",
          "....m...m....",
          "...@..=...z..",
          "......m......",
          ".......f.....",
          "!......z....!"]
  boom_house:
    news: The boom house has a wall that would stop a blast. The wounded are on the wrong side of it.
    map: ["!...........!",
          "...###.m..z..",
          "...#...f.....",
          "..@#..m..z...",
          "...#...f.....",
          "...###.m..z..",
          "!...........!"]
  mole_head:
    news: The end of the mole. The last of the watch lie under the lamp.
    map: ["!.....!.....!",
          ".........z...",
          "....m..f.....",
          "...@..#.z.x..",
          "....m..m.....",
          ".......f.z...",
          "!.....!.....!"]

districts:
  mole:
    name: The Mole
    about: The watch is down all along the mole. Stand beside each and revive them. Your squad will cover you, with grenades.
    columns: 4
    rows: 1
    cell_width: 17
    cell_height: 13
    fill: wall
    floor: planks
    wall: wall
    way: planks
    way_width: 3
    scatter: {",": {patches: 4, size: 4}}
    marks:
      m: {creatures: {casualty: 1}}
      z: {creatures: {drowned: 3}, errand: march}
      x: {any: [gaffer, hullback], errand: march}
    route:
      - {pieces: gate}
      - {pieces: [fish_steps, net_lofts], task: rescue, label: Lift the wounded, experience: 10, gives: {bandage: 1}, done: '"There are more of us further out."',
         waves: [{news: "A picket runs in and drops, with the drowned behind.", creatures: {casualty: 1, drowned: 2}},
                 {news: "The noise has brought more of them.", creatures: {drowned: 5}}]}
      - {pieces: [capstan, boom_house], task: rescue, label: Lift the wounded, experience: 10, gives: {healing: 1}, done: '"Only the lamp crew now."',
         waves: [{news: "More are climbing the piles, and dragging a sentry with them.", creatures: {casualty: 1, drowned: 3}},
                 {news: "Another sentry crawls in. They are close behind.", creatures: {casualty: 1, drowned: 6, skipjack: 1}}]}
      - {pieces: mole_head, task: rescue, label: Lift the wounded, experience: 10, done: "The mole is quiet.",
         waves: [{news: "They come over both sides at once.", creatures: {drowned: 4, skipjack: 1}},
                 {news: "The lamp keeper falls on the steps, and they come up after.", creatures: {casualty: 1, drowned: 7, skipjack: 1}},
                 {news: "The last boat is thrown up on the mole, with its crew and what sank it.", creatures: {casualty: 2, drowned: 8, gaffer: 1}}]}
    tide_after: 300
    tide_every: 30
    tide: {news: "The tide is coming in behind you.", creatures: {drowned: 4}}

heroes:
  medic:
    name: Medic
    about: A musket, some bandages, and three friends with grenades.
    creature: field_medic
    pack: {sabre: 1, musket: 1, mend: 1, healing: 3, flash: 2, concussion: 2, bandage: 2}
    squad: [bomber, pitcher, bomber]

campaign:
  districts: [mole]
  heroes: [medic]
  levels: [10000]
  first_under: harbor-before

  notices:
    first_half: Friendly fire is off, which stops bullets. A grenade carries no team. It hits you in full and breaks your revive.
    second_half: The same night, mended. Blasts fade on your side, a bubble guards you as you kneel, and every hit has a name.

  endings:
    - {won: yes, saved: 8, title: The Watch Is Relieved, lines: ["The drowned go back down the piles. Those who were lifted in time walk home."]}
    - {won: yes, title: The Mole Is Held, lines: ["The mole is held, but few of the watch are left to hold it."]}
    - {title: Squad Wiped, lines: ["The drowned have the mole, and there is no medic left to kneel."]}
