# shellcheck shell=bash
# The earlier releases, for trials and benchmarks to set beside this build. It needs tools.sh.
# A release never changes, so whatever is built from one stays in the cache.

export FIRST_RELEASE=10c4b1e
export SECOND_RELEASE=237caae

# in_release COMMIT COMMAND... Runs the command in a temporary clone at that commit.
in_release() (
  clone=$(mktemp -d)
  trap 'rm -rf "$clone"' EXIT
  git clone --quiet --no-checkout . "$clone"
  cd "$clone" || exit
  git checkout --quiet "$1"
  # Cargo would take another copy of the crate for the checkout's own.
  CARGO_TARGET_DIR=$clone/target "${@:2}"
)

# release_dist COMMIT Prints the folder that build_release fills.
release_dist() { echo "$CACHE/release-$1"; }

# build_release COMMIT
build_release() {
  local dist
  dist=$(release_dist "$1")
  [ -e "$dist/sw.js" ] || in_release "$1" env DRAGON_SNAKE_DIST="$dist" scripts/build
}
