#!/bin/sh
# Prints the C that defines algorithms/trace.h's listings, one for each file's LISTED function.
set -eu

echo '#include "algorithms/trace.h"'
for file; do
    # A file that includes x_names.h, or names plain/x.h, is copied with the helpers of plain/x.h.
    helpers=$(sed -nE 's,.*/(triangle|polygon)_names\.h.*,\1,p; s,.*plain/(triangle|polygon)\.h.*,\1,p' "$file" |
        head -n 1)
    awk '
    function quoted(text) {
        gsub(/["\\]/, "\\\\&", text)
        gsub(/\n/, "\\n\"\n\"", text)
        return "\"" text "\""
    }
    function defined_by(code) {
        if (code ~ /^static /)
            sub(/\(.*/, "", code)
        sub(/[^A-Za-z_]*$/, "", code)
        sub(/.*[^A-Za-z_]/, "", code)
        return code
    }

    NR == FNR {
        if ($0 == "")
            paragraphs++
        else
            paragraph[paragraphs] = paragraph[paragraphs] $0 "\n"
        if ($0 !~ /^( ?\/?\*|$)/)
            code[paragraphs] = code[paragraphs] $0 " "
        next
    }

    part == "" && /^\/\*/ { comment = "" }
    part == "" && /^ ?\/?\*/ { comment = comment $0 "\n" }
    part == "" && sub(/^LISTED /, "") { part = "head" }
    part == "head" {
        head = head $0 "\n"
        if (sub(/(,[ \n]*Arena \*arena)?,[ \n]*Trace \*trace\)/, ")", head))
            part = "body"
        next
    }
        part != "body" { next }
        /^}/ { part = "done"; next }
        {
            # Cut off the margin. In a call, the marker stands where the trace is passed.
            kind[++rows] = "STEP_KINDS"
            if (match($0, / +(ELSE_STEP|LAST_STEP|STEP|NOTE)\(/)) {
                kind[rows] = substr($0, RSTART + RLENGTH)
                sub(/[,)].*/, "", kind[rows])
                $0 = substr($0, 1, RSTART - 1)
                sub(/,$/, ");")
            }
            row[rows] = $0
            # A block of one statement has braces only for the sake of its markers.
            if ($0 ~ /^ *}$/ && row[rows - 2] ~ /^ *(if|while) / && sub(/ [{]$/, "", row[rows - 2]))
                rows--
        }

    END {
        if (part != "done") {
            print FILENAME ": no LISTED function whose last parameter is the trace" | "cat >&2"
            exit 1
        }
        name = defined_by("static " head)
        used = head
        print "static const ListingRow " name "_rows[] = {"
        for (i = 1; i <= rows; i++) {
            used = used row[i] "\n"
            match(row[i], /^ */)
            print "{" quoted(substr(row[i], RLENGTH / 2 + 3)) ", " kind[i] "},"
        }
        print "};"

        program = comment used "}\n"
        for (i = paragraphs; i > 0; i--)
            if (code[i] ~ /^#/ || " " used ~ "[^A-Za-z_]" defined_by(code[i]) "[^A-Za-z_]") {
                program = paragraph[i] "\n" program
                used = used code[i]
            }
        print "const Listing LISTING_" toupper(name) " = {"
        print quoted(name) ", " name "_rows, " rows ",\n" quoted(program) "};"
    }' "$(dirname "$file")/plain/$helpers.h" "$file"
done
