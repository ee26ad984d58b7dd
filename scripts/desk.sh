# shellcheck shell=bash
# Sourced by the scripts that run the game on a private X server.

need_game
need_packages xvfb xdotool imagemagick
cargo build --release --locked --bin parlour
PARLOUR=${CARGO_TARGET_DIR:-target}/release/parlour
DESK=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; rm -rf "$DESK"' EXIT

mkfifo "$DESK/display"
Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset -fbdir "$DESK" 3>"$DESK/display" &
DISPLAY=:$(head -1 "$DESK/display")
export DISPLAY WINIT_X11_SCALE_FACTOR=1
unset WAYLAND_DISPLAY

# Starts the game with these flags, and sets GAME to its process and WINDOW to its window.
open_game() {
  "$PARLOUR" --data-dir "$DESK/saves" "$@" 2>"$DESK/errors" &
  GAME=$!
  until WINDOW=$(xdotool search --onlyvisible --name "^Owl's Parlour$"); do sleep 0.02; done
  xdotool windowmove "$WINDOW" 0 0 windowfocus "$WINDOW"
}

close_game() {
  kill "$GAME"
  wait "$GAME" || true
}

keys() {
  xdotool key --delay 250 "$@"
}
