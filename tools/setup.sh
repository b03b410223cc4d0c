# shellcheck shell=bash
# What every tool sources: it installs what is missing, and calls Cargo one way so that nothing is built twice.
# Nothing here reads stdin or writes stdout, because `tools/run --script -` hands both to the game.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
missing=()

say() { printf '%s\n' "$*" >&2; }
fail() { say "error: $*" && exit 1; }
usage() { say "usage: $*" && exit 2; }
step() { say $'\n'"== $* (at ${SECONDS} s)"; }

has() { command -v "$1" >/dev/null; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1"; }

# Whether any of the patterns matches a file.
has_file() {
    local pattern
    for pattern; do compgen -G "$pattern" && return; done
    return 1
}

# want PACKAGE TEST...: notes Debian's PACKAGE as missing unless the command TEST succeeds.
# Asking for the thing itself, and not the package database, works on any distribution.
want() {
    local package=$1
    shift
    if [[ " ${missing[*]-} " != *" $package "* ]] && ! "$@" &>/dev/null; then missing+=("$package"); fi
}

# Installs what `want` noted. Where it can't, it carries on: a test may have overlooked what is there.
install_missing() {
    ((${#missing[@]})) || return 0
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    if has apt-get && has "${apt[0]}"; then
        say "Installing ${missing[*]}"
        # One unreachable source fails the update, though the others may have all that is needed.
        "${apt[@]}" update </dev/null >&2 || true
        "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
            say "That failed. Carrying on; if something breaks, install these yourself: ${missing[*]}"
    else
        say "These seem to be missing (by their Debian names): ${missing[*]}"
        say "Carrying on; if something breaks, install them with your system's package manager."
    fi
    missing=()
}

want_compiler() {
    # rustup's folder joins the PATH only in shells that were opened after its installation.
    PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    has cargo || fail "Cargo is missing. Install Rust from https://rustup.rs and run this again."
    want build-essential has cc
}

want_engine() {
    want_compiler
    [[ $OSTYPE == linux* ]] || return 0
    want pkg-config has pkg-config
    want libasound2-dev pkg-config --exists alsa
    want libudev-dev pkg-config --exists libudev
    # These are opened at run time, so a build succeeds without them.
    want libvulkan1 has_library libvulkan.so.1
    want mesa-vulkan-drivers has_file {/etc,/usr/share,/usr/local/share}'/vulkan/icd.d/*.json'
    want libx11-xcb1 has_library libX11-xcb.so.1
    want libxkbcommon-x11-0 has_library libxkbcommon-x11.so.0
    want libxcursor1 has_library libXcursor.so.1
    want libxi6 has_library libXi.so.6
}

want_test_tools() {
    want_engine
    want mesa-vulkan-drivers has_file '/usr/share/vulkan/icd.d/lvp_icd*.json'
    want libegl1 has_library libEGL.so.1
    want libgl1-mesa-dri has_file {'/usr/lib*','/usr/lib/*'}/dri/swrast_dri.so
    want xvfb has Xvfb
    want xauth has xauth
    want openbox has openbox
    want xdotool has xdotool
    want xclip has xclip
    want x11-xkb-utils has setxkbmap
    want x11-utils has xprop
    want imagemagick has mogrify
    want pulseaudio has pulseaudio
    want pulseaudio-utils has parec
    want libasound2-plugins has_file {'/usr/lib*','/usr/lib/*'}/alsa-lib/libasound_module_pcm_pulse.so
    want dbus has dbus-daemon
    want systemd has busctl
    want at-spi2-core has_file {'/usr/lib*','/usr/lib/*'}/at-spi-bus-launcher
    want desktop-file-utils has desktop-file-validate
    want libglib2.0-bin has gio
    want chromium has "${CHROMIUM:-chromium}"
    want chromium-headless-shell has "${CHROMIUM:-chromium-headless-shell}"
    want firefox-esr has "${FIREFOX:-firefox-esr}"
    want jq has jq
    want unzip has unzip
    want nodejs has node
    want npm has npm
}

# install_node_modules [FOLDER]
# shellcheck disable=SC2120 # Most callers mean the tests' folder.
install_node_modules() {
    local name=${1:-tests/browser}
    local folder=$root/$name
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] && return
    say "Installing the npm packages of $name"
    (cd "$folder" && npm ci --no-audit --no-fund </dev/null >&2)
}

# Puts cargo-deny on the PATH. conda-forge's takes seconds to fetch, and compiling it takes many minutes.
install_cargo_deny() {
    local version=0.19.0 folder=${XDG_CACHE_HOME:-$HOME/.cache}/misket/cargo-deny
    PATH=$PATH:$folder/bin
    has cargo-deny && return
    say "Installing cargo-deny in $folder"
    has micromamba && micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
        "cargo-deny=$version" </dev/null >&2 && return
    cargo install --locked --version $version --root "$folder" cargo-deny </dev/null >&2
}

# cargo_in PROFILE COMMAND ARGS...
cargo_in() (
    cd "$root" || exit
    if [[ $1 == quick ]]; then export RUSTC_WRAPPER=$root/tools/quick-rustc; fi
    cargo "$2" --profile "$1" "${@:3}" </dev/null
)

# native_cargo COMMAND ARGS...: the one native feature set, in the release profile or in `$profile`.
native_cargo() {
    cargo_in "${profile:-release}" "$1" --workspace --all-features --target-dir target "${@:2}"
}

# install_target TRIPLE [NAME]: sets `target_path` to a PATH whose Rust can build for it.
install_target() {
    local target=$1 version=1.96.0
    local fallback=${XDG_CACHE_HOME:-$HOME/.cache}/misket/${2:-$1}-rust
    target_path=$PATH
    [[ -d $(cd "$root" && rustc --print target-libdir --target "$target") ]] && return
    if [[ ! -d $fallback/lib/rustlib/$target || ! -x $fallback/bin/cargo ]]; then
        say "Installing Rust's $target target"
        has rustup && (cd "$root" && rustup target add "$target" </dev/null >&2) && return
        has micromamba || fail "Rust's $target target is missing, and rustup could not add it." \
            "Install it as you installed Rust, or install micromamba so that conda-forge's can be used."
        say "rustup could not add it. Installing conda-forge's Rust $version in $fallback"
        micromamba create --yes --quiet --prefix "$fallback" --override-channels --channel conda-forge \
            "rust=$version" "rust-std-$target=$version" </dev/null >&2 ||
            fail "neither rustup nor micromamba could install Rust's $target target."
    fi
    target_path=$fallback/bin:$PATH
}

# Sets `wasm_path` to a PATH whose Rust can build for the browser.
install_wasm_target() {
    install_target wasm32-unknown-unknown wasm
    wasm_path=$target_path
}

# Sets `games` to the games' names, and `flat_games` and `solid_games` to Cargo's flags for the 2D and the 3D ones.
# `wasm_packages` is every package for the browser, with every feature: the one set that CI lints and the default tests
# build, and `tested_examples` are those that these tests open.
# shellcheck disable=SC2034 # For the scripts that source this.
find_games() {
    local list name package is_3d
    list=$("$root/tools/games" '.[] | [.name, .package, .is_3d] | @tsv')
    games=() flat_games=() solid_games=()
    while read -r name package is_3d; do
        games+=("$name")
        if $is_3d; then solid_games+=(-p "$package"); else flat_games+=(-p "$package"); fi
    done <<<"$list"
    wasm_packages=(-p misket -p misket-scenes "${flat_games[@]}" "${solid_games[@]}" --all-features)
    tested_examples=(bounce replay shapes sound sound_files sprites ui viewer window)
}

# about NAME FILTER: what a jq filter makes of one game's metadata.
about() { "$root/tools/games" ".[] | select(.name == \$name) | $2" --arg name "$1"; }

# wasm_cargo COMMAND ARGS...: the web profile, or `$profile`, in a folder of its own because the compiler may be
# another one.
wasm_cargo() {
    PATH=$wasm_path cargo_in "${profile:-web}" "$1" --target wasm32-unknown-unknown --target-dir target/wasm "${@:2}"
}

# A file's size as it is and as a web server would send it.
sizes() {
    LC_ALL=C awk -v raw="$(wc -c <"$1")" -v packed="$(gzip -9 <"$1" | wc -c)" \
        'BEGIN { printf "%.2f MB, %.2f MB gzipped", raw / 1e6, packed / 1e6 }'
}
