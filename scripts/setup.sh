# shellcheck shell=bash
# Sourced by the other scripts: finds what is missing, says what, and installs it.

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
WINDOW_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

# Asks on a terminal. Anywhere else nobody could answer, so it goes ahead.
confirm() {
  echo "$1" >&2
  [ -t 0 ] || return 0
  local answer
  read -r -p "Install now? [Y/n] " answer
  case "$answer" in
    "" | [Yy]*) ;;
    *) echo "Nothing was installed." >&2; exit 1 ;;
  esac
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the next step fails, install your system's $*." >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" == installed* ]] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  confirm "These system packages are missing: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
  local wanted found
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
  if [ -n "$found" ] && printf '%s\n' "$wanted" "$found" | sort --check=quiet --version-sort; then
    return
  fi
  confirm "Rust $wanted or later is missing (found: ${found:-none})."
  if ! command -v rustup >/dev/null; then
    need_packages curl ca-certificates
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      sh -s -- -y --no-modify-path --default-toolchain "$wanted"
  fi
  rustup toolchain install "$wanted"
  export RUSTUP_TOOLCHAIN=$wanted
}

need_game() {
  need_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}"
  need_rust
}
