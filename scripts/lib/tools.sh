# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced from the project's root.

tools="${XDG_CACHE_HOME:-$HOME/.cache}/trojhra"
trunk_version=0.21.14
wasm_split_version=0.2.4
yew_fmt_version=0.6.3

have() { command -v "$1" >/dev/null 2>&1; }

missing() {
  echo "Trojhra cannot go on: $*" >&2
  exit 1
}

# conda_install FOLDER PROGRAM PACKAGE...: puts the packages on PATH, or fails without micromamba.
conda_install() {
  local prefix="$tools/$1" program=$2
  shift 2
  if [ ! -x "$prefix/bin/$program" ]; then
    have micromamba || return 1
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" || return 1
  fi
  PATH="$prefix/bin:$PATH"
}

# cargo_install CRATE VERSION PROGRAM [FLAG...]: compiles once, then reuses the cached program.
cargo_install() {
  local crate=$1 version=$2 program=$3 root="$tools/$3-$2"
  shift 3
  if [ ! -x "$root/bin/$program" ]; then
    echo "Compiling $program $version. This takes some minutes and happens once." >&2
    cargo install "$crate" --version "$version" --bin "$program" --root "$root" "$@" || return 1
  fi
  PATH="$root/bin:$PATH"
}

# debian_install PACKAGE...: never asks for a password, so an unattended run cannot hang.
debian_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo --non-interactive "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() {
  have cargo && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target ||
    { have rustup && rustup target add wasm32-unknown-unknown && has_wasm_target; } ||
    conda_install rust cargo rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    missing "it needs Rust with the wasm32-unknown-unknown target. Install rustup or micromamba."
  have cc || missing "Rust needs a C compiler as its linker (on Debian: build-essential)."
  cargo fetch --locked --quiet || missing "cargo could not download the crates in Cargo.lock."
}

need_node_packages() {
  have npm || missing "it needs Node.js 20.19 or newer, with npm."
  [ node_modules/.package-lock.json -nt package-lock.json ] ||
    npm ci --no-audit --no-fund --loglevel=error ||
    missing "npm could not install the packages in package-lock.json."
}

need_trunk() {
  have trunk ||
    conda_install trunk trunk "trunk=$trunk_version" ||
    cargo_install trunk "$trunk_version" trunk --locked ||
    missing "it needs Trunk $trunk_version on PATH."
}

# One version everywhere, so that a release is the same wherever it is built.
need_wasm_opt() {
  [[ "$(wasm-opt --version 2>/dev/null)" == *"version 121"* ]] && return
  conda_install binaryen wasm-opt binaryen=121 && return
  local prefix="$tools/binaryen-npm"
  [ -x "$prefix/node_modules/.bin/wasm-opt" ] ||
    npm install --prefix "$prefix" --no-audit --no-fund --loglevel=error binaryen@121 ||
    missing "it needs wasm-opt from Binaryen 121 on PATH."
  PATH="$prefix/node_modules/.bin:$PATH"
}

# The program must match the crate exactly.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo_install wasm-bindgen-cli "$version" wasm-bindgen ||
    missing "it needs wasm-bindgen $version on PATH."
}

# conda-forge has no build of it, so either kind of Rust compiles it.
need_wasm_split() {
  cargo_install wasm_split_cli_support "$wasm_split_version" wasm-split-cli --locked --features build-binary ||
    missing "it needs wasm-split-cli $wasm_split_version, which cargo could not install."
}

need_build_tools() {
  need_rust
  need_node_packages
  need_wasm_opt
  need_wasm_bindgen
  need_wasm_split
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy ||
    missing "it needs rustfmt and clippy."
  cargo_install yew-fmt "$yew_fmt_version" yew-fmt --locked ||
    missing "it needs yew-fmt $yew_fmt_version, which cargo could not install."
}

# need_browser VARIABLE DEBIAN_PACKAGE PROGRAM...: exports the browser's path as VARIABLE.
need_browser() {
  local variable=$1 package=$2 program
  shift 2
  [ -n "${!variable:-}" ] && return
  for program in "$@"; do
    have "$program" && export "$variable=$(command -v "$program")" && return
  done
  debian_install "$package" ||
    missing "it needs $package. Install it, or set $variable to the browser's path."
  export "$variable=$(command -v "$package")"
}

need_chromium() { need_browser CHROMIUM chromium chromium chromium-browser google-chrome; }

# Chromium without its windows runs the tests in about half the time. A browser named in CHROMIUM runs them all.
want_headless_shell() {
  [ -z "${CHROMIUM:-}" ] || return 0
  have chromium-headless-shell || debian_install chromium-headless-shell || return 0
  HEADLESS_SHELL=$(command -v chromium-headless-shell)
  export HEADLESS_SHELL
}

need_firefox() { need_browser FIREFOX firefox-esr firefox-esr firefox; }

# WebKitGTK has no headless mode, so it runs on a virtual display, which needs xauth.
need_webkit() {
  { have WebKitWebDriver && have xvfb-run && have xauth; } ||
    debian_install webkit2gtk-driver xvfb xauth ||
    missing "it needs WebKitWebDriver and xvfb-run (on Debian: webkit2gtk-driver, xvfb and xauth)."
}

need_pdf_reader() {
  have pdftotext || debian_install poppler-utils || missing "it needs pdftotext from Poppler."
}
