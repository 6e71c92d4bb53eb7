# The districts that `classic` has too, with this campaign's fights in them.

districts:
  quays:
    about: The drowned are climbing the piers. Relieve two posts and clear the lane between them. The militia forgive three hits in a fight, and none after it.
    offer: Relieve the posts on the piers. A fitting, and deep water to push them into.
    orders: layered
    marks:
      z: {creatures: {drowned: 4}, any: [bloater, gaffer, scuttler, lamprey]}
      Z: {creatures: {drowned: 3, scuttler: 1}, any: [monkey, gaffer, spitter]}
      y: {creatures: {drowned: 3, scuttler: 2}}
    route:
      - {pieces: [landing, gate], holds: "Q"}
      - {pieces: [pier_head, barricade, twin_piers, slipway, shield_wall, two_doors], holds: "h", task: secure, label: Posts relieved, follow: yes, experience: 10, gives: {concussion: 2, gas: 1},
         done: '"About time. We''re with you. Try to remember which ones we are."'}
      - {pieces: [blocked_lane, blocked_door, work_party], task: breach, label: Clear the lane, traps: cave_in, frees: freed, experience: 10, gives: {concussion: 1, frost: 1, gas: 1}, done: "The lane is open."}
      - {pieces: [stretcher_party, no_mans_land, overrun], task: rescue, label: Lift the wounded, follow: yes, experience: 10, gives: {frost: 2, frag: 1},
         done: '"We can walk. Take these, none of us dares."'}
      - {pieces: [customs, crane, mortar_pit, dead_end], task: secure, label: Posts relieved, experience: 10, done: "The line holds.",
         waves: [{news: "Hands on the planking, all round you.", creatures: {drowned: 6, scuttler: 2, lamprey: 1}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}]}
      - {pieces: gate}
    asides:
      - {pieces: [cache, hoard, sickbed]}
      - {pieces: [den, workshop]}

  market:
    offer: Bring the townsfolk out from among the stalls. Volunteers later, and a trader in fittings.
    orders: layered
    about: Townsfolk are hiding among the stalls. Reach the shelters and lead them out. They are not soldiers; one hit, or one killing seen, and they turn. The stalls burn.
    marks:
      z: {creatures: {drowned: 3, polyp: 1, scuttler: 1}, any: [slicker, wickman, snatcher, monkey]}
      Y: {creatures: {drowned: 4, polyp: 1}}
      y: {creatures: {drowned: 3, polyp: 2}}
    route:
      - {holds: "n"}
      - {pieces: [fish_stalls, fountain, column, brawl], holds: "h", task: secure, label: Shelters reached, follow: yes, experience: 12, gives: {firebomb: 1, frost: 2},
         done: "They creep out and fall in behind you. Much too close behind you."}
      - {pieces: [house_fire, bucket_line], holds: "Xl", task: breach, label: Put out the fire, experience: 12, gives: {concussion: 1, frost: 1, gas: 1}, done: "The last beam hisses."}
      - {pieces: [oil_shop, net_loft, stretcher_party, night_watch], task: secure, label: Shelters reached, follow: yes, experience: 12, gives: {sleep: 1, gas: 2},
         done: '"We found these in the druggist''s. They are kinder than the other sort."',
         waves: [{news: "Some of the people in the street are walking the wrong way.", creatures: {changeling: 2}, any: [spitter, jelly, harrier, corposant, siren, siren]}]}
      - {pieces: [auction, last_square, bait], holds: "k", task: secure, label: Shelters reached, follow: yes, experience: 12, done: "That is everyone who is coming.",
         waves: [{news: "The drain covers lift.", creatures: {drowned: 7, polyp: 2, snatcher: 1, wickman: 1, scuttler: 3}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}]}
      - {pieces: gate, holds: "w"}
    asides:
      - {pieces: [chapel, hoard]}
      - {pieces: workshop}
    supplies: {frag: none, bread: none, bandage: none, healing: none, firebomb: 1, frost: 1, oil: 1}

  stores:
    offer: Bar the hatches among the powder barrels. More frags than anywhere else.
    orders: split
    about: Your old company is down here, still on duty, and they throw things back. Bar the hatch and take the magazine. One barrel sets off the next, and all of it will be your doing.
    marks:
      z: {creatures: {drowned: 3, revenant: none, marine: 1, monkey: 1}, any: [bombardier, hullback, diver, revenant]}
      y: {creatures: {drowned: 3, marine: 2}}
    route:
      - {holds: "n"}
      - {pieces: [hatch, cooperage, counting_house, barrel_run], task: work, label: Bar the hatch, experience: 15, gives: {gas: 2}, done: "The bar drops. Something knocks from below."}
      - {pieces: [blocked_door, blocked_lane, work_party], task: breach, label: Clear the gallery, traps: cave_in, frees: freed, experience: 12, gives: {concussion: 1, frost: 1, gas: 1}, done: "The gallery is open."}
      - {pieces: [circle, two_doors, overrun, brawl], task: secure, label: Find the survivors, follow: yes, experience: 15, gives: {frost: 1, concussion: 2},
         done: '"We had them just where we wanted them. Still, we had better come along."'}
      - {pieces: [magazine, shield_wall, dead_end], task: secure, label: Take the magazine, experience: 15, gives: {frag: 4},
         done: "The magazine is yours. You fill your pockets.",
         waves: [{news: "A whistle, and the tramp of wet boots. You know that whistle.", creatures: {drowned: 5, marine: 3, monkey: 2, bombardier: 1}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}]}
      - {pieces: gate}
    asides:
      - {pieces: [strongroom, cache]}
      - {pieces: [den, pawnshop]}
    supplies: {frag: none, herring: none, bandage: none, healing: none, gas: 1, frost: 1, flash: 1}

  cisterns:
    offer: Open the sluices in the dark. Shock grenades, and a relic.
    orders: scaled
    sight_limit: 7
    about: Open two sluices and drain the way on. It is dark, so they will be close when you see them. Lightning reaches everyone in a pool, and gas has nowhere to go.
    marks:
      z: {creatures: {drowned: 3, lamprey: 1}, any: [diver, diver, hag, bloater]}
      y: {creatures: {drowned: 3, lamprey: 1}, picks: 1}
    route:
      - {holds: "*"}
      - {pieces: [settling_pool, bridal_pool, culvert, pump_room], task: work, label: Sluices opened, experience: 18, gives: {shock: 1, frost: 2}, done: "The water drops an inch."}
      - {pieces: [kelp_gate, kelp_well], task: breach, label: Clear the kelp, traps: tendrils, frees: freed, experience: 12, gives: {concussion: 1, frost: 1, gas: 1}, done: "It lets go, a finger at a time."}
      - {pieces: [stretcher_party, overrun, no_mans_land], holds: "e", task: rescue, label: Find the pump crew, follow: yes, experience: 18, gives: {gas: 2, concussion: 1}, done: '"We thought that nobody was coming."'}
      - {pieces: great_cistern, holds: "hf", task: work, label: Sluices opened, experience: 18, done: "With a long swallow, the cisterns begin to drain.",
         waves: [{news: "Something starts to sing.", creatures: {drowned: 4, lamprey: 2, diver: 1, siren: 1}, any: [spitter, jelly, harrier, corposant], picks: 2}]}
      - {pieces: gate}
    asides:
      - {pieces: reliquary}
      - {pieces: [chapel, sickbed, den]}
    supplies: {frag: none, herring: none, bandage: none, healing: none, gas: 2, shock: 3}

  sea_wall:
    offer: Hold the bastion through two waves, with the whole militia. Signal flares, and a long drop.
    orders: layered
    about: Everyone who can still stand is on the wall. Reach the bastion and hold it through two waves. It is forty feet down on either side, for them and for us.
    marks:
      z: {creatures: {drowned: 5, marine: 1}, picks: 1}
      y: {creatures: {drowned: 3, scuttler: 2}, picks: 1}
    route:
      - {pieces: wall_stairs, holds: "Q"}
      - {pieces: [battery, broken_span], holds: "h", task: secure, label: Save the battery, follow: yes, experience: 20, gives: {concussion: 3, frost: 2},
         done: "The battery is saved. The gunner wants a word."}
      - pieces: [bastion, horn_work]
        holds: "bh"
        task: secure
        label: Hold the bastion
        experience: 40
        gives: {frag: 2, healing: 1}
        done: The sea draws back. For a moment there is only the wind.
        waves:
          - {news: "The first wave comes over the parapet.", creatures: {drowned: 10, gaffer: 1, lamprey: 2, scuttler: 4}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}
          - {news: "A bell tolls under the water. This wave has shields.", creatures: {drowned: 7, hullback: 2, marine: 3, monkey: 1, bellman: 1}, any: [spitter, jelly, harrier, corposant, siren, siren], picks: 2}
      - {pieces: gate, holds: "*n"}
    supplies: {frag: 1, herring: none, bandage: none, concussion: 2, firebomb: 1, healing: 1}

  lighthouse:
    offer: The Admiral, a zombie whom iron cannot hurt. Bring whatever heals.
    orders: layered
    about: The Admiral has put out the lamp and holds the keeper's family. He has been a zombie for forty years, so healing burns him where iron will not. Put him down and light the lamp.
    route:
      - {holds: "a*"}
      - {pieces: [wreck, cottage, rearguard, last_square], holds: "h", task: secure, label: Cross the rocks, follow: yes, experience: 25, gives: {healing: 3, frost: 1},
         done: '"He has the rest of them in the tower. Take the keeper''s medicine chest. He hates it."'}
      - {holds: "Y*n"}
      - {pieces: tower, task: slay, label: Sink the Admiral, done: "The Admiral looks, for a moment, relieved. Then he is only water."}
      - {pieces: lamp_room, task: work, label: Light the lamp, done: "The wick catches."}
    supplies: {frag: none, sleep: none, tonic: none, healing: 5}
