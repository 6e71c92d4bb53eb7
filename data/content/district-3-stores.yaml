# The Powder Stores: barrels chain, and the smugglers are watching.

districts:
  stores:
    name: Powder Stores
    about: Your old company is down here, still on duty. Bar both powder hatches and take the magazine. One barrel sets off the next, and all of it will be your doing.
    cell_width: 17
    cell_height: 13
    fill: brick
    floor: floor
    wall: brick
    way: floor
    way_width: 2
    loops: 50%
    scatter: {"0": {patches: 14, size: 2}, "=": {patches: 6, size: 2}, "&": {patches: 2}}
    marks:
      z: {creatures: {drowned: 4, revenant: 1}, any: [bombardier, hullback, hullback, wickman], errand: march}
      y: {creatures: {drowned: 6}, any: [bombardier, revenant, hullback, bloater], picks: 2, errand: wander}
      Y: {creatures: {smuggler: 1, militia: 1, drowned: 6}, any: [revenant, hullback], picks: 2}
      x: {any: [bombardier, revenant]}
      W: {creatures: {witch: 1}}
    route:
      - {holds: "n"}
      - {holds: "Y*"}
      - {pieces: [hatch, cooperage], task: work, label: Hatches barred, experience: 15, gives: {frag: 2}, done: "The bar drops. Something knocks from below."}
      - {pieces: circle, task: secure, label: Follow the singing, experience: 15,
         done: '"I had them just where I wanted them. Still, I had better come along."'}
      - {pieces: [counting_house, barrel_run], task: work, label: Hatches barred, experience: 15, gives: {frag: 2}, done: "The bar drops.",
         waves: [{news: "Too late: something was already on the ladder.", creatures: {drowned: 4, wickman: 2}}]}
      - {pieces: magazine, task: secure, label: Take the magazine, experience: 15, gives: {frag: 3, concussion: 1},
         done: "The magazine is yours. You fill your pockets.",
         waves: [{news: "A whistle, and the tramp of wet boots. You know that whistle.", creatures: {drowned: 11, bombardier: 2, revenant: 4}}]}
      - {pieces: gate}
    asides:
      - {pieces: cache}
      - {pieces: [den, pawnshop]}
      - {pieces: [hoard, sickbed]}
    supplies: {frag: 7, gas: 2, frost: 1, flash: 1, healing: 1, herring: 1, bandage: 1}
    muster: 3
    tide_after: 500
    tide_every: 50
    tide: {news: "The cellars are filling behind you.", creatures: {drowned: 4, revenant: 1}}

pieces:
  hatch:
    news: The first hatch. The lever is behind the barrels, naturally.
    map: ["............",
          ".##..00..##.",
          ".#/...f.z.0.",
          ".##.........",
          ".u....f.z...",
          ".00....0..0.",
          "............"]
  cooperage:
    news: The cooperage. Some of these barrels are empty. It does not say which.
    marks: {"?": {terrain: [barrel, stall, floor]}}
    map: ["............",
          ".?.?..?..?..",
          ".....f.z....",
          "#/..........",
          ".....f.z....",
          ".?u?..?..?..",
          "............"]
  circle:
    news: A woman stands in a ring of salt, insulting the dead by name.
    map: [" .......... ",
          "..0..z...0..",
          "....,,,.....",
          "...,.W.,f.z.",
          "...,.^.,....",
          "....,,,.....",
          "..0......0..",
          " .......... "]
  counting_house:
    news: Smugglers, sitting on their stock. They watch your throwing arm.
    map: ["...........!",
          ".####..0.0..",
          ".#/.#.f.z...",
          ".#.u........",
          ".#.u..f.z...",
          ".#0*#..0.0..",
          ".####.......",
          "...........!"]
  barrel_run:
    news: A row of barrels runs from their end of the room to yours.
    map: ["............",
          "#/..u.f.z...",
          "#..........!",
          ".0.0.0.0.0..",
          "...........!",
          "...f..f.z...",
          "............"]
  magazine:
    news: The magazine. Eleven tons of powder and a sign about pipes.
    map: ["!..........!",
          ".###....###.",
          ".#00.fz.00#.",
          "............",
          "...^........",
          ".#00.fz.00#.",
          ".###....###.",
          "!..........."]
