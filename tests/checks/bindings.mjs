// dangerclose.mjs as a host uses it. It is run beside what `make wasm` writes.
import assert from "node:assert/strict";
import { load } from "./dangerclose.mjs";

const dc = await load();
const world = new dc.World();
const [you, foe] = [0, 1].map((team) => world.addActor({ team, user: 2n ** 64n - 1n }));
const status = (name) => world.find(dc.NAMES_STATUS, name);
const hit = { cause: world.causeOf(you, "épée"), target: foe, amount: 60 };

// Structs, arrays and text go in and come out.
assert.equal(world.getActor(you).user, 2n ** 64n - 1n);
assert.equal(world.nextDeadline(), Infinity);
const first = world.forecastAction([hit, hit]);
assert.deepEqual([first.hpLost, first.next.hpLost, first.next.felled], [60, 40, true]);
world.resolve({ ...hit, statuses: [{ status: status("blind"), duration: dc.FOREVER }] });
assert.equal(world.viewStatus(foe, 0).timeLeft, Infinity);
assert.equal(world.viewStatus(foe, 1), null);
assert.equal(world.resolve({ ...hit, amount: 0, cures: [status("blind")] }).cured, 1);
assert.equal(world.recap(foe, 0).cause.source, "épée");
const tar = world.defineStatus({ ...world.getStatusDef(dc.NONE), name: "tar", aliases: ["pitch"], aliasCount: 1 });
assert.equal(status("pitch"), tar);
assert.equal(dc.aboutSetting(dc.SETTING_BLEEDOUT).name, "bleedout");
assert.deepEqual(world.friendHits(foe, you), { value: 0, allowed: 0 });

// Hooks are called, and one that throws leaves the world usable.
world.setMitigationHook(({ tag }, _, amount) => amount / tag);
assert.equal(world.forecast({ ...hit, tag: 4 }).hpLost, 15);
assert.throws(() => world.forecast(hit), /Infinity/);
world.setMitigationHook(null);
world.setRollHook(({ sides }) => sides - 1);
assert.equal(world.roll(dc.PURPOSE_HIT, 6, 3, you), 5);

// Bytes, while the memory grows.
for (let i = 0; i < 5000; i++) world.addActor({});
const copy = new dc.World();
copy.load(world.save());
assert.equal(copy.hash(), world.hash());
assert.equal([...copy.actors()].length, 5002);
const mirror = new dc.World({ rules: world });
assert.equal(mirror.actorLoad(world.actorSave(foe, dc.DETAIL_CLIENT), dc.DETAIL_CLIENT), foe);
assert.equal(mirror.getActor(foe).hp, 40);

// Mistakes.
copy.free();
for (const [code, mistake] of [
    ["state", () => world.startRevive(you, foe)],
    ["snapshot", () => world.load(new Uint8Array(9))],
    ["argument", () => world.advance(16.7)],
    ["argument", () => world.resolve({ ...hit, amount: 2 ** 32 + 5 })],
    ["argument", () => world.addActor({ maxHP: 5 })],
    ["argument", () => copy.now()],
])
    assert.throws(mistake, { code });
