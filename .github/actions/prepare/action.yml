name: Prepare
description: Pins Rust and Node.js, and restores a build. The project's scripts install the rest.

inputs:
  cache:
    description: The name of the cache to use, if any.
    default: ""

runs:
  using: composite
  steps:
    # The runner's own Rust is the latest, whose clippy has lints that the project's has not.
    - shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        echo "RUSTUP_TOOLCHAIN=$version" >>"$GITHUB_ENV"
        echo "CARGO_TARGET_DIR=$HOME/.cache/owls-parlour/target" >>"$GITHUB_ENV"
        if command -v rustup; then
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
        fi
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - if: inputs.cache
      uses: actions/cache@v4
      with:
        path: |
          ~/.cargo/registry
          ~/.cache/owls-parlour
        key: ${{ inputs.cache }}-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
        restore-keys: ${{ inputs.cache }}-
