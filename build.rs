//! `include_dir!` does not notice a new file, and a new language is only new files.

fn main() {
    println!("cargo::rerun-if-changed=assets/text");
}
