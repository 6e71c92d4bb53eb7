// The smallest useful host: one grenade, and what it did.
import { load } from "./dangerclose.mjs";

const dc = await load();
const world = new dc.World();
const cast = [
    { name: "you", metres: 5, def: { team: 0, flags: dc.ACTOR_PLAYER } },
    { name: "the medic", metres: 2, def: { team: 0 } },
    { name: "the raider", metres: 0, def: { team: 1 } },
];
const actors = cast.map(({ def }, user) => world.addActor({ ...def, user, maxHp: 40 }));

const blast = { cause: world.causeOf(actors[0], "frag grenade"), kind: dc.KIND_SPLASH, amount: 40, radius: 3 };
cast.forEach(({ metres }, i) => world.resolve({ ...blast, target: actors[i], distance: metres }));

for (const { user, type, target } of world.events())
    console.log(`${cast[user].name}: ${world.name(dc.NAMES_EVENT, type)}, ${world.getActor(target).hp} HP left`);
world.free();
