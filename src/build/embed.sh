#!/bin/sh
# Prints the C that defines base/assets.h's table for the given files below assets/.
set -eu

echo '#include "base/assets.h"'
index=0
for file; do
    bytes=$(od -An -v -tu1 "$file")
    echo "static const unsigned char bytes${index}[] = {"
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};' # not counted in the size: it ends a text, and C has no empty arrays
    index=$((index + 1))
done

echo 'const Asset ASSETS[] = {'
index=0
for file; do
    echo "{\"${file#assets/}\", bytes$index, sizeof bytes$index - 1},"
    index=$((index + 1))
done
echo '};'
echo "const size_t ASSET_COUNT = $#;"
