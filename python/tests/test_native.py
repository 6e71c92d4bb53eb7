"""What `make bindings` writes is current, and Python's part agrees with a C compiler."""

import ctypes
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from dangerclose import native

TOP = Path(__file__).parents[2]
HEADER = TOP / "src/core/dangerclose.h"


class Declarations(unittest.TestCase):
    def test_are_current(self):
        for written, command in [
            ("dangerclose.json", ["describe.py", HEADER]),
            (native.__file__, ["bind_python.py", "dangerclose.json"]),
            ("DangerClose.cs", ["bind_csharp.py", "dangerclose.json", "DangerClose.cs.in"]),
        ]:
            fresh = subprocess.check_output([sys.executable, *command], cwd=TOP / "packaging")
            self.assertTrue(fresh == (TOP / "packaging" / written).read_bytes(),
                            f"{written} is stale: run 'make bindings'")

    def test_have_the_compilers_values_and_layout(self):
        claims = []
        for name, value in vars(native).items():
            if name.startswith("DC_"):
                claims.append(f"{name} == {value}")
            elif name.startswith("dc_") and issubclass(value, ctypes.Structure):
                claims.append(f"sizeof({name}) == {ctypes.sizeof(value)}")
                for member, _ in value._fields_:
                    field = getattr(value, member)
                    claims.append(f"offsetof({name}, {member}) == {field.offset}")
                    claims.append(f"sizeof((({name} *)0)->{member}) == {field.size}")
        self.assertGreater(len(claims), 500)
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "claims.c")
            source.write_text("".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims))
            subprocess.run(["cc", "-fsyntax-only", "-include", HEADER, source], check=True)
