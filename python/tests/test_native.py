"""The declarations agree with the header, and with what a C compiler makes of it."""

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
        fresh = subprocess.check_output([sys.executable, TOP / "python/generate.py", HEADER])
        self.assertTrue(fresh == Path(native.__file__).read_bytes(),
                        "run 'make python-declarations'")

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
