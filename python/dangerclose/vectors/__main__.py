"""python -m dangerclose.vectors [FILE]: runs vectors, and prints TAP."""

import argparse
import io
import sys

from .. import Library
from . import Failure, read, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m dangerclose.vectors",
                                     description="Run conformance vectors, and print TAP.")
    parser.add_argument("file", nargs="?", default="-", type=argparse.FileType("rb"),
                        help="what `dangerclose vectors` wrote; standard input by default")
    parser.add_argument("--topics", metavar="A,B", help="only the vectors that need no other")
    given = parser.parse_args()
    try:
        library, vectors = Library(), read(given.file.read().splitlines())
    except OSError as problem:
        parser.exit(2, f"{problem}\n")
    except ValueError as problem:
        parser.exit(2, f"{given.file.name}: {problem}\n")
    if given.topics:
        built = {"basics", *given.topics.split(",")}
        unknown = built.difference(["basics"], *(vector["topics"] for vector in vectors))
        if unknown:
            parser.exit(2, f"no vector has the topic {min(unknown)!r}\n")
        vectors = [vector for vector in vectors if built.issuperset(vector["topics"])]
    if not vectors:
        parser.exit(2, f"{given.file.name}: there is no vector to run\n")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may hold what the locale lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    print(f"1..{len(vectors)}")
    failures = 0
    for number, vector in enumerate(vectors, 1):
        name = vector["name"].replace("\\", "\\\\").replace("#", "\\#")
        try:
            run(vector, library)
            print(f"ok {number} - {name}")
        except Failure as failure:
            failures += 1
            print(f"not ok {number} - {name}\n# {failure}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
