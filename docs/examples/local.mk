# The examples are built against the installed library.
