"""mutants.py [FILE.c...]: plants small faults in the rules, and counts those that vectors catch.

All the faults are compiled into one library, each as a call to pick(number, right, wrong), which
gives the wrong value only while that fault is switched on. A first run with none on notes the
vectors in which each fault's two values differ; no other vector could catch it. Then each fault
gets a process that runs those vectors, up to the first that fails. docs/vectors.md has the figure.
"""

import ctypes
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dangerclose import Library
from dangerclose.vectors import read, run

Node = dict[str, Any]

TOP = Path(__file__).resolve().parents[2]
CORE = TOP / "src/core"
PASS_MARK = 90
SECONDS_FOR_A_VECTOR = 2

# The files that decide what happens. The others store, copy, name and show it.
RULE_FILES = ["attempts.c", "attributes.c", "clock.c", "cures.c", "deadlines.c", "hit.c",
              "numbers.h", "policy.c", "revive.c", "rolls.c", "score.c", "statuses.c", "teams.c",
              "tolerance.c", "wounds.c"]

# What those files hold besides rules gets no fault. docs/vectors.md states each kind.
OTHER_FUNCTIONS = re.compile(
    r"valid|_check_owner$|_depth$|^is_mode$|is_trait|count_status_attacks|"  # bad calls
    r"reserve|estimate|"  # memory
    r"mix_bits|^dc_seed$")  # the random stream
OTHER_CODE = re.compile(
    r"DC_ERROR_(?!STATE)|DC_OK|in_hook|"  # bad calls
    r"reserve_|\.capacity|"  # memory
    r"random_state|\bfraction\b|"  # the random stream
    r"note_change|stamp_tables")  # notice of changes, for clients and copies
BAD_HANDLE = re.compile(r"!(self|hit)\b(?!-)")
GOOD_HANDLE = re.compile(r"(self|one)( &&|$)")

SWAPS = {"<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"], "==": ["!="],
         "!=": ["=="], "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"]}
OPPOSITES = {"least": "most", "most": "least", "scaled": "rounded", "rounded": "scaled"}

SWITCH = """
int dc_fault = -1;
char dc_differs[1 << 16];
long long pick(int number, long long right, long long wrong)
{
    dc_differs[number] |= right != wrong;
    return number == dc_fault ? wrong : right;
}
"""


@dataclass(frozen=True, order=True)
class Fault:
    file: str
    line: int
    column: int
    function: str
    change: str


def output(*command: str | Path, given: str | None = None) -> str:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True,
                          encoding="latin-1").stdout


def children(node: Node) -> list[Node]:
    return [child for child in node.get("inner", ()) if child.get("range", {}).get("begin")]


def span(node: Node) -> tuple[int, int]:
    end = node["range"]["end"]
    return node["range"]["begin"]["offset"], end["offset"] + end["tokLen"]


def bare(node: Node) -> Node:
    while node["kind"] in ("ImplicitCastExpr", "ParenExpr"):
        node = node["inner"][0]
    return node


def is_logic(node: Node) -> bool:
    return bare(node).get("opcode") in ("&&", "||")


def is_pointer(node: Node) -> bool:
    return "*" in node["type"]["qualType"]


class Planter:
    """Rewrites one preprocessed source file. `faults` numbers the faults of them all."""

    def __init__(self, path: Path, files: list[str], faults: dict[Fault, int]) -> None:
        self.files, self.faults, self.function = files, faults, ""
        self.text = output("clang", "-E", "-std=c99", f"-I{CORE}", path)
        self.tree: Node = json.loads(output("clang", "-xcpp-output", "-w", "-fsyntax-only",
                                            "-Xclang", "-ast-dump=json", "-", given=self.text))
        self.marks = list(re.finditer(r'^# (\d+) "(.*)".*\n', self.text, re.MULTILINE))
        self.neighbours: dict[str, str] = {}
        for node in children(self.tree):
            names = [each["name"] for each in children(node) if node["kind"] == "EnumDecl"]
            if names and names[0].startswith("DC_") and "name" in node:
                self.neighbours.update(zip(names, names[1:2] + names))

    def place(self, offset: int) -> tuple[str, int, int]:
        mark = [mark for mark in self.marks if mark.end() <= offset][-1]
        return (Path(mark[2]).name, int(mark[1]) + self.text.count("\n", mark.end(), offset),
                offset - self.text.rfind("\n", 0, offset))

    def source(self, node: Node) -> str:
        begin, end = span(node)
        return " ".join(re.sub(r"(?m)^#.*", "", self.text[begin:end]).split())

    def pick(self, node: Node, change: str, right: str, wrong: str) -> str:
        fault = Fault(*self.place(span(node)[0]), self.function,
                      f"{self.source(node)[:100]}  ->  {change}")
        return f"pick({self.faults.setdefault(fault, len(self.faults))}, {right}, {wrong})"

    def splice(self, node: Node, parts: list[tuple[Node, str]]) -> str:
        at, end = span(node)
        text = ""
        for child, written in sorted(parts, key=lambda part: span(part[0])):
            if span(child)[0] >= at:
                text, at = text + self.text[at:span(child)[0]] + written, span(child)[1]
        return text + self.text[at:end]

    def is_other(self, node: Node) -> bool:
        return bool(OTHER_CODE.search(self.source(node)))

    def is_guard(self, node: Node) -> bool:
        """An `if` that refuses a bad call, or does nothing that is a rule."""
        test, *branches = map(self.source, children(node))
        if len(branches) > 1 or branches[0].startswith("{") or branches[0] == "return DC_OK":
            return False
        return bool(OTHER_CODE.search(branches[0])
                    or (BAD_HANDLE.match(test) and "state" not in test))

    def forced(self, node: Node, *values: str) -> str:
        """A condition that is always true, or never."""
        text = self.plant(node)
        if not is_logic(node) and not self.is_other(node):
            for value in values:
                text = self.pick(node, value, f"!!({text})", str(int(value == "always")))
        return text

    def statement(self, node: Node) -> str:
        """An assignment or a call that is left out."""
        text = self.plant(node)
        if "valueCategory" not in node or self.is_other(node):
            return text
        return f"({self.pick(node, 'left out', '1', '0')} ? (void)({text}) : (void)0)"

    def of_two(self, node: Node, operands: list[Node], right: str, wrongs: dict[str, str]) -> str:
        """The operands are worked out once, and `right` and `wrongs` are formats of them."""
        names = [f"v{span(each)[0]}_{span(each)[1]}" for each in operands]
        text = right.format(*names)
        for change, wrong in wrongs.items():
            text = self.pick(node, change, text, wrong.format(*names))
        values = "".join(f"__auto_type {name} = ({self.plant(each)}); "
                         for name, each in zip(names, operands))
        return f"({{ {values}(__typeof__({right.format(*names)})){text}; }})"

    def plant_operator(self, node: Node) -> str | None:
        operator, operands = node["opcode"], children(node)
        if operator in ("&&", "||"):
            neutral = "always" if operator == "&&" else "never"
            return self.splice(node, [(each, self.forced(each, neutral)) for each in operands])
        if operator not in SWAPS or any(map(is_pointer, operands)) or self.is_other(node):
            return None
        return self.of_two(node, operands, f"{{}} {operator} {{}}",
                           {other: f"{{}} {other} {{}}" for other in SWAPS[operator]})

    def plant(self, node: Node) -> str:
        kind, inner, original = node["kind"], children(node), self.splice(node, [])
        name = node.get("referencedDecl", {}).get("name")
        if kind in ("ConstantExpr", "UnaryExprOrTypeTraitExpr") or "storageClass" in node:
            return original
        if kind in ("DeclStmt", "ReturnStmt", "CallExpr") and self.is_other(node):
            return original
        if kind == "BinaryOperator" and (text := self.plant_operator(node)):
            return text
        called = self.source(inner[0]) if kind == "CallExpr" else ""
        if (other := OPPOSITES.get(called)) and other != self.function:
            call = "(" + ", ".join("{}" for _ in inner[1:]) + ")"
            return self.of_two(node, inner[1:], called + call, {other: other + call})
        if kind == "IntegerLiteral":
            wrong = str(int(node["value"]) + 1 if node["value"] != "1" else 0)
            return f"(__typeof__({original})){self.pick(node, wrong, original, wrong)}"
        if kind == "DeclRefExpr" and (other := self.neighbours.get(name)):
            return f"(int){self.pick(node, other, original, other)}"
        if kind == "IfStmt" and self.is_guard(node):
            return original
        if kind == "ConditionalOperator" and GOOD_HANDLE.match(self.source(inner[0])):
            return self.splice(node, [(inner[1], self.plant(inner[1]))])
        return self.splice(node, list(self.plant_children(node)))

    def plant_children(self, node: Node) -> Iterator[tuple[Node, str]]:
        kind, inner = node["kind"], children(node)
        for index, child in enumerate(inner):
            if kind in ("IfStmt", "ConditionalOperator") and index == 0:
                yield child, self.forced(child, "always", "never")
            elif kind == "ForStmt" and child is not inner[-1]:
                yield child, self.plant(child)
            elif kind in ("CompoundStmt", "IfStmt", "ForStmt"):
                yield child, self.statement(child)
            elif child["kind"] != "ImplicitValueInitExpr" and not (
                    is_null(child) or (kind == "InitListExpr" and self.source(child) == "0")):
                yield child, self.plant(child)

    def planted(self) -> str:
        parts = []
        for node in children(self.tree):
            body = [each for each in children(node) if each["kind"] == "CompoundStmt"]
            if (body and self.place(span(node)[0])[0] in self.files
                    and not OTHER_FUNCTIONS.search(node["name"])):
                self.function = node["name"]
                parts.append((body[0], self.plant(body[0])))
        whole = {"range": {"begin": {"offset": 0}, "end": {"offset": len(self.text), "tokLen": 0}}}
        return "long long pick(int, long long, long long);\n" + self.splice(whole, parts)


def is_null(node: Node) -> bool:
    return bool(node.get("castKind") == "NullToPointer")


def build(folder: Path, files: list[str]) -> list[Fault]:
    """Leaves faults.so in the folder. A fault's number is its place in the list."""
    faults: dict[Fault, int] = {}
    sources = [folder / "switch.c"]
    sources[0].write_text(SWITCH)
    for path in sorted(CORE.glob("*.c")):
        sources.append(folder / f"{path.stem}.i" if path.name in RULE_FILES else path)
        if path.name in RULE_FILES:
            sources[-1].write_text(Planter(path, files, faults).planted(), encoding="latin-1")
    output("clang", "-w", "-O0", "-shared", "-fPIC", "-o", folder / "faults.so", *sources)
    return list(faults)


def is_caught(number: int, vectors: list[Node], library: Library, shared: ctypes.CDLL) -> bool:
    """A vector that crashes or hangs has failed too."""
    child = os.fork()
    if child == 0:
        ctypes.c_int.in_dll(shared, "dc_fault").value = number
        os.close(sys.stderr.fileno())
        try:
            for vector in vectors:
                signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_VECTOR)
                run(vector, library)
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] != 0


def survivors(path: str, faults: list[Fault]) -> Iterator[tuple[Fault, bool]]:
    """Each comes with whether it made a difference in any vector."""
    library, shared = Library(path), ctypes.CDLL(path)
    differs = (ctypes.c_byte * len(faults)).in_dll(shared, "dc_differs")
    touched = []
    for vector in read((TOP / "data/vectors.jsonl").read_bytes().splitlines()):
        ctypes.memset(differs, 0, len(faults))
        run(vector, library)
        touched.append((bytes(differs), vector))
    touched.sort(key=lambda pair: -sum(pair[0]))  # the busiest are the likeliest to fail
    for number, fault in sorted(enumerate(faults), key=lambda pair: pair[1]):
        vectors = [vector for marks, vector in touched if marks[number]]
        if not is_caught(number, vectors, library, shared):
            yield fault, bool(vectors)


def main() -> int:
    files = sys.argv[1:] or RULE_FILES
    if not set(files) <= set(RULE_FILES):
        sys.exit(f"name some of: {' '.join(RULE_FILES)}")
    missed: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        faults = build(Path(folder), files)
        for fault, has_differed in survivors(f"{folder}/faults.so", faults):
            missed[fault.file] += 1
            print(f"{fault.file}:{fault.line}: {'unnoticed' if has_differed else 'untried'} in "
                  f"{fault.function}: {fault.change}", flush=True)
    for file, count in sorted(Counter(fault.file for fault in faults).items()):
        print(f"{file:14}{count - missed[file]:5} of {count}")
    caught = len(faults) - missed.total()
    print(f"caught {caught} of {len(faults)}: {100 * caught / len(faults):.1f}%")
    return 0 if 100 * caught >= PASS_MARK * len(faults) else 1


if __name__ == "__main__":
    sys.exit(main())
