# shellcheck shell=bash

# site_of BUILD: prints the folder of a built site. A commit is built first, once.
site_of() {
  local checkout
  if [ -d "$1" ]; then
    echo "$1"
    return
  fi
  checkout=$tools/against/$(git rev-parse --verify "$1^{commit}") || return
  if [ ! -f "$checkout/dist/index.html" ]; then
    mkdir -p "$checkout"
    git archive "$1" | tar -x -C "$checkout"
    "$checkout/scripts/build" >&2 || return
  fi
  echo "$checkout/dist"
}
