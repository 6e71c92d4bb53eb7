# Harbor Siege: four boards on the mole, as the medic of a squad of grenadiers. They are played twice
# on one seed, under rules/harbor-before.yaml and then under policy.yaml. Each is staged so that the
# obvious move meets one part of the mending, and tests/unit/modes/halves.c holds it to that.
#
# Nothing is rolled. Every blow lands, no throw strays, and everyone starts where the piece draws them.

settings:
  splash_edge: 100%       # a blast is the same all over, so only the policy changes its number
  friend_hit_gap: 0
  bleedout: 10 turns
  bleedout_per_hit: 1 turn
  revive_time: 3 turns
  revive_hp: 50%
  revive_invulnerability: 1 turn

basics: {most_enemies: 7, most_creatures: 14}

items:
  squad_concussion: {name: concussion, class: grenade, look: {glyph: "(", colour: tan}, shape: lob, range: 6, radius: 2.5, fuse: 2 turns,
    amount: 6, push: 1, cooldown: 4 turns, noise: 12, about: "Two turns of wind-up, at where the enemy was."}
  squad_frag: {name: frag grenade, class: grenade, look: {glyph: "(", colour: white}, shape: lob, range: 4, radius: 1.5, fuse: 1 turn,
    amount: 10, cooldown: 2 turns, noise: 10, about: "It bursts as the turn ends, on whoever is there."}
  frag: {range: 5, radius: 1.5, amount: 10, push: 0, about: "It bursts as the turn ends. The militia do not run from it."}
  concussion: {range: 4, radius: 1.5, amount: 3, push: 2, statuses: {dizzy: none}}
  sabre: {amount: 0, about: "It finishes off what a grenade has left."}
  musket: {range: 5, amount: 3}
  collision: {amount: 3}
  wounds: {name: wound, statuses: {death: 100%}}
  respite: {amount: 99}

creatures:
  field_medic:
    like: grenadier
    name: medic
    about: Goes to whoever is down, and so does every grenade in the squad.
    role: medic
    stats: {hp: 30, mana: 0, attack: 4, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 12}
    temper: {habits: [devoted]}
  bomber:
    name: grenadier
    about: Winds up for two turns, and throws at the nearest enemy, whoever else is there.
    given_names: [Dunstan, Bridie, Flint]
    look: {glyph: K, colour: green}
    side: ally
    stats: {hp: 24, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, sight: 12}
    uses: [blade, squad_concussion]
    temper: {habits: [eager], distance: 4}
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
    about: Quicker off the mark, and no more careful. The frag bursts in the turn that it is thrown.
    given_names: [Hob, Jory]
    look: {glyph: R}
    uses: [blade, squad_frag]
    part:
      talk: ["Count to one, then duck.", "I always shout. Afterwards, sometimes."]
      lived: buys you a drink, and does not say what for.
      fell: threw first, to the last.
  slinger:
    like: pitcher
    given_names: [Tansy, Moll]
    part: {lived: has counted her frags twice and will not give the number.}
  militia:
    about: Net-menders with boathooks, who stand their ground. They forgive three hits in a fight, and none after it.
    given_names: [Col, Nan]
    traits: [hardy]
    stats: {hp: 12, attack: 1, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
    temper: {habits: [guard], flees_below: 0%}
    says:
      downed: ["Tell my mother...", "I can't feel my legs.", "Over here... somebody...", "Don't leave me to the water.", "Just a minute... I'll be up...", "Who has my boathook?"]
      revived: ["I owe you one.", "I thought that was it.", "I can stand. I can stand.", "Don't tell my mother.", "Cold, down there.", "Who else is down?"]
  casualty:
    like: militia
    about: Down, and bleeding. Stand beside them and revive.
    given_names: [Rhoda, Eben, Mab, Amos]
    part: {begins_with: wounds}
  lamp_crew:
    like: militia
    given_names: [Abel, Prue]
  lamplighter:
    like: militia
    name: lamplighter
    about: Too old for this. Nobody will lift him if he falls.
    given_names: [Wat]
    traits: []
    stats: {hp: 9}
  drowned:
    about: Walks up to the nearest of you, and strikes.
    stats: {hp: 8, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0, move_time: 1 turn}
  netted:
    like: drowned
    name: netted
    about: One of the drowned, caught in the nets. It strikes whoever comes within reach.
    traits: [rooted]
    stats: {hp: 12}
  gaffer:
    stats: {hp: 8, attack: 2, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
  hullback:
    stats: {hp: 12, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}
  skipjack:
    stats: {hp: 5, attack: 3, defense: 0, magic_defense: 0, accuracy: 100, evasion: 0}

# A blank is deep water. Whoever stands across it can only throw, and only so far.
pieces:
  fish_steps:
    news: "THE TABLE sets how much of a blast your own side takes. One is coming, at the x marks. Wait and see."
    map: ["K            ",
          "             ",
          "      ...... ",
          "   .....fz.. ",
          "   ..R..@z.. ",
          "   .....fz.. ",
          "      ...... ",
          "             ",
          "T            "]
  net_lofts:
    news: "THE BUBBLE. Revive the wounded, and wait there for three turns. The squad will cover you."
    map: ["R            ",
          "  .......    ",
          "  .......    ",
          "  .......    ",
          "  ...@.n.   K",
          "  ..m....    ",
          "  .......    ",
          "  .......    ",
          "T            "]
  capstan:
    news: "THE NAME. You are too far off to save old Wat at the capstan. Wait, and see who throws the frag."
    map: ["        R    ",
          "             ",
          "  .......... ",
          "  .......z...",
          "K .@....wz...",
          "  ...........",
          "  .......... ",
          "             ",
          "      T      "]
  boom_house:
    news: "THE NAME. You are too far off to save old Wat at the boom house. Wait, and see who throws the frag."
    map: ["      R      ",
          "             ",
          "  .........##",
          "  .........##",
          "K .@....wz.##",
          "  .......z.##",
          "  .........##",
          "             ",
          "        T    "]
  mole_head:
    news: "THE WARNING. The squad is out of range, so the frags are yours. Press 1 to aim, and Enter to throw."
    map: ["R            ",
          "       ....! ",
          "      .......",
          "     ....Lz..",
          "K    ..@...z.",
          "     ....L...",
          "      .......",
          "       ....! ",
          "T            "]

districts:
  mole:
    name: The Mole
    about: You are the medic. Your squad has the grenades.
    fill: deep
    floor: planks
    wall: wall
    marks:
      "@": {creatures: {field_medic: 1}, errand: follow}
      K: {creatures: {bomber: 1}, errand: follow}
      R: {creatures: {pitcher: 1}, errand: follow}
      T: {creatures: {slinger: 1}, errand: follow}
      m: {creatures: {casualty: 1}}
      L: {creatures: {lamp_crew: 1}}
      w: {creatures: {lamplighter: 1}}
      z: {creatures: {drowned: 1}}
      n: {creatures: {netted: 1}}
    boards:
      - {pieces: fish_steps, task: secure, label: Hold the steps, reward: no}
      - {pieces: net_lofts, task: rescue, label: Lift the wounded, reward: no}
      - {pieces: [capstan, boom_house], task: secure, label: Watch the throw, reward: no, done: "Whose grenade was that? Press w to ask."}
      - {pieces: mole_head, task: secure, label: Clear the mole, reward: no, lends: {frag: 3}, done: The mole is quiet.,
         waves: [{turn: 2, news: They come over both sides at once., creatures: {drowned: 2}, from_breach: yes}]}
    tide: {news: "The tide is coming in behind you.", creatures: {drowned: 1}}

heroes:
  medic:
    name: Medic
    about: A sabre, and three friends with grenades.
    creature: field_medic
    pack: {sabre: 1}
    squad: [bomber, pitcher, slinger]

# The staging counts on every head, so a difficulty changes only what you and the squad can take.
difficulties:
  recruit: {crowds: 100%, squad: {hp: 6}, about: "You and the squad can take more."}
  veteran: {about: "As it was staged."}
  last_stand: {crowds: 100%, squad: {hp: -4}, about: "You and the squad can take less."}

campaign:
  districts: [mole]
  heroes: [medic]
  levels: [10000]
  breather: respite
  bounty: 0
  calm: 8
  first_under: harbor-before
  first_withholds: [names, warnings]

  notices:
    first_half: "The old game. Friendly fire is off, but only for bullets. Grenades carry no team, and break your revive."
    second_half: "The same boards, mended: your side takes less, a bubble guards a revive, hits have names, and your aim warns."

  endings:
    - {won: yes, saved: 5, title: The Watch Is Relieved, lines: ["The drowned go back down the piles, and the watch walks home."]}
    - {won: yes, title: The Mole Is Held, lines: ["The mole is held, but there are gaps in the watch."]}
    - {title: The Mole Is Lost, lines: ["The drowned have the mole, and there is no medic left to kneel."]}
