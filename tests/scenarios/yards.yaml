# Campaigns with round numbers for boards.play and routes.play. Enemies here never move or strike,
# so that a scenario decides all that happens.
settings: {combat_grace: 0, friend_hit_gap: 0, fall_limit: 3}
statuses:
  stuck: {type: debuff, duration: forever, forbids: [move, travel], flags: [until_cured]}
basics: {trapped: stuck, most_enemies: 3, most_creatures: 14}
terrain:
  heap: {name: heap, look: {glyph: "% ", colour: brown}, traits: [solid, goal], worked: floor, broken: {becomes: floor}}
items:
  pebble: {name: pebble, class: grenade, shape: lob, range: 15, amount: 1}
  cobble: {like: pebble, name: cobble}
  flint: {like: pebble, name: flint}
  beam: {name: beam, about: is caught., statuses: {stuck: 100%}}
  lift: {name: lift, traits: [helpful], cures: [stuck]}
  felling: {name: felling, shape: touch, amount: 900}
  knack: {name: knack, traits: [helpful]}
  charm: {name: charm, class: spell, price: 1, traits: [helpful], amount: 1}
  hat: {name: hat, class: gear, price: 1, worn: {defense: 1}}
  bun: {name: bun, class: supply, price: 5, traits: [helpful], amount: 1}
  lobbed: {name: lobbed, shape: lob, range: 5, amount: 1}
  spring: {name: spring, shape: touch, traits: [leaps], range: 4, amount: 5}
creatures:
  walker: {name: walker, look: {glyph: "@"}, side: ally, stats: {hp: 100}}
  mate: {name: mate, look: {glyph: M}, side: ally, stats: {hp: 100}, uses: [], part: {learns: {knack: 1}, amends: 5}}
  pupil: {name: pupil, look: {glyph: W}, side: friend, stats: {hp: 100}, part: {volunteers: yes, learns: {knack: 2}}}
  guard: {name: guard, look: {glyph: f}, side: friend, traits: [hardy], stats: {hp: 100}, part: {amends: 5, takes_arms: guard}}
  hurt: {like: guard, name: hurt, part: {begins_with: felling}}
  pinned: {like: guard, name: pinned, part: {begins_with: beam}}
  folk: {name: folk, look: {glyph: p}, side: neutral, stats: {hp: 100}, part: {takes_arms: guard}}
  seller: {name: seller, look: {glyph: u}, side: neutral, traits: [rooted], stats: {hp: 100}, part: {wares: {bun: 1, charm: 2, hat: 2}}}
  lump: {name: lump, look: {glyph: z}, traits: [rooted], stats: {hp: 10000, attack: 1, attack_time: 100 turns}}
  bump: {like: lump, name: bump}
  chief: {like: lump, name: chief, traits: [rooted, unique]}
  limpet: {name: limpet, look: {glyph: l}, traits: [rooted], stats: {hp: 100}, uses: [fist, spring]}
  pup: {like: mate, name: pup, role: pet}
  coverer: {like: guard, name: coverer, traits: [rooted], stats: {hp: 100, sight: 12}, uses: [lobbed], temper: {habits: [covering]}}
heroes:
  walker: {name: Walker, creature: walker, pack: {pebble: 2, cobble: 2, coin: 20}, squad: [mate]}
difficulties:
  tough: {name: Tough, foes: {hp: 100}, belt: -1}
pieces:
  yard: {map: [".........", ".........", "....@....", ".........", "........."]}
  post: {marks: {W: {creatures: {guard: 1}}}, map: ["....W....", ".........", "....@....", ".........", "........."]}
  school: {marks: {W: {creatures: {pupil: 1}}}, map: ["....W....", ".........", "....@....", ".........", "........."]}
  ford: {marks: {W: {creatures: {folk: 1}}, Z: {creatures: {lump: 1}}}, map: ["Z...........", "............", "............", "......W....@", "............"]}
  bell: {map: [".......", ".......", ".../...", ".......", "......."]}
  ruin: {marks: {B: {landmark: heart, terrain: heap}}, map: ["...!...", ".......", "...B...", ".......", "......."]}
districts:
  first:
    name: First
    fill: wall
    floor: floor
    wall: wall
    company: {guard: 1}
    tide: {news: tide, creatures: {bump: 1}}
    boards:
      - {task: secure, label: Clear, enemies: {creatures: {lump: 1}}}
      - {optional: yes, offer: A den., task: secure, label: Den, enemies: {creatures: {bump: 1}}}
      - {task: secure, label: Clear again, enemies: {creatures: {lump: 1}}, lends: {flint: 2}}
  waves: {like: first, boards: [{task: secure, label: Clear, enemies: {creatures: {lump: 1}}, waves: [{turn: 3, creatures: {bump: 4}}]}]}
  holding: {like: first, boards: [{task: hold, label: Hold, turns: 3, enemies: {creatures: {lump: 1}}}]}
  crossing: {like: first, company: {guard: none}, boards: [{pieces: ford, task: escort, label: Cross}]}
  lifting: {like: first, boards: [{task: rescue, label: Lift, people: {creatures: {hurt: 1}}, enemies: {creatures: {lump: 1}}}]}
  ringing: {like: first, boards: [{pieces: bell, task: work, label: Stop it, turns: 2, failed: rung, enemies: {creatures: {lump: 1}}, penalty: {creatures: {bump: 1}}}]}
  barring: {like: first, boards: [{pieces: bell, task: work, label: Bar it, clear: yes, enemies: {creatures: {lump: 1}}, waves: [{turn: 5, creatures: {bump: 1}}]}]}
  digging: {like: first, boards: [{pieces: ruin, task: breach, label: Dig, traps: beam, frees: lift}]}
  buried: {like: first, boards: [{pieces: ruin, task: secure, label: Clear, frees: lift, people: {creatures: {pinned: 1}}, enemies: {creatures: {lump: 1}}}]}
  slaying: {like: first, boards: [{task: slay, label: Slay, enemies: {creatures: {chief: 1, lump: 1}}}]}
  awaiting: {like: first, boards: [{task: slay, label: Slay, enemies: {creatures: {lump: 1}}, waves: [{turn: 3, creatures: {chief: 1}}]}]}
  twins: {like: first, boards: [{task: hold, label: Hold, turns: 1, people: {creatures: {folk: 1}}}, {task: hold, label: Hold, turns: 1}]}
  raw: {like: holding, orders: full, settings: {friend_hits_in_combat: 1}}
  last: {like: holding, name: Last}

  one: {name: One, columns: 2, rows: 1, cell_width: 30, fill: wall, floor: floor, wall: wall, way: floor, route: [{pieces: yard}, {pieces: yard}]}
  strict: {like: one, orders: full}
  guarded: {like: one, route: [{pieces: post}, {pieces: yard}]}
  taught: {like: one, route: [{pieces: school, task: secure, label: Meet}, {pieces: yard}]}
  shore: {like: one, tide_after: 1, tide_every: 100, tide: {creatures: {lump: 1}}}
  end: {like: guarded}
campaigns:
  boards:
    with:
      campaign:
        heroes: [walker]
        belt: {kinds: 2, most: 5}
        rewards: {grenades: [flint]}
        level_by_district: yes
        board_tide: {after: 10, every: 2, last: 3}
        stages:
          - {districts: [first]}
          - {districts: [waves, holding, crossing, lifting, ringing, barring, digging, buried, slaying, awaiting, raw], offers: 1}
          - {districts: [last]}
  routes:
    with:
      campaign:
        heroes: [walker]
        conducts:
          - {title: Killed none of your own, deed: team_kills, points: 300}
          - {title: Lost none of the squad, deed: losses, points: 400}
          - {title: Never hurt by a friend, deed: own_harm, points: 200}
          - {title: Never fired a shot, deed: shots, points: 200}
        stages:
          - {districts: [one]}
          - {districts: [strict, guarded, taught, shore], offers: 1}
          - {districts: [end]}
  kind:
    like: boards
    with:
      campaign:
        lifts_fallen: yes
        nerve: 3
        nerve_regained: 1
        endings: [{title: Shaken, nerve_lost: 1}, {title: Steady}]
  short:
    like: boards
    with:
      campaign: {districts: [holding, last], pack: {pebble: 7}, squad: [pupil]}
  twins:
    like: boards
    with:
      campaign: {districts: [twins, last], bounty: 3, squad_limit: 4, recruits: [pup], belt: {kinds: 2, most: 4}, rewards: {grenades: [], recruits: yes}}
  swaps:
    like: boards
    with:
      campaign: {districts: [holding, last], belt: {kinds: 2, most: 4}}
  lenient:
    like: routes
    with:
      campaign:
        conducts:
          - {title: Killed only one of your own, deed: team_kills, most: 1, points: 100}
