# shellcheck shell=bash
# The first release, for trials and benchmarks to set beside this one. It needs tools.sh.

FIRST_RELEASE=10c4b1e

# Prints the folder that holds its build. A release never changes, so it is built once.
build_first_release() {
  local dist=$CACHE/release-$FIRST_RELEASE clone
  if [ ! -e "$dist/sw.js" ]; then
    clone=$(mktemp -d)
    git clone --quiet --no-checkout . "$clone"
    git -C "$clone" checkout --quiet "$FIRST_RELEASE"
    # Cargo would take another copy of the crate for the checkout's own.
    CARGO_TARGET_DIR=$clone/target DRAGON_SNAKE_DIST=$dist "$clone/scripts/build" >&2
    rm -rf "$clone"
  fi
  echo "$dist"
}
