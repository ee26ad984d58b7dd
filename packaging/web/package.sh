# shellcheck shell=bash
# A .zip of the browser build, to unpack on any static host.

package_web() {
  local built=${FROM:-dist} folder=$NAME-$VERSION-web
  [ -n "$FROM" ] || scripts/web build
  need_files "$built" index.html service-worker.js
  cp -R "$built" "$STAGE/$folder"
  add_papers "$STAGE/$folder" wasm32-unknown-unknown
  zip_up "$folder"
}
