"""libdangerclose for Python: friendly fire, tolerance, revives and statuses.

World speaks in names. Library has every function of dangerclose.h, and `native` its structs and
constants.
"""

from .events import Event
from .library import Error, Library
from .native import DC_ENVIRONMENT as ENVIRONMENT, DC_FOREVER as FOREVER, RELEASE as __version__
from .world import Affliction, World

__all__ = [
    "ENVIRONMENT", "FOREVER", "Affliction", "Error", "Event", "Library", "World", "__version__"]
