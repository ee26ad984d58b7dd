# shellcheck shell=bash
# A .zip for Windows, cross-compiled with MinGW.

WINDOWS=x86_64-pc-windows-gnu

package_windows() {
  local built=${FROM:-$TARGET/$WINDOWS/release} folder=$NAME-$VERSION-windows-x86_64
  need_packages gcc-mingw-w64-x86-64-win32
  if [ -z "$FROM" ]; then
    need_packages build-essential
    need_target $WINDOWS
    windows_resources "$TARGET/$WINDOWS"
    # The game has an icon and no console behind it. The engine is a console program.
    cargo rustc --release --locked --target $WINDOWS --bin parlour -- \
      "-Clink-arg=$RESOURCES" -Clink-arg=-Wl,--subsystem,windows
    cargo build --release --locked --target $WINDOWS --bin parlour-engine
  fi
  need_files "$built" parlour.exe parlour-engine.exe
  add_papers "$STAGE/$folder" $WINDOWS
  cp "$built"/parlour{,-engine}.exe "$STAGE/$folder"
  {
    rule 'The MinGW-w64 runtime'
    cat /usr/share/doc/mingw-w64-common/copyright
  } >>"$STAGE/$folder/THIRD-PARTY-LICENSES.txt"
  zip_up "$folder"
}

# Makes the icon and the version into an object in a folder, and sets RESOURCES to it. The name
# follows the contents, since cargo links again only when an argument changes.
windows_resources() {
  need_packages librsvg2-bin icoutils
  local side
  for side in 16 24 32 48 256; do
    rsvg-convert -w $side -h $side assets/art/icon.svg >"$STAGE/icon-$side.png"
  done
  icotool --create --output "$STAGE/icon.ico" "$STAGE"/icon-??.png --raw "$STAGE/icon-256.png"
  fill packaging/windows/parlour.rc -e "s/@NUMBERS@/$(tr . , <<<"${VERSION%%[-+]*}"),0/" >"$STAGE/parlour.rc"
  RESOURCES=$1/resources-$(cat "$STAGE/icon.ico" "$STAGE/parlour.rc" | cksum | tr ' ' -).o
  mkdir -p "$1"
  x86_64-w64-mingw32-windres --include-dir "$STAGE" "$STAGE/parlour.rc" "$RESOURCES"
}
