# Shapes of fight that any district may use, with its own ground and its own crowds.

pieces:
  # Lines to hold
  shield_wall:
    news: Three boathooks across the way, and a powderman behind them with his eyes shut.
    map: ["!..........!",
          "......f.z...",
          "..h.........",
          "...^..f...j.",
          "............",
          "......f.z...",
          "!..........!"]
  mortar_pit:
    news: A mortar coughs. They are dropping shells a yard in front of their own line.
    map: ["!..........!",
          ".--...f.z...",
          ".b-.........",
          "...^..f...j.",
          ".--.........",
          "......f.z...",
          "!..........!"]
  last_square:
    news: They have formed a square, with the drowned on every side of it.
    map: ["!....z.....!",
          "............",
          ".....f.f....",
          "..j...^h....",
          ".....f......",
          "............",
          "!.....z....!"]
  night_watch:
    news: Half the watch is asleep on its feet, and something is still humming.
    map: ["!..........!",
          "....s....z..",
          "......f.....",
          "..^.s.....j.",
          "..h...f.....",
          ".........z..",
          "!..........!"]
  brawl:
    news: Wreckers and the drowned, fighting over a crate. The militia are trying to arrest both.
    map: ["!..........!",
          "...f...r....",
          "............",
          "..^..f.*..z.",
          "............",
          "...h.....z.j",
          "!..........!"]
  two_doors:
    news: They are holding two doors with enough people for one.
    map: ["!....#.....!",
          "....f..z....",
          ".....#......",
          "..^h.#....j.",
          ".....#......",
          "....f..z....",
          "!....#.....!"]

  # Rescues
  stretcher_party:
    news: A stretcher party is down in the open, and a powderman is covering it as only he can.
    map: ["!..........!",
          "..h......z..",
          "......m.....",
          "...@..f...j.",
          "......m.....",
          ".........z..",
          "!..........!"]
  no_mans_land:
    news: There are wounded between the mortar and what it is firing at.
    map: ["!..........!",
          ".--......z..",
          ".b-...m.....",
          "...@...f..j.",
          ".--...m.....",
          "....f....z..",
          "!..........!"]
  overrun:
    news: This post has already fallen. Some of it is still breathing.
    map: ["!...-..-...!",
          ".....m...z..",
          "..h.........",
          "...@..m.f...",
          "..........j.",
          ".....f...z..",
          "!...-..-...!"]

  # Ambushes: quiet until the flag is reached
  dead_end:
    news: A flag, two sentries, and nobody attacking them. They look as worried as you are.
    map: ["!....!.....!",
          "............",
          "....f..=....",
          ".....^.*....",
          "....h..f....",
          "............",
          "!....!.....!"]
  bait:
    news: A satchel of grenades, lying in plain view. How thoughtful.
    map: ["..!.....!...",
          "...=...=....",
          "..f.........",
          "!....^*....!",
          "..f......f..",
          "...=...=....",
          "..!.....!..."]

  # Escorts and retreats
  column:
    news: A column of townsfolk, with two boathooks to guard it. They will follow you, closely.
    map: ["!..........!",
          "..p....f.z..",
          ".p..........",
          "..p^..h...j.",
          "............",
          ".......f.z..",
          "!..........!"]
  rearguard:
    news: The rearguard is falling back on you, and bringing the fight along.
    marks: {R: {creatures: {militia: 1}, errand: flee}}
    map: ["...........!",
          ".....R...z..",
          "..h.........",
          "..^..f....j!",
          "............",
          ".....R...z..",
          "...........!"]

  # Asides
  workshop:
    news: Hammering, a small bang, and more hammering.
    map: ["..........",
          ".###+####.",
          ".#......#.",
          ".#=.@.t=#.",
          ".####+###.",
          ".........."]
  reliquary:
    news: They are standing round something, with their hats off.
    map: [" ......... ",
          "..#..y..#..",
          ".....Q.....",
          "..j..@..c..",
          "..#.....#..",
          " ......... "]
  strongroom:
    news: One wall here is newer than the rest, and worse made.
    map: ["...........",
          ".#####.....",
          ".#Qc*#..y..",
          ".#*n.%.@...",
          ".#####.....",
          "..........."]
