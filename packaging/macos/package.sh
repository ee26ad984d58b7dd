# shellcheck shell=bash
# A .zip of an .app for both of the Mac's processors.

package_macos() {
  [ "$(uname)" = Darwin ] || fail "The macOS package can only be made on a Mac."
  local app="$STAGE/Owl's Parlour.app" built=${FROM:-$STAGE} oldest=11.0 triple program side
  if [ -z "$FROM" ]; then
    for triple in {aarch64,x86_64}-apple-darwin; do
      need_target "$triple"
      MACOSX_DEPLOYMENT_TARGET=$oldest \
        cargo build --release --locked --target "$triple" --bin parlour --bin parlour-engine
    done
    for program in "${PROGRAMS[@]}"; do
      lipo -create -output "$built/$program" "$TARGET"/{aarch64,x86_64}-apple-darwin/release/"$program"
    done
  fi
  need_files "$built" "${PROGRAMS[@]}"
  mkdir -p "$app/Contents/MacOS" "$STAGE/icon.iconset"
  cp "$built"/parlour{,-engine} "$app/Contents/MacOS"
  fill packaging/macos/Info.plist -e "s/@OLDEST@/$oldest/" >"$app/Contents/Info.plist"
  add_papers "$app/Contents/Resources" aarch64-apple-darwin
  for side in 16 32 128 256 512; do
    sips -z $side $side web/icons/icon-512.png --out "$STAGE/icon.iconset/icon_${side}x$side.png" >/dev/null
  done
  iconutil --convert icns --output "$app/Contents/Resources/icon.icns" "$STAGE/icon.iconset"
  # Apple's processors run nothing unsigned. This signature names nobody.
  codesign --force --sign - "$app/Contents/MacOS/parlour-engine"
  codesign --force --sign - "$app"
  ditto -c -k --keepParent "$app" "$OUT/$NAME-$VERSION-macos.zip"
  echo "$OUT/$NAME-$VERSION-macos.zip"
}
