#!/bin/sh
# page.sh MODULE.wasm SCRIPT.js...
# Prints platform/web/page.html with all that it needs inside it. The scripts become one module, so
# each has its imports on lines of their own, and the one that starts the program comes last.
set -eu

module=$1
shift
while IFS= read -r line; do
    case $line in
    @ICON@)
        icon=$(base64 <assets/desktop/halfplane.svg | tr -d '\n')
        echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$icon\">"
        ;;
    @PROGRAM@) gzip -9n <"$module" | base64 ;;
    @SCRIPTS@) sed '/^import .*;$/d; s/^export //' "$@" ;;
    @FONT_LICENCE@) sed 's/---*//g' assets/fonts/OFL.txt ;;
    *) printf '%s\n' "$line" ;;
    esac
done <src/platform/web/page.html
