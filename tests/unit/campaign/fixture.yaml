# A campaign of three small districts with round numbers, which no rebalancing touches.
# Everyone but the squad is rooted, so that a test decides who meets whom.

difficulties:
  plain: {name: Plain}
  doubled: {name: Doubled, crowds: 200%, supplies: 50%, score: 200%, squad: {hp: 20}}

campaign:
  difficulty: plain
  districts: [post, sluice, lair]
  hero: hero
  squad: [mate, pup]
  squad_limit: 3
  pack: {coin: 20}
  exit: exit
  coin: coin
  rest: nap
  bounty: 5
  markup: 50%
  levels: [100, 200, 400]
  growth: {hp: 10}
  revive_loss: 10%
  retreat_loss: 50%
  marks:
    "@": {landmark: heart}
    "/": {landmark: heart, terrain: lever}
    "!": {landmark: breach}
    f: {creatures: {guard: 1}}
    p: {creatures: {folk: 1}}
    w: {creatures: {joiner: 1}}
    z: {creatures: {lump: 2}}
    A: {creatures: {chief: 1}}
  notices: {exit_open: open, resupplied: resupplied, withheld: withheld, struck_out: struck out, mustered: mustered, retreated: dragged, estranged: is estranged.}
  endings:
    - {won: yes, wronged: 1, title: Guilty}
    - {won: yes, squad: 2, title: Together}
    - {won: yes, title: Alone}
    - {title: Lost}

items:
  nap: {name: nap, traits: [helpful], amount: 10}
  charm: {name: charm, traits: [helpful], statuses: {protect: {for: 100 turns}}}
  pebble: {name: pebble, class: grenade, look: {glyph: "("}, price: 10, shape: lob, range: 7, radius: 1, amount: 1}
  salve: {name: salve, class: supply, look: {glyph: "!"}, price: 6, traits: [helpful], amount: 5}
  crumb: {name: crumb, class: supply, look: {glyph: "%"}, price: 2, traits: [helpful]}
  balm: {name: balm, class: grenade, look: {glyph: "("}, shape: lob, traits: [helpful], range: 7, radius: 1, amount: 5}
  levy: {name: levy, traits: [helpful], summons: {lump: 1}}

creatures:
  hero: {name: hero, look: {glyph: "@"}, side: ally, stats: {hp: 100, sight: 8}}
  mate: {name: mate, look: {glyph: M}, side: ally, stats: {hp: 100}, temper: {habits: [rescuer]}, part: {amends: 8, lived: lives., fell: fell.}}
  pup: {name: pup, look: {glyph: d}, side: ally, role: pet, stats: {hp: 100}, part: {lived: wags., fell: is mourned.}}
  guard: {name: guard, look: {glyph: f}, side: friend, traits: [rooted], stats: {hp: 100}, part: {amends: 6, recruit: 3, takes_arms: guard}}
  joiner: {name: joiner, look: {glyph: W}, side: friend, traits: [rooted], stats: {hp: 100}, part: {volunteers: yes}}
  folk: {name: folk, look: {glyph: p}, side: neutral, traits: [rooted], stats: {hp: 100}, part: {amends: 4, takes_arms: guard}}
  trader:
    name: trader
    look: {glyph: u}
    side: neutral
    traits: [rooted]
    stats: {hp: 100}
    part: {talk: [one, two], gives: {crumb: 1}, boon: charm, wares: {pebble: 3}}
  beggar:
    name: beggar
    look: {glyph: p}
    side: neutral
    traits: [rooted]
    stats: {hp: 100}
    part: {talk: [hello], wants: salve, asks: please, thanks: thanks, reward: {pebble: 2}}
  lump: {name: lump, look: {glyph: z}, traits: [rooted], stats: {hp: 10000, attack: 1}, part: {experience: 5, drops: {crumb: 100%}}}
  chief: {name: chief, look: {glyph: A}, traits: [rooted, unique], stats: {hp: 1000, attack: 1}, becomes: chief_cornered, becomes_below: 50%}
  chief_cornered: {name: chief, look: {glyph: A}, traits: [rooted, unique], stats: {hp: 1000, attack: 1}, on_arrival: levy, arrival_text: cornered}

districts:
  post:
    name: Post
    about: Hold the post.
    <<: &ground {columns: 3, rows: 1, cell_width: 30, cell_height: 11, fill: wall, floor: floor, wall: wall, way: floor}
    route:
      - pieces: yard
      - {pieces: outpost, task: secure, label: Posts, done: secured, experience: 20, gives: {salve: 1}}
      - pieces: yard
    tide_after: 100
    tide_every: 10
    tide: {news: tide, creatures: {lump: 1}}
  sluice:
    name: Sluice
    <<: *ground
    route:
      - pieces: yard
      - {pieces: gear_room, task: work, label: Levers, follow: yes, waves: [{news: first, creatures: {lump: 3}}, {news: second, creatures: {lump: 1}}]}
      - pieces: yard
    supplies: {pebble: 4}
    muster: 2
  lair:
    name: Lair
    <<: *ground
    route:
      - pieces: yard
      - {pieces: throne, task: slay, label: Slay}
    supplies: {pebble: 4}

pieces:
  yard: {map: [".......", ".......", "...@...", ".......", "......."]}
  outpost: {news: sighted, map: ["f..........", "...........", "....@.....z", "...........", "p.........."]}
  gear_room: {map: ["p.........!", "...........", "..../......", "...........", "w.........!"]}
  throne: {map: ["...........", "...........", "...@......A", "...........", "..........."]}
