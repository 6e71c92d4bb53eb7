#!/usr/bin/env python3
"""Prints DangerClose.cs: the part that is written by hand, and then the rest from the description.

A function gets a method here unless the part that is written by hand calls it."""

import html
import json
import re
import sys
import textwrap
from math import prod
from pathlib import Path
from typing import Any

Item = dict[str, Any]
Form = tuple[str, str, list[str], list[str]]  # a result, a name, further parameters and a body

SCALARS = {
    "void": "void", "bool": "bool", "size_t": "UIntPtr", "dc_time": "long",
    "int32_t": "int", "int64_t": "long", "uint32_t": "uint", "uint64_t": "ulong",
}
METHODS = {
    "dc_world_copy": "CopyFrom", "dc_world_save": "Save", "dc_world_load": "Load",
    "dc_world_hash": "Hash", "dc_actor_save": "SaveActor", "dc_actor_load": "LoadActor",
}
PROPERTIES = {"dc_version", "dc_now", "dc_next_deadline"}
END_IN_NULL = {"dc_next_event", "dc_recap"}  # NULL is no error, so there is only the Try form
DEFAULTS = {"string ability": "null", "string source": "null", "long immunity": "0"}
NAMED = {"status", "mode", "role", "element", "attribute", "purpose"}  # ids that may be names
HIT_BY_HAND = {
    "size", "self_percent", "status_count", "cure_count", "statuses", "strengths", "cures"}
RAW = {"DcHit", "DcWorldDef"}  # structs that a host does not see as the library has them
KEYWORDS = {"base", "default", "event", "fixed", "in", "lock", "object", "out", "params", "ref"}
TEXTS = {32: "DcText32", 128: "DcText128"}
# Where a function's comment holds only for C: a pattern, and what to say in its place.
REWORDED = {
    r" `size` is [^.]*\.": "",
    r" The pointer is always valid\.": "",
    r"The pointer lasts, and stays up to date[^.]*\.": "It is a copy: ask again to see a change.",
    r" (The \w+|A world's own strings) lasts? until [^.]*\.": "",
    r"This one lasts until [^.]*, so a host can answer it": "A host can answer one",
    r"NULL means a bad argument[^.]*\.": "Errors: ACTOR, ARGUMENT.",
    r"NULL for a stale handle": "An actor's state",
    r"NULL for no such setting": "A setting's name, unit, default and range",
    r"NULL past the last": "false past the last",
    r"event, or NULL": "event; false if there is none",
    r"Fills `def` with (.*?), with ": r"Gives \1, ",
    r"a `\*refusal`": "the result",
    r"`\*": "`",
}
WITH_BUFFER = {"`capacity` is at least that": "`buffer` has room"}
WITHOUT_BUFFER = {
    r"Returns the size of (.*?), and writes \w+ if [^.]*\.": r"Gives \1.",
    "handle gives 0": "handle is an error",
}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return "@" * (name in KEYWORDS) + name[0] + pascal(name)[1:]


def block(head: str, lines: list[str]) -> list[str]:
    return [head, "{", *(line and "    " + line for line in lines), "}"]


def spaced(blocks: list[list[str]]) -> list[str]:
    return [line for one in blocks if one for line in ["", *one]][1:]


def method_name(function: str) -> str:
    return METHODS.get(function, pascal(function[3:]))


def reworded(text: str, changes: dict[str, str]) -> str:
    for pattern, replacement in changes.items():
        text = re.sub(pattern, replacement, text)
    return text


class Call:
    """The text of one method, gathered from the parameters of its function."""

    def __init__(self, file: "File", function: Item) -> None:
        self.parameters: list[str] = []
        self.arguments: list[str] = []
        self.before: list[str] = []
        self.result: tuple[str, str] | None = None  # its type and value, if a parameter gives it
        self.is_static = True
        self.may_call_hooks = False
        size = ""  # of the parameter before
        for parameter in function["parameters"]:
            name, kind, use = camel(parameter["name"]), file.type(parameter), parameter["use"]
            if use == "world" and self.is_static:
                self.is_static, self.may_call_hooks = False, "const" not in parameter
                self.arguments.append("handle")
            elif use == "world":
                self.take(f"DcWorld {name}", f"{name}.handle")
            elif use in ("value", "text"):
                self.take(f"{kind if use == 'value' else 'string'} {name}", name)
            elif use == "bytes":
                self.take(f"ArraySegment<byte> {name}", f"ref Start({name})")
                size = f"(UIntPtr){name}.Count"
            elif use == "array":
                self.take(f"{kind}[] {name}", name)
                size = f"(UIntPtr){name}.Length"
            elif use == "buffer":
                self.arguments.append("ref Room(buffer)")
                size = "(UIntPtr)buffer.Count"
            elif use == "size":
                self.arguments.append(size)
            elif use == "in":
                self.take(f"{kind} {name}", f"ref {name}")
                size = f"DcMemory<{kind}>.Size"
                if parameter["type"] in file.sized:
                    self.before.append(f"{name}.size = {size};")
            elif use == "out" and function["result"]["type"] == "dc_error" and not self.result:
                is_lent = parameter["pointers"] == 2
                self.before.append(f"{'IntPtr' if is_lent else kind} {name};")
                self.arguments.append(f"out {name}")
                self.result = kind, f"Read<{kind}>({name})" if is_lent else name
                size = f"DcMemory<{kind}>.Size"
            elif use == "out" and parameter["pointers"] == 1:
                self.take(f"out {kind} {name}", f"out {name}")
                size = f"DcMemory<{kind}>.Size"
            else:
                raise ValueError(f"{function['name']} needs a method in DangerClose.cs.in")
        self.text = f"DcNative.{function['name']}({', '.join(self.arguments)})"

    def take(self, parameter: str, argument: str) -> None:
        self.parameters.append(parameter)
        self.arguments.append(argument)


class File:
    def __init__(self, api: Item, by_hand: str) -> None:
        self.api, self.by_hand = api, by_hand
        self.sized = {one["name"] for one in api["structs"] if one["members"][0]["name"] == "size"}
        self.arrays: dict[str, list[str]] = {}
        self.masks: dict[str, list[str]] = {}
        self.enums = {enum["name"]: enum for enum in api["enums"]}
        # What the header's comments call things, and what they are called here.
        self.words = {"NULL": "null", "DC_NOBODY": "DcActor.Nobody",
                      "DC_ENVIRONMENT": "DcActor.Environment"}
        for constant in api["constants"]:
            self.words.setdefault(constant["name"], f"Dc.{pascal(constant['name'][3:])}")
        for function in api["functions"]:
            self.words[function["name"]] = method_name(function["name"])
        for enum in api["enums"]:
            self.words[enum["prefix"][:-1]] = pascal(enum["name"])
            for value in enum["values"]:
                self.words[value["name"]] = f"{pascal(enum['name'])}.{self.value_name(enum, value)}"

    def comment(self, text: str) -> list[str]:
        text = re.sub(r"\b(?:dc_\w+|DC_\w+|NULL)", lambda word: self.words.get(
            word[0], pascal(word[0]) if word[0].islower() else word[0]), text)
        text = f"<summary>{html.escape(text, quote=False)}</summary>" if text else ""
        return [f"/// {line}" for line in textwrap.wrap(text, 88)]

    def type(self, variable: Item) -> str:
        """Leaving aside any pointer or length."""
        if "bits" not in variable:
            return SCALARS.get(variable["type"], pascal(variable["type"]))
        enum = self.enums[variable["bits"]]
        if enum["kind"] == "bits":
            return pascal(enum["name"])
        name = pascal(enum["name"]) + "s"
        self.masks[name] = self.enum(enum | {
            "name": enum["name"] + "s", "kind": "bits", "doc": f"A set of {enum['name']}.",
            "values": [value | {"value": 1 << value["value"]} for value in enum["values"]]})
        return name

    def value_name(self, enum: Item, value: Item) -> str:
        return pascal(value["name"].removeprefix(enum["prefix"]).removeprefix("DC_"))

    def enum(self, enum: Item) -> list[str]:
        name, kind = pascal(enum["name"]), enum["kind"]
        form = "public const int {} = {};" if kind == "ids" else "{} = {},"
        lines = ["None = 0,"] if kind == "bits" else []
        for value in enum["values"]:
            lines += self.comment(value["doc"])
            lines.append(form.format(self.value_name(enum, value), value["value"]))
        head = {"ids": f"public static class {name}", "type": f"public enum {name}",
                "bits": f"[Flags] public enum {name} : uint"}[kind]
        return self.comment(enum["doc"]) + block(head, lines)

    def array(self, kind: str, lengths: list[int]) -> str:
        """A struct that stands for an array inside a struct, which safe C# has no way to say."""
        name = f"Dc{kind.removeprefix('Dc').capitalize()}Array{'x'.join(map(str, lengths))}"
        cells = range(prod(lengths))
        at, index = "int i", "i"
        if len(lengths) == 2:
            at, index = "int i, int j", f"j >= 0 && j < {lengths[1]} ? i * {lengths[1]} + j : -1"
        miss = "default: throw new IndexOutOfRangeException();"
        switch = f"switch ({index})"
        get = block(switch, [*(f"case {i}: return at{i};" for i in cells), miss])
        put = block(switch, [*(f"case {i}: at{i} = value; break;" for i in cells), miss])
        self.arrays[name] = ["[StructLayout(LayoutKind.Sequential)]"] + block(
            f"public struct {name}",
            [f"{kind} {', '.join(f'at{i}' for i in cells)};", ""] + block(
                f"public {'string' if kind in TEXTS.values() else kind} this[{at}]",
                block("get", get) + block("set", put)))
        return name

    def member(self, member: Item) -> list[str]:
        """Every field is plain bytes, so a struct goes to the library as it is. Where that is not
        what C# would use, a property stands in front of it."""
        kind, lengths = self.type(member), member.get("lengths", [])
        name, field = pascal(member["name"]), camel(member["name"])
        doc = self.comment(member["doc"])
        if "pointers" in member and kind == "Char":
            return [f"IntPtr {field};", *doc, f"public string {name} => DcText.At({field});"]
        if "pointers" in member or member["type"] == "size_t":
            return [f"internal {'IntPtr' if 'pointers' in member else kind} {field};"]
        if kind == "Char":
            kind, lengths = TEXTS[lengths[-1]], lengths[:-1]
        if lengths:
            return [*doc, f"public {self.array(kind, lengths)} {name};"]
        if kind == "bool":
            return [f"byte {field};", *doc, f"public bool {name} {{ get {{ return {field} != 0; }} "
                    f"set {{ {field} = (byte)(value ? 1 : 0); }} }}"]
        if kind in TEXTS.values():
            return [f"{kind} {field};", *doc, f"public string {name} {{ get {{ return {field}; }} "
                    f"set {{ {field} = value; }} }}"]
        return [*doc, f"public {kind} {name};"]

    def struct(self, struct: Item) -> list[str]:
        name = pascal(struct["name"])
        head = f"struct {name}Raw" if name in RAW else f"public partial struct {name}"
        doc = "" if struct["name"] in self.sized else struct["doc"]
        return [*self.comment(doc), "[StructLayout(LayoutKind.Sequential)]", *block(
            head, [line for member in struct["members"] for line in self.member(member)])]

    def hit(self) -> list[str]:
        """The members of DcHit that are the same as the library's."""
        struct = next(one for one in self.api["structs"] if one["name"] == "dc_hit")
        members = [one for one in struct["members"] if one["name"] not in HIT_BY_HAND]
        names = [pascal(member["name"]) for member in members]
        return block("public partial struct DcHit", spaced([
            [line for member in members for line in self.member(member)],
            block("void Give(ref DcHitRaw raw)", [f"raw.{name} = {name};" for name in names]),
            block("void Take(ref DcHitRaw raw)", [f"{name} = raw.{name};" for name in names])]))

    def native_type(self, variable: Item) -> str:
        kind, use = self.type(variable), variable.get("use")
        kind += "Raw" * (kind in RAW)
        if use == "out" and variable["pointers"] == 2:
            return "out IntPtr"
        if "pointers" not in variable:
            return "[MarshalAs(UnmanagedType.I1)] bool" if kind == "bool" and use else kind
        return {
            "world": "DcHandle", "text": "[MarshalAs(UnmanagedType.LPUTF8Str)] string",
            "in": f"ref {kind}", "out": f"out {kind}", "array": f"{kind}[]", "bytes": "ref byte",
            "buffer": "ref byte"}.get(use or "", "IntPtr")

    def native(self, function: Item) -> list[str]:
        result = self.native_type(function["result"])
        parameters = ", ".join(
            f"{self.native_type(one)} {camel(one['name'])}" for one in function["parameters"])
        if function["name"] == "dc_world_free":
            parameters = "IntPtr world"
        return ["[DllImport(Dc.Library, CallingConvention = CallingConvention.Cdecl)]",
                *["[return: MarshalAs(UnmanagedType.I1)]"] * (result == "bool"),
                f"public static extern {result} {function['name']}({parameters});"]

    def forms(self, function: Item, call: Call) -> list[Form]:
        """The methods for a function."""
        name, result = method_name(function["name"]), function["result"]
        kind, text = self.type(result), call.text
        if kind == "DcError":
            returned, value = call.result or ("void", "")
            body = [f"Check({text});", *[f"return {value};"] * bool(value)]
            forms: list[Form] = [(returned, name, [], body)]
            if "STATE" in function["doc"] and not value:
                forms.append(("bool", f"Try{name}", [], [f"return Try({text});"]))
            return forms
        if "ref Room(buffer)" in call.arguments:
            save = f"{name}({''.join(one.split()[-1] + ', ' for one in call.parameters)}buffer)"
            return [("byte[]", name, [], [f"return Written(buffer => {save});"]),
                    ("int", name, ["ArraySegment<byte> buffer"], [f"return (int){text};"])]
        if kind == "Char":
            return [("string", name, [], [f"return Kept(DcText.At({text}));"])]
        if "pointers" in result:
            reader = f"DcMemory<{kind}>.Read" if call.is_static else f"Read<{kind}>"
            about = ", actor" * ("DcActor actor" in call.parameters)
            sure: Form = kind, name, [], [f"return {reader}({text}{about});"]
            tried = ("bool", f"Try{name}", [f"out {kind} found"],
                     [f"return TryRead({text}, out found);"])
            if function["name"] in END_IN_NULL:
                return [tried]
            return [sure, tried] if name.startswith("Get") else [sure]
        if kind == "void":
            return [(kind, name, [], [f"{text};"])]
        return [(kind, name, [], [f"return {f'Kept({text})' if call.may_call_hooks else text};"])]

    def method_comment(self, function: Item, result: str, name: str) -> list[str]:
        text = reworded(function["doc"], REWORDED)
        text = reworded(text, WITHOUT_BUFFER if result == "byte[]" else WITH_BUFFER)
        if name.startswith("Try") and function["name"] not in END_IN_NULL:
            state = " or in no state for it" * ("STATE" in text)
            text = f"As {name.removeprefix('Try')}, but false if an actor is gone{state}."
        return self.comment(text)

    def methods(self, function: Item, call: Call) -> list[str]:
        found = []
        for result, name, more, body in self.forms(function, call):
            head = f"public {'static ' * call.is_static}{result} {name}"
            doc = self.method_comment(function, result, name)
            if function["name"] in PROPERTIES:
                return doc + [f"{head} {{ get {{ {body[0]} }} }}"]
            parameters = call.parameters + more
            found.append(doc + block(f"{head}({self.signature(parameters)})", call.before + body))
            if not call.is_static and any(one.removeprefix("int ") in NAMED for one in parameters):
                found.append(doc + self.by_name(head, name, parameters))
        return spaced(found)

    def by_name(self, head: str, method: str, parameters: list[str]) -> list[str]:
        """The overload that takes names in place of ids."""
        taken, passed = [], []
        for parameter in parameters:
            name = parameter.split()[-1]
            is_id = parameter.removeprefix("int ") in NAMED
            taken.append(f"string {name}" if is_id else parameter)
            passed.append(f"Id(DcNames.{pascal(name)}, {name})" if is_id
                          else "out " * parameter.startswith("out ") + name)
        return [f"{head}({self.signature(taken)}) =>", f"    {method}({', '.join(passed)});"]

    def signature(self, parameters: list[str]) -> str:
        last = [f"{one} = {DEFAULTS[one]}" if one in DEFAULTS else one for one in parameters[-1:]]
        return ", ".join(parameters[:-1] + last)

    def text(self) -> str:
        api = self.api
        calls = [(function, Call(self, function)) for function in api["functions"]
                 if f"DcNative.{function['name']}(" not in self.by_hand]
        constants = [line for one in api["constants"] if one["type"] != "dc_actor" for line in [
            *self.comment(one["doc"]),
            f"public const {self.type(one)} {pascal(one['name'][3:])} = {one['value']};"]]
        constants = [line.replace(" int Version =", " int HeaderVersion =") for line in constants]
        types = spaced([
            block("public sealed partial class DcWorld",
                  spaced([self.methods(*each) for each in calls if not each[1].is_static])),
            block("public static partial class Dc", spaced(
                [constants, *(self.methods(*each) for each in calls if each[1].is_static)])),
            *map(self.enum, api["enums"]), self.hit(), *map(self.struct, api["structs"]),
            block("static class DcNative", spaced(list(map(self.native, api["functions"]))))])
        types = spaced([types, *self.masks.values(), *self.arrays.values()])
        return "\n".join([self.by_hand, f"// The rest is made from dangerclose.h {api['release']}.",
                          *block("namespace DangerClose", types)])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: bind_csharp.py dangerclose.json DangerClose.cs.in")
    description, template = (Path(path).read_text(encoding="utf-8") for path in sys.argv[1:])
    print(File(json.loads(description), template).text())
