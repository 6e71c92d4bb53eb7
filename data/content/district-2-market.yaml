# The Fish Market: neutrals everywhere, and the stalls burn.

districts:
  market:
    name: Fish Market
    about: Townsfolk are hiding among the stalls. Reach three shelters and lead them out. They are not soldiers; one hit, or one killing seen, and they turn. The stalls burn.
    cell_width: 17
    cell_height: 13
    fill: house
    floor: cobbles
    wall: house
    way: cobbles
    way_width: 3
    loops: 70%
    scatter: {"=": {patches: 14, size: 3}, '"': {patches: 8, size: 6}, "&": {patches: 4}}
    marks:
      z: {creatures: {drowned: 5}, any: [slicker, wickman, snatcher], errand: march}
      Y: {creatures: {townsfolk: 1, volunteer: 1, drowned: 6}, any: [slicker, wickman, skipjack, spitter], picks: 2}
      y: {creatures: {drowned: 6}, any: [slicker, wickman, skipjack], picks: 2, errand: wander}
      x: {any: [snatcher, changeling], errand: wander}
      X: {creatures: {changeling: 1}}
      w: {creatures: {widow: 1}}
      k: {creatures: {cook: 1}}
      l: {finds: locket}
    route:
      - {holds: "n"}
      - {pieces: [fish_stalls, fountain], task: secure, label: Shelters reached, follow: yes, experience: 12, gives: {frag: 3},
         done: "They creep out and fall in behind you. Much too close behind you."}
      - {holds: "YXl*"}
      - {pieces: [oil_shop, net_loft], task: secure, label: Shelters reached, follow: yes, experience: 12, gives: {sleep: 1, frag: 3},
         done: '"The apothecary left this. She said it was kinder than the other sort."',
         waves: [{news: "Some of the people in the street are walking the wrong way.", creatures: {changeling: 3}}]}
      - {holds: "Yxkn"}
      - {pieces: auction, task: secure, label: Shelters reached, follow: yes, experience: 12, done: "That is everyone who is coming.",
         waves: [{news: "The drain covers lift.", creatures: {drowned: 13, snatcher: 2, wickman: 3, skipjack: 5}}]}
      - {pieces: gate, holds: "w"}
    asides:
      - {pieces: chapel}
      - {pieces: [cache, hoard]}
      - {pieces: pawnshop}
    supplies: {frag: 8, firebomb: 1, frost: 1, oil: 1, healing: 1, bread: 1, bandage: 1}
    muster: 2
    tide_after: 500
    tide_every: 50
    tide: {news: "Water is running up the gutters behind you.", creatures: {drowned: 4, skipjack: 1}}

pieces:
  fish_stalls:
    news: Faces under the stalls, and the drowned going from one to the next like customers.
    map: ['.......z....',
          '.==="p.===..',
          '.p..".f.....',
          '.^.....p..z.',
          '.p..".f."". ',
          '.==="..===..',
          '............']
  fountain:
    news: They have climbed into the fountain, as if water would help.
    map: [' ....z..... ',
          '..=..f..=...',
          '...,,,......',
          '..,p^p,f.z..',
          '...,p,......',
          '..=.....=...',
          ' .......... ']
  oil_shop:
    news: The chandler's. Every cask in it is lamp oil, and there are people between them.
    map: ['!..........!',
          '.#####.o.z..',
          '.#&p.#of....',
          '.#.^p.......',
          '.#&p.#of.z..',
          '.#####...&..',
          '...........!']
  net_loft:
    news: A family in the net loft, up to their knees in dry straw.
    map: ['!..........!',
          '.=====""..x.',
          '.="p"""f.z..',
          '.="^p"".....',
          '.="p"""f.z..',
          '.=====""....',
          '...........!']
  auction:
    news: The auction hall. Someone is holding the door with a gutting knife.
    map: ['!..........!',
          '.##..##..##.',
          '.#p...f.z.#.',
          '...^.p......',
          '...p..f.z...',
          '.#p.==..*.#.',
          '.##..##..##.',
          '!...........']
