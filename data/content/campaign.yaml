# The plan of a run, and the marks that every district's maps may use.

difficulties:
  recruit: {name: Recruit, crowds: 75%, supplies: 130%, score: 60%, squad: {hp: 10}, hints: yes, about: "Thinner crowds, a fuller satchel and a hardier squad."}
  veteran: {name: Veteran, about: "Enough powder to win, if you look before you throw."}
  last_stand: {name: Last Stand, crowds: 125%, supplies: 80%, score: 150%, about: "More of them, less of everything else."}

campaign:
  difficulty: veteran
  districts: [quays, market, stores, cisterns, sea_wall, lighthouse]
  hero: grenadier
  squad: [medic, marksman, hound]
  squad_limit: 4
  pack: {sabre: 1, musket: 1, steady: 1, frag: 8, concussion: 2, firebomb: 1, gas: 1, flash: 1, bread: 2, bandage: 1, coin: 10}
  exit: exit
  coin: coin
  rest: respite
  bounty: 3
  markup: 10%
  levels: [60, 160, 300, 480, 700, 950, 1250]
  growth: {hp: 2, mana: 1, accuracy: 1}
  tide_growth: {hp: 5, attack: 2}
  last_tide: 12
  revive_loss: 15%
  retreat_loss: 60%

  marks:
    "@": {landmark: heart}
    "^": {landmark: heart, terrain: flag}
    "/": {landmark: heart, terrain: lever}
    "!": {landmark: breach}
    f: {creatures: {militia: 1}}
    p: {creatures: {townsfolk: 1}}
    u: {creatures: {smuggler: 1}}
    v: {creatures: {fence: 1}}
    a: {creatures: {priest: 1}}
    d: {creatures: {docker: 1}}
    o: {zone: oil}
    "*": {finds: [frag, frag, frag, frag, concussion, concussion, firebomb, firebomb, oil, gas, frost, flash, sleep, shock, healing], count: 2}
    n: {finds: [bread, bread, herring, herring, bandage, bandage, antidote, salts, tonic, rum]}
    c: {finds: coin, count: 12}
    $: {finds: [oilskin, apron, mask, earplugs, boots, barb, cuirass, blunderbuss, harpoon, undertow, mend, ward, mirror]}

  notices:
    exit_open: Your work here is done. The way on is open.
    resupplied: The quartermaster's boy catches up with a satchel.
    withheld: 'The quartermaster sends a note instead of a satchel: "Not until you learn who is on our side."'
    struck_out: Three strikes. The quartermaster will hear of this, and what you are next due will not come.
    mustered: Some of those you saved have found weapons, and fall in behind you.
    retreated: You are dragged back by the collar, through every puddle. You will not be so lucky twice here.
    flood_near: The water is past your knees. Finish here and get out, or the sea will have the whole district.
    flooded: The last tide does not stop rising.
    spurned: It is done, but they saw what it cost. The grenades that they kept for you go into the harbour.
    left_behind: cannot follow, and is left to the tide.
    across: is safely across.
    moved_on: There is no more time. You move on.
    no_reward: 'The quartermaster sends a note instead of a reward: "Not until you learn who is on our side."'
    estranged: crosses the street rather than pass you, and always will.

  # The first that fits is told.
  endings:
    - won: yes
      wronged: 10
      title: A Light Over Empty Streets
      lines: ["The lamp burns, and the drowned go back down the slipways.", "Nobody comes out to cheer. They are waiting until you have gone."]
    - won: yes
      wronged: 4
      squad: 1
      title: A Price Worth Paying
      lines: ["The lamp burns, and the drowned go back down the slipways.", "The town counts its dead, and is polite enough not to ask whose they were."]
    - won: yes
      saved: 25
      squad: 4
      title: Everybody Home
      lines: ["The lamp burns, and the drowned go back down the slipways.", "The quay is so crowded that you could not throw a pebble. You check anyway."]
    - won: yes
      squad: 1
      title: The Lamp Is Lit
      lines: ["The lamp burns, and the drowned go back down the slipways.", "There are gaps at the tables that night, but everyone will look you in the eye."]
    - won: yes
      title: The Last Grenadier
      lines: ["The lamp burns, and the drowned go back down the slipways.", "You walk home alone. There is room now for as wide a blast as you like."]
    - wronged: 8
      title: Friendly Fire
      lines: ["The town falls. Those who get away do not agree on what they were running from."]
    - saved: 10
      title: Boats in the Dark
      lines: ["The lamp stays cold, but those you brought out find boats, and tell of you inland."]
    - title: High Water
      lines: ["The tide comes up the high street and does not go out again.", "The Admiral can always use a grenadier."]
