# shellcheck shell=bash
# Sourced by the scripts, which run from the project's root. `need NAME...` puts
# tools on PATH, after installing any that are missing. Written for bash 3.2,
# which is what macOS has.

CACHE=${DRAGON_SNAKE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dragon-snake}
WASM_TARGET=wasm32-unknown-unknown
# These flags make the release smaller. docs/performance.md gives the reasons.
RELEASE_RUSTFLAGS="--cfg erase_components -Zunstable-options -Cpanic=immediate-abort"
RELEASE_RUSTFLAGS+=" -Zlocation-detail=none -Zfmt-debug=none -Cllvm-args=-max-store-memcpy=1"

ACTIONLINT_VERSION=1.7.12
BINARYEN_VERSION=121
FIREFOX_VERSION=157.0
GECKODRIVER_VERSION=0.37.1
MICROMAMBA_VERSION=2.3.2-0
NOSTR_SDK_VERSION=0.45.1
RUST_VERSION=1.95.0
SHELLCHECK_VERSION=0.11.0
TRUNK_VERSION=0.21.14
WASM_PACK_VERSION=0.14.0
WASM_SPLIT_VERSION=0.2.4

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

need() {
  local tool
  for tool in "$@"; do
    case $tool in
      actionlint) need_conda actionlint "$ACTIONLINT_VERSION" ;;
      chrome) need_chrome ;;
      chromedriver) have chromedriver || install_chromedriver ;;
      coturn) need_coturn ;;
      firefox) need_firefox ;;
      geckodriver) need_geckodriver ;;
      imagemagick) need_conda imagemagick 7.1 ;;
      nostr-relay) need_nostr_relay ;;
      npm-build) need_npm build ;;
      npm-test) need_npm test ;;
      oldest-rust) need_oldest_rust ;;
      pinned-rust) need_pinned_rust ;;
      rust) need_rust ;;
      rust-src) need_rust_source ;;
      shellcheck) need_conda shellcheck "$SHELLCHECK_VERSION" ;;
      trunk) need_trunk ;;
      wasm-bindgen) need_wasm_bindgen ;;
      wasm-opt) need_conda binaryen "$BINARYEN_VERSION" ;;
      wasm-pack) need_conda wasm-pack "$WASM_PACK_VERSION" ;;
      wasm-split) need_program wasm_split_cli_support "$WASM_SPLIT_VERSION" wasm-split-cli ;;
      *) die "there is no tool called '$tool'" ;;
    esac
  done
}

add_to_path() {
  case :$PATH: in
    *:"$1":*) ;;
    *) export PATH="$1:$PATH" ;;
  esac
}

need_micromamba() {
  local folder=$CACHE/micromamba-$MICROMAMBA_VERSION/bin platform
  have micromamba && return
  if [ ! -x "$folder/micromamba" ]; then
    case $(uname -sm) in
      'Linux x86_64') platform=linux-64 ;;
      'Linux aarch64') platform=linux-aarch64 ;;
      'Darwin x86_64') platform=osx-64 ;;
      'Darwin arm64') platform=osx-arm64 ;;
      *) die "install micromamba for $(uname -sm), then run this again" ;;
    esac
    say "Installing micromamba $MICROMAMBA_VERSION, which fetches the other tools, in $folder"
    curl --fail --silent --show-error --location --create-dirs --output "$folder/download" \
      "https://github.com/mamba-org/micromamba-releases/releases/download/$MICROMAMBA_VERSION/micromamba-$platform" ||
      die "could not download micromamba; put it on PATH, then run this again"
    chmod +x "$folder/download"
    mv "$folder/download" "$folder/micromamba"
  fi
  add_to_path "$folder"
}

# need_conda PACKAGE VERSION [OTHER_PACKAGE=VERSION...]
need_conda() {
  local package=$1 version=$2 prefix=$CACHE/$1-$2
  shift 2
  # The mark is written last, so an interrupted installation starts again.
  if [ ! -e "$prefix/.installed" ]; then
    need_micromamba
    say "Installing $package $version from conda-forge in $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --root-prefix "$CACHE/micromamba" --prefix "$prefix" \
      --override-channels --channel conda-forge "$package=$version" "$@" >&2 ||
      die "could not install $package $version"
    touch "$prefix/.installed"
  fi
  add_to_path "$prefix/bin"
}

# rust_has PATH_IN_ITS_LIBRARY
rust_has() { [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]; }

# rust_add PATH_IN_ITS_LIBRARY RUSTUP_ARGUMENT... Where rustup cannot, a whole toolchain is needed.
rust_add() {
  local part=$1
  shift
  rust_has "$part" && return
  if have rustup && [ ! -e "$CACHE/rust-$RUST_VERSION/.installed" ]; then
    say "Running rustup $*"
    rustup "$@" >&2 && rust_has "$part" && return
  fi
  need_conda_rust
}

need_conda_rust() {
  need_conda rust "$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" "rust-src=$RUST_VERSION"
}

# Any Rust from Cargo.toml's rust-version on.
need_rust() {
  have cargo || die "Rust is missing: see https://rustup.rs"
  rust_add "$WASM_TARGET" target add "$WASM_TARGET"
}

# A newer Rust brings new warnings, and may change the release's unstable flags.
need_pinned_rust() {
  if [[ $(rustc --version 2>/dev/null) != "rustc $RUST_VERSION "* ]]; then
    if have rustup && [ ! -e "$CACHE/rust-$RUST_VERSION/.installed" ] &&
      rustup toolchain install "$RUST_VERSION" --profile minimal -c clippy,rustfmt --no-self-update >&2; then
      export RUSTUP_TOOLCHAIN=$RUST_VERSION
    else
      need_conda_rust
    fi
  fi
  need_rust
}

need_oldest_rust() {
  local version
  version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  need_conda rust "$version" "rust-std-$WASM_TARGET=$version"
}

# The release compiles the standard library itself.
need_rust_source() { rust_add src/rust/library component add rust-src; }

need_trunk() {
  need_conda trunk "$TRUNK_VERSION"
  export TRUNK_SKIP_VERSION_CHECK=true
}

# need_program CRATE VERSION PROGRAM... Compiles them as programs.lock pins them.
need_program() {
  local crate=$1 version=$2 prefix=$CACHE/${1%[-_]cli*}-$2 scratch program
  shift 2
  if [ ! -d "$prefix/bin" ]; then
    say "Compiling $crate $version into $prefix; this takes a few minutes, once"
    scratch=$(mktemp -d)
    cp scripts/lib/programs.toml "$scratch/Cargo.toml"
    cp scripts/lib/programs.lock "$scratch/Cargo.lock"
    touch "$scratch/lib.rs"
    cargo build --locked --release --manifest-path "$scratch/Cargo.toml" \
      --target-dir "$scratch" --package "$crate@$version" >&2 || die "could not compile $crate $version"
    mkdir -p "$prefix" "$scratch/bin"
    for program in "$@"; do mv "$scratch/release/$program" "$scratch/bin"; done
    mv "$scratch/bin" "$prefix"
    rm -rf "$scratch"
  fi
  add_to_path "$prefix/bin"
}

# The program has to match the crate exactly, so Cargo.lock pins both.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  need_program wasm-bindgen-cli "$version" wasm-bindgen wasm-bindgen-test-runner
}

# need_npm build|test. The packages for tests include those for the build.
need_npm() {
  local mark=node_modules/.installed lock selection=--include=dev
  have npm || die "Node.js is missing: see https://nodejs.org"
  lock=$(cksum <package-lock.json)
  grep -qsx -e "$1 $lock" -e "test $lock" "$mark" && return
  [ "$1" = test ] || selection=--omit=dev
  say "Installing the npm packages needed to $1 in node_modules"
  npm ci "$selection" --ignore-scripts --no-audit --no-fund >&2 || die "npm ci failed"
  echo "$1 $lock" >"$mark"
}

# install_system DEBIAN_PACKAGE [HOMEBREW_CASK]
install_system() {
  [ "$(uname -s)" != Darwin ] || [ $# = 1 ] || die "$2 is missing; install it with: brew install --cask $2"
  if [ "$(id -u)" != 0 ] || ! have apt-get; then
    die "install the system package $1 (as Debian calls it), then run this again"
  fi
  say "Installing the system package $1"
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$1"; } >&2 ||
    die "could not install $1"
}

need_chrome() {
  node -e "import('./scripts/lib/chrome.js').then((chrome) => chrome.findChrome())" 2>/dev/null ||
    install_system chromium-headless-shell google-chrome
  # The snake's head and the apple are emoji, for which a bare Linux has no font.
  if [ "$(uname -s)" = Linux ] && [ -z "$(fc-list ':charset=1f432:color=true')" ]; then
    install_system fonts-noto-color-emoji
  fi
}

# Homebrew no longer has it, so on a Mac the one that matches Chrome comes from its makers.
install_chromedriver() {
  if [ "$(uname -s)" != Darwin ]; then
    install_system chromium-driver
    return
  fi
  local chrome major driver
  chrome=$(node -e "import('./scripts/lib/chrome.js').then((chrome) => console.log(chrome.findChrome()))")
  major=$("$chrome" --version | sed 's/[^0-9]*\([0-9]*\).*/\1/')
  driver=$(npx --yes @puppeteer/browsers@2 install "chromedriver@$major" --path "$CACHE") ||
    die "could not install chromedriver $major; put it on PATH, then run this again"
  # It prints the name, and then the path.
  add_to_path "$(dirname "${driver#* }")"
}

# The relay is part of the makers' Python package. `nostr-python` is a Python that has it.
need_nostr_relay() {
  local prefix=$CACHE/nostr-sdk-$NOSTR_SDK_VERSION python
  if ! "$prefix/bin/nostr-python" -c 'import nostr_sdk' 2>/dev/null; then
    python3 -m pip --version >/dev/null 2>&1 || need_conda python 3.12 pip
    python=$(python3 -c 'import sys; print(sys.executable)')
    say "Installing nostr-sdk $NOSTR_SDK_VERSION from PyPI in $prefix"
    rm -rf "$prefix"
    "$python" -m pip install --quiet --disable-pip-version-check --only-binary :all: \
      --target "$prefix/lib" "nostr-sdk==$NOSTR_SDK_VERSION" >&2 || die "could not install nostr-sdk"
    mkdir "$prefix/bin"
    printf '#!/usr/bin/env bash\nPYTHONPATH=%q exec %q "$@"\n' "$prefix/lib" "$python" >"$prefix/bin/nostr-python"
    chmod +x "$prefix/bin/nostr-python"
  fi
  add_to_path "$prefix/bin"
}

# Installing Debian's package would start a server that listens on every address. So only the
# libraries are installed, and the program is unpacked into the cache.
need_coturn() {
  local prefix=$CACHE/coturn scratch
  have turnserver && turnserver --version >/dev/null 2>&1 && return
  if ! "$prefix/bin/turnserver" --version >/dev/null 2>&1; then
    if [ "$(id -u)" != 0 ] || ! have apt-get; then
      die "install coturn, with apt-get or brew, then run this again"
    fi
    say "Unpacking the system package coturn into $prefix"
    scratch=$(mktemp -d)
    chmod a+rwx "$scratch"
    (
      cd "$scratch" && apt-get update -qq && apt-get download -qq coturn && dpkg-deb --extract coturn_*.deb . &&
        DEBIAN_FRONTEND=noninteractive apt-get satisfy -qq --yes --no-install-recommends \
          "$(dpkg-deb --field coturn_*.deb Depends)"
    ) >&2 || die "could not install coturn"
    mkdir -p "$prefix/bin"
    mv "$scratch/usr/bin/turnserver" "$prefix/bin"
    rm -rf "$scratch"
  fi
  add_to_path "$prefix/bin"
}

is_linux_on_intel() { [ "$(uname -sm)" = 'Linux x86_64' ]; }

# conda-forge has it only for Linux on Intel. Elsewhere the system's own serves.
need_firefox() {
  if is_linux_on_intel; then
    need_conda firefox "$FIREFOX_VERSION"
  elif ! have firefox && ! have firefox-esr && [ ! -d /Applications/Firefox.app ]; then
    install_system firefox-esr firefox
  fi
}

need_geckodriver() {
  if is_linux_on_intel; then
    need_conda geckodriver "$GECKODRIVER_VERSION"
  elif ! have geckodriver; then
    local prefix=$CACHE/geckodriver-$GECKODRIVER_VERSION
    cargo install --locked geckodriver --version "$GECKODRIVER_VERSION" --root "$prefix" >&2 ||
      die "could not install geckodriver $GECKODRIVER_VERSION"
    add_to_path "$prefix/bin"
  fi
}
