#!/usr/bin/env python3
"""Prints the description of the header that is named, as JSON. docs/languages.md has its form.

The header's declarations are taken in order, and any form that is not known here is an error."""

import json
import re
import sys
from math import prod
from pathlib import Path
from typing import Any

Item = dict[str, Any]

# The size of a pointer, and the alignment of a 64-bit integer in a struct.
LAYOUTS = {"64": (8, 8), "32": (4, 8), "i386": (4, 4)}
SIZES = {"bool": 1, "char": 1, "int32_t": 4, "uint32_t": 4, "int64_t": 8, "uint64_t": 8}
LIMITS = {"INT32_MAX": 2**31 - 1, "INT64_MAX": 2**63 - 1, "UINT32_MAX": 2**32 - 1}

COMMENT = r"/\*(?:(?!\*/).)*\*/"
# A declaration, with the comment above it and the one beside it.
DECLARATION = re.compile(
    rf"(?P<gap>\s*)(?:(?P<above>{COMMENT})\n(?!\n))?"
    rf"(?:(?P<code>#[^\n]*?(?= */\*|\n)|(?!/\*)(?:[^;{{#]|\{{(?:{COMMENT}|[^}}])*\}})+;)"
    rf" *(?P<beside>{COMMENT})?|{COMMENT})", re.S)


def prose(comment: str | None) -> str:
    return " ".join(re.sub(r"^/\*|\*/$|\n *\*(?!/)", " ", comment or "").split())


def parts(body: str, separator: str) -> list[tuple[str, str]]:
    """The members in a pair of braces, each with the comment at the end of its line."""
    body = re.sub(rf"(?m)^ *{COMMENT}", "", body, flags=re.S)
    found = []
    for code, comment in re.findall(rf"((?:(?!/\*)[^\n])*)({COMMENT})?", body, re.S):
        found += [(part.strip(), prose(comment)) for part in code.split(separator) if part.strip()]
    return found


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


class Header:
    def __init__(self, text: str) -> None:
        self.values = dict(LIMITS)
        self.items: dict[str, list[Item]] = {
            kind: [] for kind in ("constants", "aliases", "enums", "structs", "hooks", "functions")}
        text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.S).rstrip() + "\n"
        above, at = "", 0
        while text[at:].strip():
            found = DECLARATION.match(text, at)
            if not found:
                raise ValueError(f"cannot read on from here: {text[at:at + 80]}")
            if found["above"] or "\n\n" in found["gap"]:  # a comment holds up to a blank line
                above = prose(found["above"])
            if found["code"]:
                self.declare(found["code"].strip(), prose(found["beside"]) or above)
            at = found.end()

    def add(self, kind: str, name: str, /, **rest: Any) -> None:
        self.items[kind].append({"name": name, **rest})

    def find(self, kind: str, name: str) -> Item | None:
        return next((item for item in self.items[kind] if item["name"] == name), None)

    def evaluate(self, expression: str) -> int:
        plain = re.sub(r"\(dc_\w+\)|U?INT\d+_C|(?<=\d)[uU]\b", "", expression)
        return int(eval(plain.strip(), {"__builtins__": {}}, self.values))

    def declare(self, code: str, doc: str) -> None:
        line = " ".join(code.split())
        if found := re.fullmatch(r"#define (DC_(?!API)\w+) (.+)", line):
            self.add_constant(found[1], found[2], doc)
        elif line.startswith("#"):
            pass
        elif found := re.fullmatch(r"(?:typedef )?enum (\w*) ?\{(.*)\}.*", code, re.S):
            self.add_enum(found[1], found[2], doc)
        elif found := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \w+;", code, re.S):
            self.add_struct(found[1], found[2], doc)
        elif found := re.fullmatch(r"typedef (?:(struct) )?(\w+) (\w+);", line):
            self.add("aliases", found[3], type="void" if found[1] else found[2], doc=doc)
        elif found := re.fullmatch(r"(typedef|DC_API) (.*?)(\w+)\((.*)\);", line):
            doc = self.standing_alone(doc)
            self.add("hooks" if found[1] == "typedef" else "functions", found[3], doc=doc,
                     result=self.variable(found[2], doc),
                     parameters=self.parameters(found[4], doc))
        else:
            raise ValueError(f"cannot read this declaration: {line}")

    def standing_alone(self, doc: str) -> str:
        """A comment that begins "The same" leans on the function before, and has its errors."""
        if not doc.startswith("The same,"):
            return doc
        before = self.items["functions"][-1]
        errors = [] if "Errors:" in doc else re.findall(r"Errors:.*", before["doc"])
        return " ".join([doc.replace("The same", f"As {before['name']}", 1), *errors])

    def add_constant(self, name: str, expression: str, doc: str) -> None:
        value = self.values[name] = self.evaluate(expression)
        cast = re.search(r"\((dc_\w+)\)", expression)
        plain = "int32_t" if abs(value) < 2**31 else "int64_t"
        self.add("constants", name, type=cast[1] if cast else plain, value=value, doc=doc)

    def add_enum(self, name: str, body: str, doc: str) -> None:
        """One with no name is called after its values, or else after its comment's first word."""
        values, value = [], -1
        for member, comment in parts(body, ","):
            constant, _, given = map(str.strip, member.partition("="))
            value = self.values[constant] = self.evaluate(given) if given else value + 1
            values.append({"name": constant, "value": value, "doc": comment})
        kind = "type" if name else "bits" if "<<" in body else "ids"
        names = [str(one["name"]) for one in values]
        prefix = "_".join(names[-1].split("_")[:2]) + "_"
        if not all(one.startswith(prefix) or one == "DC_OK" for one in names):
            prefix = "DC_"
        if not name:
            stem = prefix.lower() if prefix != "DC_" else f"dc_{doc.split()[0].lower()}"
            name = stem + "flags" if kind == "bits" else re.sub(r"(_|s\W*)$", "", stem)
        self.add("enums", name, kind=kind, prefix=prefix, doc=doc, values=values)

    def variable(self, text: str, doc: str) -> Item:
        """A member, a parameter or a result. A key is left out where it would say nothing."""
        found = re.fullmatch(r" *(const )?(?:struct )?(\w+) *(\**)(\w*)((?:\[[^]]+\])*)", text)
        if not found:
            raise ValueError(f"cannot read this type: {text}")
        bits = re.search(r"\b(DC_[A-Z]+) bits|1 << (\w+)", doc) if found[2] == "uint32_t" else None
        whole = {
            "name": found[4], "type": found[2], "const": bool(found[1]), "pointers": len(found[3]),
            "lengths": [self.evaluate(one) for one in re.findall(r"\[(.*?)\]", found[5])],
            "bits": bits and (f"{bits[1].lower()}_flags" if bits[1] else f"dc_{bits[2]}")}
        return {key: value for key, value in whole.items() if value}

    def parameters(self, text: str, doc: str) -> list[Item]:
        each = [] if text == "void" else [self.variable(one, doc) for one in text.split(",")]
        for parameter, following in zip(each, [*(one["name"] for one in each[1:]), ""]):
            parameter["use"] = self.use(parameter, following)
        return each

    def use(self, parameter: Item, following: str) -> str:
        """How a binding is to pass a parameter."""
        kind, pointers = parameter["type"], parameter.get("pointers")
        if kind == "size_t":
            return "size"
        if not pointers:
            return "value"
        if self.find("hooks", kind):
            return "hook"
        if kind == "void":
            return {"size": "bytes", "capacity": "buffer"}.get(following, "context")
        if kind in ("dc_world", "char"):
            return "world" if kind == "dc_world" else "text"
        if parameter.get("const") and pointers == 1:
            return "array" if following == "count" else "in"
        return "out"

    def measure(self, member: Item, layout: str) -> tuple[int, int]:
        """Its size and its alignment."""
        pointer, widest = LAYOUTS[layout]
        kind = (self.find("aliases", member["type"]) or member)["type"]
        if member.get("pointers") or kind == "size_t":
            size = alignment = pointer
        elif struct := self.find("structs", kind):
            size, alignment = struct["size"][layout], struct["alignment"][layout]
        else:
            size = 4 if self.find("enums", kind) else SIZES[kind]
            alignment = min(size, widest)
        return size * prod(member.get("lengths", [])), alignment

    def add_struct(self, name: str, body: str, doc: str) -> None:
        members: list[Item] = []
        for code, comment in parts(body, ";"):
            base, declarators = re.findall(r"((?:const )?(?:struct )?\w+) (.+)", code)[0]
            members += [self.variable(f"{base} {one}", comment) | {"offset": {}, "doc": comment}
                        for one in declarators.split(",")]
        sizes, alignments = {}, {}
        for layout in LAYOUTS:
            end, strictest = 0, 1
            for member in members:
                size, alignment = self.measure(member, layout)
                member["offset"][layout] = round_up(end, alignment)
                end, strictest = member["offset"][layout] + size, max(strictest, alignment)
            sizes[layout], alignments[layout] = round_up(end, strictest), strictest
        self.add("structs", name, doc=doc, size=sizes, alignment=alignments, members=members)

    def description(self) -> Item:
        release = (str(self.values[f"DC_VERSION_{part}"]) for part in ("MAJOR", "MINOR", "PATCH"))
        return {"format": 1, "release": ".".join(release), **self.items}


def laid_out(value: Any, indent: str = "") -> str:
    """JSON with a line for each constant, member and parameter."""
    inner = indent + " "
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + laid_out(one, inner) for one in value) + "]"
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key)}: {laid_out(one, indent)}" for key, one in value.items())
        return "{" + (", " if indent else ",\n").join(pairs) + "}"
    return json.dumps(value)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: describe.py dangerclose.h")
    print(laid_out(Header(Path(sys.argv[1]).read_text(encoding="utf-8")).description()))
