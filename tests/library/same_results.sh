#!/bin/sh
# The library, as the Makefile builds it, must answer alike at -O0 without fused multiply-add
# and at -O3 -march=native. Run from the top folder.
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

answer() {
    MAKEFLAGS='' make -s CC="$CC" BUILD="$work/$1" CFLAGS="$2" lib
    # shellcheck disable=SC2046
    $CC "$work"/*.o "$work/$1/libhalfplane.a" $(pkg-config --libs cmocka gmp) -lm -o "$work/$1/print"
    "$work/$1/print" >"$work/$1.txt"
}

answer plain '-O0 -DHP_NO_FMA'
answer native "-O3 $native"
test -s "$work/plain.txt"
cmp "$work/plain.txt" "$work/native.txt"
echo "The results are the same at -O0 without FMA and at -O3 $native."
