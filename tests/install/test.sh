#!/bin/sh
# Installs, uses what was installed as a user would, uninstalls, and builds from the tarball.
set -eu
cd "$(dirname "$0")/../.."
: "${BUILD:=build}" "${CC:=cc}" "${CXX:=c++}"
unset MAKEFLAGS PREFIX DESTDIR

top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/my programs"
version=$(sed -n 's/.*HALFPLANE_VERSION "\(.*\)"/\1/p' src/base/version.h)

fail() {
    echo "install test: $*" >&2
    exit 1
}

make_here() {
    make -s -C "$top" BUILD="$BUILD" "$@"
}

files_in() {
    (cd "$1" && find . -type f | sort)
}

# block LANGUAGE N: that fenced block of the library's reference, which has three examples.
block() {
    awk -v fence="\`\`\`$1" -v wanted="$2" '
        /^```/ { inside = $0 == fence && ++blocks == wanted; next }
        inside
        END { exit blocks != 3 }' "$top/src/library/README.md" || fail "expected three $1 blocks"
}

check_program() {
    "$1" --version | grep -qF "$version" || fail "--version does not say $version"
    rm -f x.png
    DISPLAY='' "$1" --export x.png
    [ "$(head -c 4 x.png | tail -c 3)" = PNG ] || fail "--export wrote no PNG"
    printf 'triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n' >x.scene
    "$1" --report x.scene | grep -qi inside || fail "--report does not find the point inside"
}

check_manual() {
    options=$("$prefix/bin/halfplane" --help | grep -o -e '--[a-z][a-z-]*') || fail "no --help"
    for option in $options; do
        tr -d '\134' <"$prefix/share/man/man1/halfplane.1" | grep -q -e "^\.B[IR]* $option\>" ||
            fail "the manual page lacks $option"
    done
}

# pkg-config sees this prefix alone, so the library cannot lean on SDL.
check_library() {
    flags=$(PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" \
        pkg-config --cflags --libs "halfplane = $version")
    case $flags in *SDL*) fail "halfplane.pc asks for SDL" ;; esac
    for n in 1 2 3; do
        block c $n >example.c
        block text $n >expected.txt
        for compile in "$CC -std=c11 -x c" "$CXX -std=c++11 -x c++"; do
            # eval, because pkg-config escapes the space in the prefix.
            eval "$compile -Wall -Werror example.c -x none $flags -o example"
            ./example >printed.txt
            diff expected.txt printed.txt || fail "example $n prints something else under $compile"
        done
    done

    # The example pulls in only some of the archive. All of it must link with libm alone.
    mkdir members
    (cd members && ar x "$prefix/lib/libhalfplane.a")
    $CC example.c members/*.o -I"$prefix/include" -lm -o example
}

check_uninstall() {
    make_here uninstall DESTDIR="$1" PREFIX="$prefix"
    [ -z "$(files_in "$1$prefix")" ] || fail "uninstall left $(files_in "$1$prefix")"
}

# Nothing may need git, and the library may not need pkg-config either.
check_tarball() {
    make_here dist
    (cd "$top" && tar -xzf "$BUILD/halfplane-$version.tar.gz" -C "$work")
    mkdir no-git no-sdl
    ln -s /usr/bin/false no-git/git
    ln -s /usr/bin/false no-sdl/pkg-config
    PATH="$work/no-git:$work/no-sdl:$PATH" \
        make -s -C "halfplane-$version" CFLAGS=-O0 install-lib PREFIX="$work/library"
    [ "$(files_in library | xargs)" = \
        "./include/halfplane.h ./lib/libhalfplane.a ./lib/pkgconfig/halfplane.pc" ] ||
        fail "install-lib installed $(files_in library | xargs)"
    # The tarball's sources are the ones already compiled, so their objects can be used again.
    diff -r "$top/src" "halfplane-$version/src" || fail "the tarball's src differs"
    (cd "$top" && cp -R "$BUILD/src" "$work/halfplane-$version/build")
    PATH="$work/no-git:$PATH" make -s -C "halfplane-$version" CFLAGS=-O0
    check_program "halfplane-$version/build/halfplane"
}

cd "$work"

# As a packager does it: staged first, and moved into place later.
make_here install DESTDIR="$work/staging area" PREFIX="$prefix"
[ ! -e "$prefix" ] || fail "install wrote outside DESTDIR"
cp -R "$work/staging area$prefix" "$prefix"
check_uninstall "$work/staging area"

check_program "$prefix/bin/halfplane"
check_manual
desktop-file-validate "$prefix/share/applications/halfplane.desktop"
rsvg-convert "$prefix/share/icons/hicolor/scalable/apps/halfplane.svg" >icon.png
check_library
check_uninstall ''
check_tarball
echo "install test: passed"
