"""Runs conformance vectors against the library. docs/vectors.md describes them."""

from .runner import Failure, read, run

__all__ = ["Failure", "read", "run"]
