#!/usr/bin/env python3
"""Prints dangerclose/native.py, the ctypes declarations of the header that is named."""

import re
import sys
import textwrap
from pathlib import Path

PREAMBLE = '''\
"""The declarations of dangerclose.h, which documents them. `make python-declarations` writes this
file."""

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
LIMITS = {"INT32_MAX": 2**31 - 1, "INT64_MAX": 2**63 - 1}


def wrap(line: str) -> str:
    indent = " " * (len(line) - len(line.lstrip()))
    return textwrap.fill(line, 100, subsequent_indent=indent, break_long_words=False)


class Header:
    """Takes the header's declarations in order, and fails on any form that it does not know."""

    def __init__(self, text: str) -> None:
        self.types = dict(SCALARS)
        self.hooks: set[str] = set()
        self.constants: dict[str, int] = {}
        self.blocks: list[str] = []
        self.methods: list[str] = []
        self.signatures: list[str] = []
        text = re.sub(r"/\*.*?\*/", "", text, flags=re.S)
        for name, value in re.findall(r"^#define (DC_\w+) +(\S.*)", text, re.M):
            if name != "DC_API":
                self.constants[name] = self.evaluate(value)
        text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.S)
        text = re.sub(r"^#.*", "", text, flags=re.M)
        for declaration in re.findall(r"((?:[^;{]|\{[^}]*\})+);", text):
            self.declare(" ".join(declaration.split()))

    def evaluate(self, expression: str) -> int:
        plain = re.sub(r"\(dc_actor\)|U?INT\d+_C", "", expression)
        return int(eval(plain.strip(), {"__builtins__": {}}, LIMITS | self.constants))

    def declare(self, text: str) -> None:
        if found := re.fullmatch(r"(?:typedef )?enum (\w+ )?\{(.*)\}.*", text):
            self.add_enum(found[1], found[2])
        elif found := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \w+", text):
            self.add_struct(found[1], found[2])
        elif found := re.fullmatch(r"typedef struct (\w+) \w+", text):
            self.types[found[1]] = "None"
        elif found := re.fullmatch(r"typedef (\w+) (\w+)", text):
            self.types[found[2]] = self.types[found[1]]
        elif found := re.fullmatch(r"typedef (.*?)(\w+)\((.*)\)", text):
            self.add_hook(found[2], self.signature(found[1], found[3]))
        elif found := re.fullmatch(r"DC_API (.*?)(\w+)\((.*)\)", text):
            self.add_function(found[2], self.signature(found[1], found[3]))
        else:
            raise ValueError(f"cannot read this declaration: {text}")

    def ctype(self, text: str) -> str:
        base = re.sub(r"\b(const|struct)\b|\*", "", text).strip()
        result, stars = self.types[base], text.count("*")
        if stars and result in ("None", "c_char"):
            result, stars = "c_void_p" if result == "None" else "c_char_p", stars - 1
        elif base in self.hooks:
            stars -= 1
        return "POINTER(" * stars + result + ")" * stars

    def hint(self, ctype: str) -> str:
        if ctype.startswith("POINTER") or ctype == "c_void_p" or ctype in self.hooks:
            return "Any"
        return ctype if ctype.startswith("dc_") else HINTS.get(ctype, "int")

    def signature(self, result: str, parameters: str) -> list[str]:
        each = [] if parameters == "void" else parameters.split(",")
        return [self.ctype(result)] + [self.ctype(re.sub(r"\w+$", "", one)) for one in each]

    def add_enum(self, name: str | None, body: str) -> None:
        if name:
            self.types[name.strip()] = "c_int"
        value = -1
        for member in filter(str.strip, body.split(",")):
            constant, _, given = member.partition("=")
            value = self.evaluate(given) if given else value + 1
            self.constants[constant.strip()] = value

    def member(self, base: str, declarator: str) -> tuple[str, str, str]:
        """A member's name, its ctype and its type hint."""
        name = re.findall(r"\w+", declarator)[0]
        ctype = self.ctype(base + declarator.partition(name)[0])
        hint = self.hint(ctype)
        for length in reversed(re.findall(r"\[(.*?)\]", declarator)):
            hint = "bytes" if ctype == "c_char" else "Array[Any]"
            ctype += f" * {self.evaluate(length)}"
        return name, ctype, hint

    def add_struct(self, name: str, body: str) -> None:
        self.types[name] = name
        members = []
        for base, declarators in re.findall(r"((?:const )?(?:struct )?\w+) ([^;]+);", body):
            members += [self.member(base, one) for one in declarators.split(",")]
        hints = "".join(f"    {member}: {hint}\n" for member, _, hint in members)
        fields = "".join(f'    ("{member}", {ctype}),\n' for member, ctype, _ in members)
        self.blocks.append(f"class {name}(Structure):\n{hints}\n\n{name}._fields_ = [\n{fields}]")

    def add_hook(self, name: str, signature: list[str]) -> None:
        self.types[name] = name
        self.hooks.add(name)
        self.blocks.append(f"{name} = CFUNCTYPE(\n" + wrap(f"    {', '.join(signature)})"))

    def add_function(self, name: str, signature: list[str]) -> None:
        result, *parameters = map(self.hint, signature)
        self.methods.append(f"    {name}: Callable[[{', '.join(parameters)}], {result}]")
        self.signatures.append(f'    "{name}": [\n' + wrap(f"        {', '.join(signature)}],"))

    def module(self) -> str:
        release = ".".join(
            str(self.constants[f"DC_VERSION_{part}"]) for part in ("MAJOR", "MINOR", "PATCH"))
        constants = [f"{name} = {value}" for name, value in self.constants.items()]
        parts = [
            "\n".join([PREAMBLE, f'RELEASE = "{release}"', "", *constants]),
            *self.blocks,
            "\n".join(["class Functions:", *self.methods]),
            "\n".join(["# The result, and then the parameters.",
                       "SIGNATURES: dict[str, list[Any]] = {", *self.signatures, "}"]),
        ]
        return "\n\n\n".join(parts)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: generate.py dangerclose.h")
    print(Header(Path(sys.argv[1]).read_text(encoding="utf-8")).module())
