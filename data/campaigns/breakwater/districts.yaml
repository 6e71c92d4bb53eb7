# The eleven districts. Each has one idea, its own ground and its own standing orders, and is two
# fights with the same company. A side room, where there is one, lies between them.

districts:
  quays:
    about: "A push into the harbour drowns a foe, and downs a friend. Your militia can stand your blasts, but they count them: three hits are cheap, and the fourth turns them. Watch the pips, which carry to the next fight."
    offer: Clear the piers and hold the landing. Deep water on every side.
    orders: layered
    company: {militia: 2}
    tide: {news: "The tide is coming in, and it is not all water.", creatures: {drowned: 1}}
    boards:
      - pieces: [pier_head, twin_piers, slipway]
        task: secure
        label: Clear the pier
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 4}, any: [bloater]}
        waves:
          - {turn: 2, news: "Hands on the planking.", creatures: {drowned: 2}}
          - {turn: 4, creatures: {drowned: 1}, any: [scuttler, bloater]}
        done: '"About time. Try to remember which ones we are."'
      - {optional: yes, chance: 40%, pieces: blocked_lane, task: breach, label: Dig them out, turns: 8, traps: cave_in, frees: freed,
         offer: "A barricaded store. One of the squad will be trapped in it, losing 2 HP a turn, and will die if left. Open it within eight turns for a second reward.", done: "The store is open."}
      - pieces: [customs, crane, barricade]
        task: hold
        label: Hold the landing
        turns: 7
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 3, spitter: 1}, any: [gaffer, lamprey]}
        waves:
          - {turn: 2, news: "They were waiting underneath.", creatures: {drowned: 2}}
          - {turn: 4, creatures: {drowned: 1, scuttler: 1}}
          - {turn: 5, creatures: {drowned: 1}, any: [bloater, gaffer]}
        done: The last boat is away.

  ropewalk:
    name: Ropewalk
    about: "Fire runs along the tow. Your militia can stand your blasts, but they count them: three hits are cheap, and the fourth turns them. Watch the pips, which carry to the next fight."
    offer: Cover a retreat through sheds full of tinder. Everything burns.
    orders: layered
    fill: shed
    floor: hemp
    wall: shed
    way: hemp
    company: {militia: 2}
    tide: {news: "Water is creeping along the walk.", creatures: {drowned: 1}}
    boards:
      - pieces: [spinning_floor, tar_kettles, two_doors]
        task: secure
        label: Clear the shed
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 4}, any: [polyp]}
        waves:
          - {turn: 2, news: "The coils along the wall are not all rope.", creatures: {drowned: 2}}
          - {turn: 4, creatures: {drowned: 1}, any: [scuttler, wickman]}
        done: '"That is far enough backwards."'
      - {optional: yes, chance: 40%, pieces: house_fire, task: breach, label: Drag them out, turns: 8, traps: smoke, frees: freed,
         offer: "A burning store. One of the squad will be trapped in it, losing 2 HP a turn, and will die if left. Open it within eight turns for a second reward.", done: "The last beam hisses."}
      - pieces: [rearguard, shield_wall]
        task: hold
        label: Cover the retreat
        turns: 7
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 4, slicker: 1}}
        waves:
          - {turn: 2, creatures: {drowned: 1, harrier: 1}}
          - {turn: 4, news: "A lantern is coming down the walk.", creatures: {drowned: 1, wickman: 1}}
          - {turn: 5, creatures: {drowned: 1}, any: [polyp, scuttler]}
        done: The last cart is through the gate.

  market:
    about: Townsfolk are hiding among the stalls. They are not soldiers; one hit, or one killing seen, and they turn. Not everyone who looks like them is one of them. The militia forgive only two.
    offer: Bring the townsfolk out from among the stalls. They forgive nothing, and the militia two.
    orders: layered
    settings: {friend_hits_in_combat: 2}
    company: {militia: 2}
    muster: 0
    supplies: {frag: none, firebomb: none, frost: none, oil: none, healing: none, bread: none, bandage: none}
    tide: {creatures: {drowned: 1, skipjack: none}}
    boards:
      - pieces: [fish_stalls, fountain, oil_shop]
        task: secure
        label: Clear the stalls
        spread: 2
        tight: 100%
        people: {creatures: {townsfolk: 2}}
        holds: X    # a changeling
        enemies: {creatures: {drowned: 3, snatcher: 1}}
        waves:
          - {turn: 2, news: "The drain covers lift.", creatures: {drowned: 1, skipjack: 1}}
          - {turn: 4, creatures: {drowned: 1}, any: [bloater, polyp]}
        done: They creep out from under the stalls.
      - {optional: yes, chance: 50%, pieces: bait, task: secure, label: Spring the trap, spread: 2, tight: 100%,
         offer: "A satchel, lying in plain view. A short, sharp fight for a second reward.",
         enemies: {creatures: {skipjack: 2, scuttler: 2, snatcher: 1}}, waves: [{turn: 2, creatures: {drowned: 2}}]}
      - pieces: [column, auction, net_loft]
        task: escort
        label: Get them across
        spread: 3
        tight: 100%
        people: {creatures: {townsfolk: 2}}
        enemies: {creatures: {drowned: 3, skipjack: 1}, any: [gaffer, snatcher]}
        waves:
          - {turn: 2, creatures: {drowned: 1, scuttler: 1}}
          - {turn: 4, news: "There are more of them by the gate.", creatures: {drowned: 1, skipjack: 1}}
          - {turn: 6, creatures: {drowned: 1}}
        done: That is everyone who is coming.
        failed: The rest bolt for the cellars.

  stores:
    about: Your old company is down here, still on duty, and they throw things back. One barrel sets off the next, and all of it will be your doing. The orders soften no blast, and so near the powder the militia forgive only two.
    offer: Bar the hatch among the powder barrels. Blasts hit your side in full, and the militia forgive two.
    orders: split
    settings: {friend_hits_in_combat: 2}
    company: {militia: 2}
    muster: 0
    supplies: {frag: none, gas: none, frost: none, flash: none, healing: none, herring: none, bandage: none}
    tide: {creatures: {drowned: 1, revenant: none}}
    boards:
      - pieces: [hatch, cooperage, counting_house]
        task: work
        label: Bar the hatch
        clear: yes
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 3, monkey: 1}, any: [marine, hullback]}
        waves:
          - {turn: 2, news: "Something is on the ladder.", creatures: {drowned: 2}}
          - {turn: 5, creatures: {drowned: 1, bombardier: 1}}
          - {turn: 6, creatures: {drowned: 2}}
        done: The hatch is fast. Something knocks from below.
      - {optional: yes, chance: 50%, pieces: blocked_door, task: breach, label: Dig them out, turns: 8, traps: cave_in, frees: freed,
         offer: "A walled-up gallery. One of the squad will be trapped in it, losing 2 HP a turn, and will die if left. Open it within eight turns for a second reward.", done: "The gallery is open."}
      - pieces: [magazine, barrel_run]
        task: secure
        label: Take the magazine
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 2, marine: 1, bombardier: 1, hullback: 1}}
        waves:
          - {turn: 2, news: "A whistle, and the tramp of wet boots. You know that whistle.", creatures: {drowned: 1, monkey: 1}}
          - {turn: 4, creatures: {drowned: 1, marine: 1}}
        done: The magazine is yours.

  infirmary:
    name: Infirmary
    about: The drowned are doing the rounds of the wards. Lift the wounded before they bleed out. Matron's orders keep medics and pets safe from you, and nobody else. The orderlies forgive only two hits.
    offer: Lift the wounded under fire. Medics and pets are safe from you; the rest take it all, and forgive two hits.
    orders: roles
    settings: {bleedout: 7 turns, friend_hits_in_combat: 2}
    fill: ward_wall
    floor: tiles
    wall: ward_wall
    way: tiles
    company: {militia: 2}
    tide: {news: "The corridors are awash.", creatures: {drowned: 1}}
    boards:
      - pieces: [long_ward, stretcher_party, overrun]
        task: rescue
        label: Lift the wounded
        clear: yes
        spread: 3
        tight: 100%
        people: {creatures: {casualty: 2}}
        enemies: {creatures: {drowned: 3, lamprey: 1, bloater: 1}}
        waves:
          - {turn: 2, creatures: {drowned: 1, skipjack: 1}}
          - {turn: 4, creatures: {drowned: 1}, any: [bloater, revenant]}
        done: '"I only came in about my knee."'
        failed: Matron draws up a sheet.
      - {optional: yes, chance: 50%, pieces: night_watch, task: secure, label: Wake the watch, spread: 3, tight: 100%,
         offer: "The night ward, where everyone is asleep. A short, sharp fight for a second reward.",
         people: {creatures: {sleeper: 2}}, enemies: {creatures: {lamprey: 2, drowned: 2, siren: 1}}, waves: [{turn: 2, creatures: {drowned: 2}}]}
      - pieces: [theatre, last_square]
        task: secure
        label: Clear the theatre
        spread: 3
        tight: 100%
        people: {creatures: {townsfolk: 1}}
        enemies: {creatures: {drowned: 2, revenant: 2, hag: 1}}
        waves:
          - {turn: 2, news: "The mortuary door opens from the inside.", creatures: {drowned: 1, lamprey: 1}}
          - {turn: 4, creatures: {drowned: 1, skipjack: 1}}
        done: Matron counts them out, twice.

  cisterns:
    about: Open the sluice and drain the way on. Lightning reaches everyone in a pool. Your company are raw recruits, who take half of a blast and forgive only one.
    offer: Open the sluice, knee deep, with raw recruits who forgive one hit.
    orders: scaled
    settings: {friend_hits_in_combat: 1}
    sight_limit: 0
    company: {volunteer: 2}
    muster: 0
    supplies: {frag: none, shock: none, gas: none, healing: none, antidote: none, tonic: none, herring: none, bandage: none}
    tide: {creatures: {drowned: 1, lamprey: none}}
    boards:
      - pieces: [settling_pool, culvert, pump_room]
        task: work
        label: Open the sluice
        clear: yes
        spread: 3
        tight: 90%
        enemies: {creatures: {drowned: 2, diver: 1}, any: [jelly, siren]}
        waves:
          - {turn: 2, creatures: {drowned: 2}}
          - {turn: 5, creatures: {drowned: 1, lamprey: 1}}
          - {turn: 6, creatures: {drowned: 2}}
        done: The water drops a foot.
      - {optional: yes, chance: 50%, pieces: kelp_gate, task: breach, label: Cut them out, turns: 8, traps: tendrils, frees: freed,
         offer: "A niche behind the kelp. One of the squad will be caught in it, losing 2 HP a turn, and will die if left. Open it within eight turns for a second reward.", done: "It lets go, a finger at a time."}
      - pieces: [great_cistern, bridal_pool]
        task: secure
        label: Clear the cistern
        spread: 3
        tight: 90%
        enemies: {creatures: {drowned: 2, diver: 1, coral: 1}}
        waves:
          - {turn: 2, news: "Something starts to sing.", creatures: {drowned: 1, siren: 1}}
          - {turn: 4, creatures: {drowned: 1, jelly: 1}}
        done: With a long swallow, the cisterns begin to drain.

  saltpans:
    name: Salt Pans
    about: Brine makes a zombie of whoever wades or is thrown in it, and the wreckers fight both sides. Out here there are no orders. Everyone takes everything. The militia forgive two hits, and even the squad only three.
    offer: Shut the sea gate, between wreckers and the drowned. No protection for anyone, and the squad counts hits too.
    orders: full
    settings: {ally_hits_in_combat: 3, friend_hits_in_combat: 2}
    fill: salt_heap
    floor: salt
    wall: salt_heap
    way: salt
    company: {militia: 2}
    tide: {news: "The pans are filling.", creatures: {drowned: 1}}
    boards:
      - pieces: [salvage, brawl]
        task: secure
        label: Rout the wreckers
        spread: 3
        tight: 100%
        enemies: {creatures: {wrecker: 2, drowned: 3}}
        waves:
          - {turn: 2, creatures: {drowned: 1, harrier: 1}}
          - {turn: 4, news: "More of them have heard about the rum.", creatures: {wrecker: 1, scuttler: 1}}
        done: '"Throw them in the brine and heal them. It''s horrible. It works."'
      - {optional: yes, chance: 50%, pieces: reliquary, task: secure, label: Rob the shrine, spread: 2, tight: 100%,
         offer: "They are standing round something, with their hats off. A short, sharp fight for a second reward.",
         enemies: {creatures: {diver: 1, marine: 1, drowned: 2, hag: 1}}}
      - pieces: [sea_gate, dead_end]
        task: work
        label: Shut the gate
        clear: yes
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 3, harrier: 1}, any: [diver, gaffer]}
        waves:
          - {turn: 2, creatures: {drowned: 1, scuttler: 1}}
          - {turn: 5, creatures: {drowned: 1, wrecker: 1}}
          - {turn: 6, creatures: {drowned: 1, harrier: 1}}
        done: The gate grinds shut.

  sea_wall:
    about: It is forty feet down on either side, for them and for us. The militia have blasts of their own here, and forgive only two of yours. Step onto a signal post, and you can call the battery with a flare.
    offer: Hold the bastion beside a powderman and a mortar. A long drop, and a company that forgives two hits.
    orders: layered
    settings: {friend_hits_in_combat: 2}
    company: {militia: 1, powderman: 1}
    muster: 0
    supplies: {frag: none, concussion: none, firebomb: none, oil: none, frost: none, healing: none, salts: none, herring: none, bandage: none}
    tide: {creatures: {drowned: 1, wraith: none}}
    boards:
      - pieces: [battery, broken_span, mortar_pit]
        task: secure
        label: Clear the battery
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 3, bellman: 1}, any: [hullback, gaffer]}
        waves:
          - {turn: 2, creatures: {drowned: 1, corposant: 1}}
          - {turn: 4, creatures: {drowned: 1, marine: 1}}
        done: The bell goes over the edge, still ringing.
      - pieces: [bastion, horn_work]
        task: hold
        label: Hold the bastion
        turns: 8
        spread: 3
        tight: 100%
        lends: {flare: 1}
        enemies: {creatures: {drowned: 3, wraith: 1, hullback: 1}}
        waves:
          - {turn: 2, news: "The first wave comes over the parapet.", creatures: {drowned: 2, scuttler: 1}}
          - {turn: 4, news: "This wave has shields.", creatures: {marine: 1, drowned: 1}}
          - {turn: 6, creatures: {drowned: 1, wraith: 1}}
        done: The sea draws back. For a moment there is only the wind.

  lighthouse:
    about: The Admiral has put out the lamp. He is a zombie, so healing burns him where iron will not, once you put down the sailmaker who shrouds him. His whispers wear patience thin, so the militia forgive two hits, and even the squad only three.
    offer: The Admiral, who yields to healing. The keeper will lend you mist.
    orders: layered
    settings: {ally_hits_in_combat: 3, friend_hits_in_combat: 2}
    company: {militia: 2}
    muster: 0
    supplies: {frag: none, firebomb: none, shock: none, frost: none, sleep: none, healing: none, salts: none, tonic: none, bandage: none}
    tide: {creatures: {drowned: 1, revenant: none}}
    marks: {A: {creatures: {drowned: none, hullback: none}}}
    boards:
      - pieces: [wreck, cottage]
        task: secure
        label: Cross the rocks
        spread: 3
        tight: 100%
        people: {creatures: {townsfolk: 1}}
        enemies: {creatures: {drowned: 2, snatcher: 1, revenant: 1, siren: 1}}
        waves:
          - {turn: 2, creatures: {drowned: 1, marine: 1}}
          - {turn: 4, creatures: {drowned: 1, harrier: 1}}
        done: '"He is in the tower. Take the keeper''s medicine. He hates it."'
      - pieces: tower
        task: slay
        label: Sink the Admiral
        spread: 3
        tight: 100%
        on_player: 3
        lends: {healing: 9}
        reward: no
        enemies: {creatures: {sailmaker: 1, drowned: 2, harrier: 1}}
        waves:
          - {turn: 2, creatures: {harrier: 1}}
          - {turn: 6, creatures: {drowned: 1}}
        done: The Admiral looks, for a moment, relieved. Then he is only water, and you light the lamp.

  belfry:
    name: Belfry
    about: The Precentor is ringing the drowned up out of the sea. Bell metal turns every blast, but her curse leaps through three at a time, and goes back to her from each who is silvered. There are too few mirrors to spend them singly. The militia forgive only two.
    offer: The Precentor, who yields to her own curse. The verger will lend you ground mirror.
    orders: layered
    settings: {friend_hits_in_combat: 2}
    fill: minster
    floor: flags
    wall: minster
    way: flags
    company: {militia: 2}
    tide: {news: "The crypt is emptying.", creatures: {drowned: 1}}
    boards:
      - pieces: [circle, no_mans_land]
        task: secure
        label: Take the nave
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 3, bellman: 1, hag: 1}}
        waves:
          - {turn: 2, creatures: {drowned: 1, revenant: 1}}
          - {turn: 4, creatures: {drowned: 1, corposant: 1}}
        done: '"The vestry mirrors, ground fine. Throw them when she sings. Hers will send it back as well as ours."'
      - pieces: ringing_chamber
        task: slay
        label: Silence the bell
        spread: 3
        tight: 100%
        on_player: 2
        lends: {looking_glass: 5}
        reward: no
        enemies: {creatures: {drowned: 3, harrier: 1}}
        waves:
          - {turn: 2, creatures: {harrier: 1}}
          - {turn: 4, creatures: {harrier: 1}}
          - {turn: 6, creatures: {revenant: 1}}
        done: The bell cracks from lip to crown. In the quiet, you light the beacon.

  reef:
    name: Reef
    about: Mother Carapace has settled on the reef light. Blows barely scratch her shell, but poison takes no notice of armour, unless her wrasses pick it off. The orders shield the squad, and not the militia, who forgive only two.
    offer: Mother Carapace, who yields to doses. The keeper will lend you gas.
    orders: siege
    settings: {friend_hits_in_combat: 2}
    fill: deep
    floor: shingle
    wall: coral_head
    way: shingle
    company: {militia: 2}
    tide: {news: "The reef is going under.", creatures: {scuttler: 2}}
    boards:
      - pieces: [kelp_well, strongroom]
        task: secure
        label: Gain the reef
        spread: 3
        tight: 100%
        enemies: {creatures: {drowned: 2, polyp: 1, coral: 1, diver: 1}}
        waves:
          - {turn: 2, creatures: {scuttler: 2, jelly: 1}}
          - {turn: 4, creatures: {drowned: 1, polyp: 1}}
        done: '"We broke six boathooks on her. Try the gas."'
      - pieces: nest
        task: slay
        label: Kill the Mother
        spread: 3
        tight: 100%
        on_player: 3
        lends: {gas: 5}
        reward: no
        enemies: {creatures: {drowned: 2, polyp: 1}}
        waves:
          - {turn: 2, creatures: {wrasse: 1, harrier: 1}}
          - {turn: 6, creatures: {drowned: 2}}
        done: The shell stands there, quite unharmed, with nothing alive in it. You light the lamp.
