#!/usr/bin/env python3
"""Prints Python's native.py, the ctypes declarations, from the description that is named."""

import json
import sys
import textwrap
from pathlib import Path
from typing import Any

Item = dict[str, Any]

PREAMBLE = '''\
"""The declarations of dangerclose.h, which documents them. `make bindings` writes this file."""

from __future__ import annotations

from collections.abc import Callable
from ctypes import (
    CFUNCTYPE, POINTER, Array, Structure, c_bool, c_char, c_char_p, c_int, c_int32, c_int64,
    c_size_t, c_uint32, c_uint64, c_void_p)
from typing import Any
'''

SCALARS = {
    "void": "None", "bool": "c_bool", "char": "c_char", "size_t": "c_size_t",
    "int32_t": "c_int32", "int64_t": "c_int64", "uint32_t": "c_uint32", "uint64_t": "c_uint64",
}
HINTS = {"None": "None", "c_bool": "bool", "c_char_p": "bytes | None"}


def wrap(line: str) -> str:
    indent = " " * (len(line) - len(line.lstrip()))
    return textwrap.fill(line, 100, subsequent_indent=indent, break_long_words=False)


class Module:
    def __init__(self, api: Item) -> None:
        self.api = api
        self.hooks = {hook["name"] for hook in api["hooks"]}
        self.types = (SCALARS | {alias["name"]: SCALARS[alias["type"]] for alias in api["aliases"]}
                      | {enum["name"]: "c_int" for enum in api["enums"]})

    def ctype(self, variable: Item) -> str:
        result: str = self.types.get(variable["type"], variable["type"])
        stars: int = variable.get("pointers", 0)
        if stars and result in ("None", "c_char"):
            result, stars = "c_void_p" if result == "None" else "c_char_p", stars - 1
        elif result in self.hooks:
            stars -= 1
        lengths = "".join(f" * {length}" for length in reversed(variable.get("lengths", [])))
        return "POINTER(" * stars + result + ")" * stars + lengths

    def hint(self, variable: Item) -> str:
        ctype = self.ctype(variable)
        if "lengths" in variable:
            return "bytes" if ctype.split()[:-2] == ["c_char"] else "Array[Any]"
        if ctype.startswith("POINTER") or ctype == "c_void_p" or ctype in self.hooks:
            return "Any"
        return ctype if ctype.startswith("dc_") else HINTS.get(ctype, "int")

    def signature(self, function: Item) -> str:
        return ", ".join(map(self.ctype, [function["result"], *function["parameters"]]))

    def method(self, function: Item) -> str:
        parameters = ", ".join(map(self.hint, function["parameters"]))
        return f"    {function['name']}: Callable[[{parameters}], {self.hint(function['result'])}]"

    def struct_class(self, struct: Item) -> str:
        hints = [f"    {member['name']}: {self.hint(member)}" for member in struct["members"]]
        return "\n".join([f"class {struct['name']}(Structure):", *hints])

    def struct_fields(self, struct: Item) -> str:
        fields = [f'    ("{one["name"]}", {self.ctype(one)}),' for one in struct["members"]]
        return "\n".join([f"{struct['name']}._fields_ = [", *fields, "]"])

    def text(self) -> str:
        api = self.api
        constants = api["constants"] + [value for enum in api["enums"] for value in enum["values"]]
        signatures = [f'    "{one["name"]}": [\n' + wrap(f"        {self.signature(one)}],")
                      for one in api["functions"]]
        return "\n\n\n".join([
            "\n".join([PREAMBLE, f'RELEASE = "{api["release"]}"', "",
                       *(f"{constant['name']} = {constant['value']}" for constant in constants)]),
            *map(self.struct_class, api["structs"]),
            *(f"{hook['name']} = CFUNCTYPE(\n" + wrap(f"    {self.signature(hook)})")
              for hook in api["hooks"]),
            *map(self.struct_fields, api["structs"]),
            "\n".join(["class Functions:", *map(self.method, api["functions"])]),
            "\n".join(["# The result, and then the parameters.",
                       "SIGNATURES: dict[str, list[Any]] = {", *signatures, "}"]),
        ])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: bind_python.py dangerclose.json")
    print(Module(json.loads(Path(sys.argv[1]).read_bytes())).text())
