"""Finds and opens the shared library."""

import ctypes
import os
import sys

from . import native

# What the system's loader knows the library by, with or without the files for developers.
SONAME = {"darwin": "libdangerclose.1.dylib", "win32": "dangerclose.dll"}.get(
    sys.platform, "libdangerclose.so.1")


class Error(Exception):
    """A call that the library refused. `code` is a name of dc_error, such as "state"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Library(native.Functions):
    """Every function of the header, from `path`, $DANGERCLOSE_LIBRARY or the system's libraries."""

    def __init__(self, path: str | None = None) -> None:
        path = path or os.environ.get("DANGERCLOSE_LIBRARY") or SONAME
        try:
            shared = ctypes.CDLL(path)
        except OSError as error:
            raise OSError(f"{error}; install libdangerclose, or set DANGERCLOSE_LIBRARY to its path"
                          ) from error
        for name, (result, *parameters) in native.SIGNATURES.items():
            function = getattr(shared, name, None)
            if function is None:
                raise OSError(f"{path} lacks {name}; release {native.RELEASE} or later is needed")
            function.restype, function.argtypes = result, parameters
            setattr(self, name, function)

    def check(self, error: int) -> None:
        """Raises Error for any dc_error but DC_OK."""
        if error != native.DC_OK:
            raise Error(text(self.dc_name(None, native.DC_NAMES_ERROR, error)),
                        text(self.dc_describe(None, native.DC_NAMES_ERROR, error)))


def text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def int32(value: int) -> int:
    """ctypes would cut a number down to fit, and say nothing."""
    if not -2**31 <= value < 2**31:
        raise Error("argument", f"{value} does not fit in 32 bits")
    return value


def int64(value: int) -> int:
    if not -2**63 <= value < 2**63:
        raise Error("argument", f"{value} does not fit in 64 bits")
    return value
