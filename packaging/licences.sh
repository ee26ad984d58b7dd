# shellcheck shell=bash
# The notices that the licences of the fonts and the libraries ask a package to carry.

# A line for each crate that is linked in for a target: its folder, then how to credit it.
linked_crates() {
  cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p}' \
    "${@:2}" >"$STAGE/crates"
  cargo metadata --locked --format-version 1 --filter-platform "$1" "${@:2}" |
    jq -r --rawfile linked "$STAGE/crates" '
      ($linked | split("\n") | map(rtrimstr(" (*)"))) as $linked
      | .packages[]
      | select(.source and ("\(.name) v\(.version)" | IN($linked[])))
      | [
          (.manifest_path | rtrimstr("/Cargo.toml")),
          "\(.name) \(.version)",
          .license // "see its text",
          ([.repository // empty] + .authors | join(", "))
        ]
      | join("\t")'
}

rule() {
  printf '\n%s\n%s\n\n' '===============================================================================' "$1"
}

# Prints the notices for a target. Further arguments go to cargo.
third_party_licences() {
  local texts=$STAGE/texts folder crate licence credit file sum
  rm -rf "$texts"
  mkdir "$texts"
  linked_crates "$@" >"$STAGE/linked"
  cat packaging/licences.txt
  rule Libraries
  while IFS=$'\t' read -r folder crate licence credit; do
    echo "$crate ($licence) $credit"
    # Hundreds of crates share a few texts, so each text is given once.
    find "$folder" -maxdepth 3 -type f ! -name '*.rs' \( -iname '*licen[cs]e*' -o -iname 'copying*' \
      -o -iname 'copyright*' -o -iname 'notice*' -o -ipath "$folder/licen[cs]es/*" \) |
      while read -r file; do
        sum=$(tr -d '[:space:]' <"$file" | cksum | tr ' ' -)
        [ -e "$texts/$sum.text" ] || cp "$file" "$texts/$sum.text"
        echo "$crate" >>"$texts/$sum.crates"
      done
  done <"$STAGE/linked"
  find assets -name '*OFL.txt' | sort | while read -r file; do
    rule "The font ${file#assets/}"
    cat "$file"
  done
  for file in "$texts"/*.text; do
    rule "$(uniq "${file%.text}.crates")"
    cat "$file"
  done
}
