# shellcheck shell=bash
# Compiles the app for a release. Trunk cannot, because it has no step between cargo and wasm-bindgen.

# link_module PROFILE: one module, with the relocations that tell the splitter what refers to what.
link_module() {
  # Panic messages name source files. This keeps the builder's own folders out of them.
  local flags=() sources
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do flags+=("--remap-path-prefix=$sources="); done
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo rustc --bin trojhra --target wasm32-unknown-unknown --target-dir target --locked --all-features \
    --profile "$1" --config scripts/lib/quick-profile.toml -- -C link-arg=--emit-relocs
}

optimise() {
  wasm-opt -Oz "$1" --output "$1" --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-reference-types --enable-multivalue
}

# compile_app FOLDER: leaves trojhra.js, trojhra_bg.wasm and the teacher's part there.
compile_app() {
  local app=$1 profile=release module
  [ -z "${QUICK:-}" ] || profile=quick
  link_module "$profile"
  rm -rf "$app"
  wasm-split-cli "target/wasm32-unknown-unknown/$profile/trojhra.wasm" "$app"
  # A part reaches the main module through the linker's exports.
  wasm-bindgen "$app/main.wasm" --out-dir "$app" --out-name trojhra --target web \
    --keep-lld-exports --no-demangle --no-typescript --omit-default-module-path
  rm "$app/main.wasm"
  cp scripts/lib/part-link.js "$app/__wasm_split.js"
  [ "$profile" = quick ] || for module in "$app"/*.wasm; do optimise "$module"; done
}
