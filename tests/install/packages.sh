#!/bin/sh
# Runs `make setup` on pretend machines. PATH holds only mocks and a few harmless tools, so no real
# package manager can be reached.
set -eu
cd "$(dirname "$0")/../.."
unset MAKEFLAGS CC CXX WASM_CC

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "setup test: $*" >&2
    cat "$work/output" >&2
    exit 1
}

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/$1"
    chmod +x "$work/$1"
}

# new_machine MANAGER UID: one with no compiler or pkg-config. Installing brings them from store/.
new_machine() {
    rm -rf "${work:?}/bin" "$work/store"
    mkdir "$work/bin" "$work/store"
    for tool in cp dirname env make sed sort tr uname xargs find; do
        ln -s "$(command -v "$tool")" "$work/bin"
    done
    ln -s /bin/echo "$work/bin" # command -v would name the shell's own
    for tool in cc c++ g++ pkg-config; do
        mock "store/$tool" 'exit 0'
    done
    mock bin/id "echo $2"
    mock bin/sudo "echo sudo >>'$work/calls'; exec \"\$@\""
    mock "bin/$1" "echo $1 \"\$@\" >>'$work/calls'; cp '$work'/store/* '$work/bin'"
}

run() {
    : >"$work/calls"
    PATH="$work/bin" "$@" >"$work/output" 2>&1
}

# The goals that follow setup go to $(MAKE), which here only says what it was given.
setup() {
    run make -j setup "$@" MAKE='echo then'
}

has() {
    grep -q -e "$2" "$work/$1" || fail "expected '$2' in the $1: $(cat "$work/calls")"
}

lacks() {
    ! grep -q -e "$2" "$work/$1" || fail "did not expect '$2' in the $1: $(cat "$work/calls")"
}

new_machine apt-get 1000
! run make || fail "make passed without a compiler"
has output 'Missing packages: gcc .*libsdl2-dev .*pkg-config'
lacks calls .

setup run || fail "setup failed"
has calls sudo
has calls 'apt-get update'
has calls 'apt-get install .* gcc .*libsdl2-ttf-dev'
lacks calls 'cmocka\|xvfb\|cgal\|clang'
has output 'then .*run'

setup run || fail "a second setup failed"
lacks calls .

mock bin/pkg-config "[ \"\$2\" != libpng ]"
setup run || fail "setup failed with one package missing"
has calls 'recommends libpng-dev$'

mock bin/pkg-config "[ \"\$2\" != 'SDL2_ttf >= 2.0.18' ]"
! run make || fail "make passed with an old SDL2_ttf"
has output 'SDL2_ttf must be 2.0.18 or later'
has output 'Missing packages: libsdl2-ttf-dev$'

new_machine apt-get 0
for tool in xvfb-run xauth xdotool xclip; do
    mock "store/$tool" 'exit 0'
done
setup bench || fail "setup failed as root"
has calls 'libcgal-dev .*libgeos-dev'
lacks calls 'sudo\|cmocka\|clang\|weston'

new_machine apt-get 0
mock store/clang 'exit 0'
setup web || fail "setup failed for the page"
has calls 'clang .*lld .*wasi-libc'
lacks calls 'sdl\|npm\|chromium'

# The store has no browser, so these stop before they would run npm.
new_machine apt-get 0
! setup test-web || fail "setup passed with no browser"
has calls 'chromium .*firefox-esr .*npm .*webkit2gtk-driver xvfb'
! setup bench-web || fail "setup passed with no browser"
has calls chromium
lacks calls 'firefox\|webkit\|xvfb'

# The store has no Xvfb, so this install does not help.
new_machine apt-get 0
! setup test || fail "setup passed though packages are still missing"
has calls 'libcmocka-dev .*weston .*xvfb'
lacks calls 'cgal\|geos\|clang\|npm\|chromium'
has output 'still not found: .*xvfb'
lacks output 'then'

new_machine apt-get 1000
rm "$work/bin/sudo"
! setup run || fail "setup passed without root or sudo"
has output 'As root, install: gcc'
lacks calls .

new_machine dnf 1000
setup run || fail "setup failed with dnf"
has calls sudo
has calls 'dnf install -y .*SDL2_ttf-devel'
has output untested

new_machine pacman 0
setup run || fail "setup failed with pacman"
has calls 'pacman -S .*sdl2_ttf'

new_machine brew 1000
setup run || fail "setup failed with Homebrew"
has calls 'brew install .*sdl2_ttf'
lacks calls sudo

new_machine other 0
! setup run || fail "setup passed with no package manager"
has output 'your package manager.*libsdl2-dev'

echo "setup test: passed"
