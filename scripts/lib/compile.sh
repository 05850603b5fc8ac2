# shellcheck shell=bash
# Compiles the app for a release. Trunk cannot, because it has no step between cargo and wasm-bindgen.

# link BINARY PROFILE [ARGUMENT...]: the arguments go to `cargo rustc`.
link() {
  # Panic messages name source files. This keeps the builder's own folders out of them.
  local flags=() sources
  for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do flags+=("--remap-path-prefix=$sources="); done
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo rustc --bin "$1" --target wasm32-unknown-unknown --target-dir target --locked \
    --profile "$2" --config scripts/lib/quick-profile.toml "${@:3}"
}

optimise() {
  wasm-opt -Oz "$1" --output "$1" --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-sign-ext --enable-reference-types --enable-multivalue --enable-mutable-globals 
}

# compile_app FOLDER: leaves trojhra.js, trojhra_bg.wasm, the app's parts and the reader there.
compile_app() {
  local app=$1 profile=release module
  [ -z "${QUICK:-}" ] || profile=quick
  # The relocations tell the splitter what refers to what.
  link trojhra "$profile" --all-features -- -C link-arg=--emit-relocs
  # Without the splitter's feature, whose exports would keep the teacher's pages in the reader.
  link reader "$profile"
  rm -rf "$app"
  wasm-split-cli "target/wasm32-unknown-unknown/$profile/trojhra.wasm" "$app"
  # A part reaches the main module through the linker's exports.
  wasm-bindgen "$app/main.wasm" --out-dir "$app" --out-name trojhra --target web \
    --keep-lld-exports --no-demangle --no-typescript --omit-default-module-path
  rm "$app/main.wasm"
  wasm-bindgen "target/wasm32-unknown-unknown/$profile/reader.wasm" --out-dir "$app" --target no-modules --no-typescript
  node --input-type=module --eval 'import { linkParts } from "./scripts/lib/parts.js"; linkParts(process.argv[1]);' "$app"
  node scripts/lib/notices.js >"$app/LICENSE.txt"
  [ "$profile" = quick ] || for module in "$app"/*.wasm; do optimise "$module"; done
}
