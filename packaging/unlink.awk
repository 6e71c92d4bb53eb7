# Prints a page of the docs for installing: awk -f unlink.awk PAGE PAGE
# A link into the source tree, which is not installed, becomes its plain text. The first reading
# finds the labels that stand for such links.

/^\[[^]]+\]: \.\.\// {
    labels[substr($1, 2, length($1) - 3)] = 1
    next
}

NR == FNR { next }

{
    while (match($0, /\[[^][]+\]\(\.\.\/[^)]*\)/)) {
        link = substr($0, RSTART, RLENGTH)
        $0 = substr($0, 1, RSTART - 1) substr(link, 2, index(link, "](") - 2) substr($0, RSTART + RLENGTH)
    }
    for (label in labels)
        while ((at = index($0, "[" label "]")) && substr($0, at + length(label) + 2, 1) != "(")
            $0 = substr($0, 1, at - 1) "`" label "`" substr($0, at + length(label) + 2)
    print
}
