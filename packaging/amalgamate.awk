# Joins the library's sources into one file: awk -f amalgamate.awk LICENSE SOURCE...
# Each private header is written once, where it is first included, and each private name becomes
# static. A static table cannot be declared ahead, so stored.c must be the first source.

function write_file(path,    folder, line, parts) {
    if (path in written)
        return
    written[path] = 1
    folder = path
    sub(/[^\/]*$/, "", folder)
    printf "\n/* ======== %s ======== */\n", substr(path, length(folder) + 1)
    while ((getline line < path) > 0) {
        if (split(line, parts, "\"") == 3 && parts[1] == "#include ") {
            if (parts[2] != "dangerclose.h")
                write_file(folder parts[2])
        } else if (line !~ /^extern /) {
            if (line ~ /^[a-z][a-z0-9_ ]* \*?dci_[a-z_]+[([]/ && line !~ /^static /)
                line = "static " line
            print line
        }
    }
    close(path)
}

BEGIN {
    print "/* libdangerclose in one file, written by `make amalgamation`. Compile it as C99 or later,"
    print " * with dangerclose.h beside it.\n *"
    while ((getline line < ARGV[1]) > 0)
        print " *" (line == "" ? "" : " " line)
    print " */\n#include \"dangerclose.h\""
    for (i = 2; i < ARGC; i++)
        write_file(ARGV[i])
}
