# shellcheck shell=bash disable=SC2034
# What every kind of package shares. It keeps to the bash 3.2 that macOS has.

manifest() {
  sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | sed -n 1p
}

NAME=$(manifest name)
VERSION=$(manifest version)
APP_ID=games.owlsparlour.Parlour
PROGRAMS=(parlour parlour-engine)
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
OUT=$PWD/packages
STAGE=$(mktemp -d)
trap 'rm -rf "$STAGE"' EXIT
umask 022
# The tools date what they make by this, so that packing a commit again gives the same files.
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}

fail() {
  echo "$1" >&2
  exit 1
}

need_files() {
  local file
  for file in "${@:2}"; do
    [ -f "$1/$file" ] || fail "There is no $file in $1."
  done
}

need_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] && return
  confirm "Rust's $1 target is missing."
  rustup target add "$1"
}

# Prints a template with @VERSION@ and the like filled in. Further arguments go to sed.
fill() {
  sed -e "s/@VERSION@/$VERSION/g" -e "s/@APP_ID@/$APP_ID/g" "${@:2}" "$1"
}

# Puts the papers into a folder. The other arguments are those of `third_party_licences`.
add_papers() {
  mkdir -p "$1"
  cp CHANGELOG.md LICENSE-APACHE LICENSE-MIT "$1"
  third_party_licences "${@:2}" >"$1/THIRD-PARTY-LICENSES.txt"
}

# Zips a folder of the stage, under its own name.
zip_up() {
  need_packages zip
  rm -f "$OUT/$1.zip"
  (cd "$STAGE" && zip -q -r -9 -X "$OUT/$1.zip" "$1")
  echo "$OUT/$1.zip"
}
