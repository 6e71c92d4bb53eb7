// SPDX-License-Identifier: MIT
//
// libdangerclose for JavaScript, in Node or a browser. languages.md says how to use it.
//
// Nothing here lists a function or a struct: each call is made from dangerclose.json. Arguments are
// copied into the module's memory for the length of a call, and results are copied out of it.

const FOREVER = 2n ** 63n - 1n;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A call that the library refused. `code` is a name of dc_error, such as "state". */
export class DcError extends Error {
    constructor(code, message) {
        super(message);
        this.name = "DcError";
        this.code = code;
    }
}

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function refuse(message) {
    throw new DcError("argument", message);
}

// WebAssembly would cut a number down to fit, and say nothing.
function whole(value, cast, bits, name) {
    const isWhole = typeof value === "bigint" || Number.isInteger(value);
    if (!isWhole || cast(bits, BigInt(value)) !== BigInt(value))
        refuse(`${name} must be a whole number that fits in ${bits} bits, and is ${value}`);
    return bits === 64 ? BigInt(value) : Number(value);
}

// How each kind of number lies in memory, goes to the library and comes back.
const INT32 = { size: 4, view: "Int32", give: (v, name) => whole(v, BigInt.asIntN, 32, name), take: (v) => v };
const UINT32 = { size: 4, view: "Uint32", give: (v, name) => whole(v, BigInt.asUintN, 32, name), take: (v) => v >>> 0 };
const SCALARS = {
    bool: { size: 1, view: "Uint8", give: (v) => (v ? 1 : 0), take: (v) => v !== 0 },
    int32_t: INT32,
    uint32_t: UINT32,
    size_t: UINT32,
    int64_t: {
        size: 8,
        view: "BigInt64",
        give: (v, name) => (v === Infinity ? FOREVER : whole(v, BigInt.asIntN, 64, name)),
        take: (v) => (v === FOREVER ? Infinity : Number(v)),
    },
    uint64_t: {
        size: 8,
        view: "BigUint64",
        give: (v, name) => whole(v, BigInt.asUintN, 64, name),
        take: (v) => BigInt.asUintN(64, v),
    },
};

// The members of a hit that point to arrays, and the member that counts each.
const COUNTS = { statuses: "statusCount", strengths: "statusCount", cures: "cureCount" };

// A table takes only WebAssembly's own functions. This is a module that imports one, which takes
// `count` 32-bit numbers and returns another, and exports it again.
function asWasmFunction(count, f) {
    const I32 = 0x7f, F = 0x66;
    const types = [1, count + 5, 1, 0x60, count, ...Array(count).fill(I32), 1, I32];
    const imports = [2, 7, 1, 1, F, 1, F, 0, 0];
    const exports = [7, 5, 1, 1, F, 0, 0];
    const bytes = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...types, ...imports, ...exports]);
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), { f: { f } }).exports.f;
}

class Binding {
    constructor(exports, api) {
        this.exports = exports;
        this.scalars = { ...SCALARS };
        for (const alias of api.aliases) this.scalars[alias.name] = SCALARS[alias.type];
        for (const { name } of api.enums) this.scalars[name] = INT32;
        this.structs = Object.fromEntries(api.structs.map((struct) => [struct.name, {
            size: struct.size["32"],
            members: new Map(struct.members.map((member) => [camel(member.name), member])),
        }]));
        this.hooks = Object.fromEntries(api.hooks.map((hook) => [hook.name, { ...hook }]));
        this.worlds = new Map(); // by address, which is also the context of its hooks
        this.blocks = []; // borrowed for the calls in progress
        this.failures = []; // what a hook threw, which must not unwind through the library
    }

    // Memory may grow in any call, which spoils every view of it.
    get bytes() { return new Uint8Array(this.exports.memory.buffer); }
    get view() { return new DataView(this.exports.memory.buffer); }

    borrow(size) {
        const at = this.exports.malloc(size || 1) >>> 0;
        if (!at) throw new DcError("memory", "out of memory");
        this.blocks.push(at);
        this.bytes.fill(0, at, at + size);
        return at;
    }

    lend(bytes, spare = 0) {
        const at = this.borrow(bytes.length + spare);
        this.bytes.set(bytes, at);
        return at;
    }

    sizeOf({ type, lengths = [] }) {
        const one = type === "char" ? 1 : (this.structs[type] ?? this.scalars[type]).size;
        return lengths.reduce((size, length) => size * length, one);
    }

    text(at, size = Infinity) {
        const bytes = this.bytes.subarray(at, at + size);
        const end = bytes.indexOf(0);
        return decoder.decode(end < 0 ? bytes : bytes.subarray(0, end));
    }

    read({ type, lengths = [] }, at) {
        if (type === "char" && lengths.length === 1) return this.text(at, lengths[0]);
        if (lengths.length) {
            const element = { type, lengths: lengths.slice(1) };
            return Array.from({ length: lengths[0] }, (_, i) => this.read(element, at + i * this.sizeOf(element)));
        }
        const scalar = this.scalars[type];
        if (scalar) return scalar.take(this.view[`get${scalar.view}`](at, true));
        const value = {};
        for (const [key, member] of this.structs[type].members) {
            const place = at + member.offset["32"];
            if (member.pointers) {
                const target = this.view.getUint32(place, true);
                if (member.type === "char") value[key] = this.text(target);
                else if (member.type === type && target) value[key] = this.read({ type }, target);
            } else if (key !== "size") value[key] = this.read(member, place);
        }
        return value;
    }

    write({ type, lengths = [], name }, at, value) {
        if (type === "char" && lengths.length === 1) {
            const bytes = encoder.encode(value);
            if (bytes.length >= lengths[0]) refuse(`${name} is longer than ${lengths[0] - 1} bytes`);
            this.bytes.set(bytes, at);
        } else if (lengths.length) {
            const element = { type, lengths: lengths.slice(1), name };
            if (!(value.length <= lengths[0])) refuse(`${name} must be an array of at most ${lengths[0]}`);
            value.forEach((one, i) => this.write(element, at + i * this.sizeOf(element), one));
        } else if (this.scalars[type]) {
            const scalar = this.scalars[type];
            this.view[`set${scalar.view}`](at, scalar.give(value, name), true);
        } else this.writeStruct(type, at, value);
    }

    writeStruct(type, at, value) {
        const { size, members } = this.structs[type];
        if (typeof value !== "object" || !value) refuse(`${value} is no ${type}`);
        if (type === "dc_hit") this.exports.dc_hit_init(at, size);
        if (type === "dc_affliction") value = { chance: 100, ...value };
        const all = members.has("size") ? { ...value, size } : { ...value };
        if (type === "dc_hit") {
            if (all.strengths && all.strengths.length !== all.statuses?.length)
                refuse("strengths must be as long as statuses");
            for (const [key, count] of Object.entries(COUNTS))
                if (key !== "strengths") all[count] = all[key]?.length ?? 0;
        }
        for (const [key, one] of Object.entries(all)) {
            const member = members.get(key) ?? refuse(`${type} has no member ${key}`);
            const place = at + member.offset["32"];
            if (one === undefined) continue;
            const target = member.pointers && this.pointerTo(member, one);
            if (member.pointers) this.view.setUint32(place, target, true);
            else this.write(member, place, one);
        }
    }

    pointerTo({ type, name }, value) {
        if (type === "dc_world") return this.addressOf(value);
        if (!Array.isArray(value) || !(type in this.structs || type in this.scalars)) refuse(`${name} cannot be ${value}`);
        const array = { type, name, lengths: [value.length] };
        const at = this.borrow(this.sizeOf(array));
        this.write(array, at, value);
        return at;
    }

    addressOf(world) {
        return this.worlds.get(world?.address)?.world === world && world
            ? world.address
            : refuse("the world has been freed, or is no world");
    }

    // One entry of the table serves every world's hook of a kind.
    hookAddress(type) {
        const hook = this.hooks[type];
        if (!hook.address) {
            const table = this.exports.__indirect_function_table;
            hook.address = table.grow(1);
            table.set(hook.address, asWasmFunction(hook.parameters.length, (context, ...raw) => {
                const values = hook.parameters.slice(1).map((one, i) => (one.pointers ? this.read(one, raw[i] >>> 0) : raw[i]));
                try {
                    if (!this.failures.length)
                        return INT32.give(this.worlds.get(context >>> 0)[type](...values), "a hook's answer");
                } catch (failure) {
                    this.failures.push(failure);
                }
                return type === "dc_mitigation_hook" ? raw.at(-1) : 0; // as if there were no hook
            }));
        }
        return hook.address;
    }

    // The library's arguments for those that were given, and a reader for each result among them.
    pass(parameters, given) {
        const raw = [], readers = [];
        let size = 0; // of the parameter before
        for (const parameter of parameters) {
            const { use, type, name } = parameter;
            const value = ["size", "out", "context"].includes(use) ? undefined : given.shift();
            if (use === "value") raw.push(this.scalars[type].give(value, name));
            else if (use === "world") raw.push(this.addressOf(value));
            else if (use === "text") raw.push(value == null ? 0 : this.lend(encoder.encode(value), 1));
            else if (use === "size") raw.push(size);
            else if (use === "context") raw.push(raw[0]);
            else if (use === "hook") {
                this.worlds.get(raw[0])[type] = value;
                raw.push(value ? this.hookAddress(type) : 0);
            } else if (use === "in" || use === "array") {
                raw.push(this.pointerTo(parameter, use === "in" ? [value] : value));
                size = use === "in" ? this.sizeOf(parameter) : value.length;
            } else if (use === "bytes") {
                const bytes = value instanceof ArrayBuffer ? new Uint8Array(value) : value;
                if (!(bytes instanceof Uint8Array)) refuse(`${name} must be a Uint8Array`);
                raw.push(this.lend(bytes));
                size = bytes.length;
            } else if (use === "buffer") raw.push((size = 0));
            else {
                const isLent = parameter.pointers === 2;
                const at = this.borrow((size = isLent ? 4 : this.sizeOf(parameter)));
                raw.push(at);
                readers.push([camel(name), () => this.read(parameter, isLent ? this.view.getUint32(at, true) : at)]);
            }
        }
        return { raw, readers };
    }

    invoke({ name, result, parameters }, given) {
        const call = this.exports[name];
        const { raw, readers } = this.pass(parameters, given);
        if (parameters.some(({ use }) => use === "buffer")) {
            const size = call(...raw) >>> 0, at = this.borrow(size);
            call(...raw.slice(0, -2), at, size);
            return this.bytes.slice(at, at + size);
        }
        if (result.type in this.structs && !result.pointers) { // returned through a first argument
            const at = this.borrow(this.sizeOf(result));
            call(at, ...raw);
            return this.read(result, at);
        }
        const answer = call(...raw);
        if (this.failures.length) throw this.failures.pop();
        if (result.type === "dc_error" && answer) throw this.error(answer);
        if (result.pointers) {
            const at = answer >>> 0;
            return !at ? null : result.type === "char" ? this.text(at) : result.type === "dc_world" ? at : this.read(result, at);
        }
        if (result.type === "dc_error" || result.type === "void") return readers[0]?.[1]();
        const value = this.scalars[result.type].take(answer);
        if (!readers.length) return value;
        if (result.type === "bool") return value ? readers[0][1]() : null;
        return { value, ...Object.fromEntries(readers.map(([key, reader]) => [key, reader()])) };
    }

    call(description, given) {
        const borrowed = this.blocks.length;
        try {
            return this.invoke(description, given);
        } finally {
            for (const block of this.blocks.splice(borrowed)) this.exports.free(block);
        }
    }
}

async function beside(name) {
    const url = new URL(name, import.meta.url);
    if (url.protocol === "file:") return (await import("node:fs/promises")).readFile(url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response.arrayBuffer();
}

/** The library. `wasm` (bytes) and `api` (parsed JSON) are read from beside this file by default. */
export async function load({ wasm, api } = {}) {
    api ??= JSON.parse(decoder.decode(await beside("dangerclose.json")));
    const { instance } = await WebAssembly.instantiate(wasm ?? (await beside("dangerclose.wasm")));
    const binding = new Binding(instance.exports, api);
    const functions = Object.fromEntries(api.functions.map((one) => [one.name, one]));

    class World {
        /** An empty world. `rules` is another world, whose rules it takes. */
        constructor({ rules } = {}) {
            this.address = binding.call(functions.dc_world_new, [{ rules }]);
            if (!this.address) throw new DcError("memory", "out of memory");
            binding.worlds.set(this.address, { world: this });
        }

        free() {
            binding.call(functions.dc_world_free, [this]);
            binding.worlds.delete(this.address);
        }

        /** Reads the unread events, and those that the loop's body causes. */
        *events() {
            for (let event; (event = this.nextEvent()); ) yield event;
        }

        *actors() {
            for (let actor = 0n; (actor = this.nextActor(actor)); ) yield actor;
        }
    }

    const dc = { World, exports: instance.exports };
    for (const { name, type, value } of [...api.constants, ...api.enums.flatMap((one) => one.values)])
        dc[name.slice(3)] = type === "dc_actor" ? BigInt(value) : value >= FOREVER ? Infinity : value;
    for (const one of api.functions) {
        const name = camel(one.name.replace(/^dc_(world_)?/, ""));
        if (one.parameters[0]?.use !== "world") {
            if (name !== "new") dc[name] = (...given) => binding.call(one, given);
        } else if (name !== "free")
            World.prototype[name] = function (...given) { return binding.call(one, [this, ...given]); };
    }
    binding.error = (error) => {
        const [code, message] = [instance.exports.dc_name, instance.exports.dc_describe]
            .map((about) => binding.text(about(0, dc.NAMES_ERROR, error)));
        return new DcError(code, message);
    };
    if (dc.version() !== dc.VERSION) throw new DcError("version", "dangerclose.json is of another release");
    return dc;
}
