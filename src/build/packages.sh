#!/bin/sh
# packages.sh check|install [GOAL...]
# Names, or installs, whatever those goals of the Makefile need and this machine lacks.
set -eu

groups_for() {
    case $1 in
    clean | dist | uninstall) ;;
    all | run | install | */halfplane) echo compiler program ;;
    web | */halfplane.html) echo compiler wasm ;;
    test-web) echo compiler program wasm node browser engines ;;
    bench-web) echo compiler program wasm node browser ;;
    test-tex) echo compiler program testlibs tex ;;
    lint-web) echo node ;;
    test | test-*) echo compiler program testlibs xserver desktops testtools c++ ;;
    sanitize) echo compiler program testlibs xserver desktops testtools c++ sanitize ;;
    bench | bench-*) echo compiler program c++ peers xserver ;;
    lint) echo compiler program testlibs xserver c++ peers format lint wasm node ;;
    fuzz) echo compiler fuzz ;;
    format) echo format ;;
    *) echo compiler ;;
    esac
}

has() {
    command -v "$1" >/dev/null
}

# CC and CXX may hold several words. Homebrew's folder is not on the compiler's own path.
probe() {
    case $1 in
    command) has "$2" ;;
    module) pkg-config --exists "$(echo "$2" | sed 's/>=/ >= /')" ;;
    c) echo "#include <$2>" | ${CC:-cc} -E -x c - ;;
    c++) echo "#include <$2>" | ${CXX:-c++} -I/opt/homebrew/include -E -x c++ - ;;
    runtime) echo 'int main(void) { return 0; }' | ${CC:-cc} -fsanitize="$2" -x c - -o /dev/null ;;
    clang) echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize="$2" -x c - -o /dev/null ;;
    wasm) printf '#include <%s>\nint main(void) { return 0; }' "$2" |
        ${WASM_CC:-clang} --target=wasm32-wasi -x c - -o /dev/null ;;
    tex) kpsewhich "$2" ;;
    font) fc-list -q "$2" ;;
    esac >/dev/null 2>&1
}

missing_packages() {
    while read -r group kind subject apt dnf pacman brew; do
        case " $groups " in *" $group "*) ;; *) continue ;; esac
        case $manager in
        dnf) packages=$dnf ;;
        pacman) packages=$pacman ;;
        brew) packages=$brew ;;
        *) packages=$apt ;;
        esac
        [ "$packages" = - ] || probe "$kind" "$subject" && continue
        echo "$packages"
        case $subject in *'>='*) echo "${subject%>=*} must be ${subject#*>=} or later." >&2 ;; esac
    done <"$(dirname "$0")/packages.txt" | tr , '\n' | sort -u | xargs
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

install_packages() {
    sudo=
    if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
        has sudo || fail "There is no sudo here. As root, install: $*"
        sudo=sudo
    fi
    echo "Installing with $manager: $*"
    [ "$manager" = apt-get ] || echo "Setup with $manager is untested."
    case $manager in
    apt-get)
        # One unreachable source fails the update, though the others may have all that is needed.
        $sudo apt-get update || echo "Going on with the package lists that are here."
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) $sudo dnf install -y "$@" ;;
    pacman) $sudo pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

action=$1
shift
[ $# -gt 0 ] || set -- all
groups=$(for goal; do groups_for "$goal"; done | xargs)
for manager in apt-get dnf pacman brew ''; do
    has "$manager" && break
done

missing=$(missing_packages)
if [ -n "$missing" ]; then
    [ -n "$manager" ] || fail "Install these with your package manager (Debian's names): $missing"
    [ "$action" = install ] || fail "Missing packages: $missing" "To install them: make setup $*"
    # shellcheck disable=SC2086 # one word a package
    install_packages $missing
    missing=$(missing_packages)
    [ -z "$missing" ] || fail "Installed, but still not found: $missing"
fi

# The page's test tools come from npm, into the tests' own folder, which notes what it was filled from.
case " $groups " in *" node "*) ;; *) exit 0 ;; esac
cd "$(dirname "$0")/../../tests/web"
cmp -s package-lock.json node_modules/installed.json && exit 0
[ "$action" = install ] || fail "Missing: the tools of tests/web/package.json" "To install them: make setup $*"
npm ci --ignore-scripts --no-audit --no-fund
cp package-lock.json node_modules/installed.json
