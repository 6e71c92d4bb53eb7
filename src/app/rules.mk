dangerclose_SOURCES +=
