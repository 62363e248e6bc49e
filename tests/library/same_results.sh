#!/bin/sh
# The library, as the Makefile builds it, must answer alike with the build's own flags, at -O0
# without fused multiply-add, and at -O3 -march=native. Run from the top folder.
set -eu

CC=${CC:-cc}
work=${BUILD:-build}/same_results
mkdir -p "$work"

# Compilers for ARM spell it -mcpu.
native=-march=native
$CC $native -E -x c /dev/null >/dev/null 2>&1 || native=-mcpu=native

# The input is compiled once, so that only the library differs.
for source in same_results/print shapes oracle clipping; do
    # shellcheck disable=SC2046 # pkg-config prints several words
    $CC -std=c11 -O1 -Isrc -Itests $(pkg-config --cflags cmocka gmp) \
        -c "tests/library/$source.c" -o "$work/${source#*/}.o"
done

# answer NAME LIBRARY
answer() {
    # shellcheck disable=SC2046
    $CC "$work"/*.o "$2" $(pkg-config --libs cmocka gmp) -lm -o "$work/print"
    "$work/print" >"$work/$1.txt"
}

# compare NAME CFLAGS
compare() {
    MAKEFLAGS='' make -s CC="$CC" BUILD="$work/$1" CFLAGS="$2" lib
    answer "$1" "$work/$1/libhalfplane.a"
    cmp "$work/built.txt" "$work/$1.txt"
}

answer built "${BUILD:-build}/libhalfplane.a"
test -s "$work/built.txt"
compare plain '-O0 -DHP_NO_FMA'
compare native "-O3 $native"
echo "The results are the same as built, at -O0 without FMA, and at -O3 $native."
