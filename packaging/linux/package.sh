# shellcheck shell=bash
# A .deb and a .tar.gz, which hold the same tree.

package_linux() {
  local built=${FROM:-$TARGET/release} tree=$STAGE/deb/usr program
  need_packages help2man librsvg2-bin
  if [ -z "$FROM" ]; then
    need_game
    cargo build --release --locked --bin parlour --bin parlour-engine
  fi
  need_files "$built" "${PROGRAMS[@]}"
  for program in "${PROGRAMS[@]}"; do
    [ "$("$built/$program" --version)" = "$program $VERSION" ] ||
      fail "$built/$program is not version $VERSION."
    install -D "$built/$program" "$tree/bin/$program"
  done
  add_desktop_files "$tree/share"
  add_manuals "$tree"
  add_completions "$tree/share"
  add_papers "$tree/share/doc/$NAME" "$(rustc --print host-tuple)"

  local folder
  folder=$NAME-$VERSION-linux-$(uname -m)
  tar --create --gzip --file "$OUT/$folder.tar.gz" --directory "$STAGE/deb" --sort=name \
    --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" --transform "s/^usr/$folder/S" usr
  echo "$OUT/$folder.tar.gz"
  if command -v dpkg-deb >/dev/null; then
    make_deb "$STAGE/deb"
  else
    echo "There is no dpkg-deb here, so no .deb was made." >&2
  fi
}

# Writes standard input to a file, making its folder.
put() {
  mkdir -p "$(dirname "$1")"
  cat >"$1"
}

# The tags of the game's languages, English first.
languages() {
  echo en
  basename --multiple assets/text/*/ | grep -vx en || true
}

# A message's words in a language, on one line, or nothing if that language lacks it.
message() {
  awk -v id="$2" '
    /^[^ ]/ { on = $1 == id; sub(/^[^=]*=/, "") }
    on && NF { sub(/^ +/, ""); words = words gap $0; gap = " " }
    END { print words }' "assets/text/$1"/*.ftl
}

# Copies a `desktop` or an `xml` file. A line that names a message, as {app_title}, is given once in
# each language.
translate() {
  local line before id after tag words
  while IFS= read -r line; do
    [[ $line =~ ^(.*)([=\>])\{([a-z_-]+)\}(.*)$ ]] || { echo "$line"; continue; }
    before=${BASH_REMATCH[1]} id=${BASH_REMATCH[3]} after=${BASH_REMATCH[4]}
    for tag in $(languages); do
      words=$(message "$tag" "$id")
      [[ $words != *"{"* && $tag:$words != en: ]] || fail "The message $id must be plain words in $tag."
      [ -n "$words" ] || continue
      [ "$1" = desktop ] || words=$(sed 's/&/\&amp;/g; s/</\&lt;/g' <<<"$words")
      case $1:$tag in
        desktop:en) echo "$before=$words" ;;
        desktop:*) echo "${before}[${tag/-/_}]=$words" ;;
        xml:en) echo "$before>$words$after" ;;
        xml:*) echo "$before xml:lang=\"$tag\">$words$after" ;;
      esac
    done
  done
}

add_desktop_files() {
  local side icons=$1/icons/hicolor homepage='/@URL@/d'
  translate desktop <"packaging/linux/$NAME.desktop" | put "$1/applications/$NAME.desktop"
  put "$icons/scalable/apps/$NAME.svg" <assets/art/icon.svg
  for side in 32 48 64 128 256; do
    rsvg-convert -w $side -h $side assets/art/icon.svg | put "$icons/${side}x$side/apps/$NAME.png"
  done
  [ -z "${PARLOUR_URL:-}" ] || homepage="s|@URL@|${PARLOUR_URL//&/\\&amp;}|"
  fill packaging/linux/metainfo.xml -e "$homepage" \
    -e "s/@DATE@/$(date -u -d "@$SOURCE_DATE_EPOCH" +%F)/" |
    translate xml | put "$1/metainfo/$APP_ID.metainfo.xml"
}

# The manuals and the completions come from the programs' own help, so neither can fall behind it.
add_manuals() {
  local engine=$1/bin/parlour-engine verb
  manual() {
    help2man --no-info --source "Owl's Parlour $VERSION" --include "$3" --section "$2" "$1/bin/$4" |
      gzip -9n | put "$1/share/man/man$2/$4.$2.gz"
  }
  {
    cat packaging/linux/parlour-engine.h2m
    echo '[VERBS IN FULL]'
    for verb in $("$engine" --help | sed -n '/^Verbs:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'); do
      [ "$verb" != help ] || continue
      printf '.SS %s\n.nf\n' "$verb"
      "$engine" flip "$verb" --help | fold -s -w 72 | sed 's/\\/\\e/g; s/-/\\-/g; s/^/\\\&/'
      echo .fi
    done
  } >"$STAGE/parlour-engine.h2m"
  manual "$1" 6 packaging/linux/parlour.h2m parlour
  manual "$1" 1 "$STAGE/parlour-engine.h2m" parlour-engine
}

add_completions() {
  local games tags program
  games=$(basename --suffix .ron assets/lessons/*.ron | xargs)
  tags=$(languages | xargs)
  completion() {
    fill "packaging/linux/completion.$1" -e "s/@GAMES@/$games/" -e "s/@LANGUAGES@/$tags/" | put "$2"
  }
  completion zsh "$1/zsh/vendor-completions/_parlour"
  for program in "${PROGRAMS[@]}"; do
    completion bash "$1/bash-completion/completions/$program"
    completion fish "$1/fish/vendor_completions.d/$program.fish"
  done
}

make_deb() {
  need_packages dpkg-dev
  local papers=$1/usr/share/doc/$NAME architecture linked
  architecture=$(dpkg --print-architecture)
  put "$papers/copyright" <packaging/linux/copyright
  cat LICENSE-MIT >>"$papers/copyright"
  gzip -9n <CHANGELOG.md >"$papers/changelog.gz"
  rm "$papers"/{CHANGELOG.md,LICENSE-*}

  # dpkg-shlibdeps runs only beside a source package.
  put "$STAGE/debian/control" </dev/null
  linked=$(cd "$STAGE" && dpkg-shlibdeps -O "$1"/usr/bin/* 2>"$STAGE/errors") ||
    fail "$(cat "$STAGE/errors")"
  fill packaging/linux/control -e "s/@ARCHITECTURE@/$architecture/" \
    -e "s/@EMAIL@/${DEBEMAIL:-maintainers@owls-parlour.invalid}/" \
    -e "s#@LINKED@#${linked#shlibs:Depends=}#" \
    -e "s/@SIZE@/$(du -sk --apparent-size "$1" | cut -f1)/" | put "$1/DEBIAN/control"
  (cd "$1" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zxz --build "$1" "$OUT" >/dev/null
  echo "$OUT/${NAME}_${VERSION}_$architecture.deb"
}
