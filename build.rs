//! Lists the folders of `assets/text`, so that a new language needs no code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets/text");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // A browser fetches any language but English when it is wanted.
    let embeds_all = env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    let (mut keys, mut languages, mut fonts) = (Vec::new(), String::new(), String::new());
    for folder in entries(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("assets/text"))? {
        let Some(tag) = folder.file_name().and_then(|it| it.to_str()).filter(|_| folder.is_dir())
        else {
            continue;
        };
        let text = messages(&folder)?;
        if tag == "en" {
            keys = definitions(&text).map(|(id, _)| id.replace('_', ".")).collect();
            keys.sort();
        }
        let name = definitions(&text).find(|(id, _)| *id == "language_name");
        let (name, file) = (name.map_or(tag, |(_, name)| name), format!("{tag}.ftl"));
        fs::write(out.join(&file), &text)?;
        let embedded = include("include_str", "OUT_DIR", &file, embeds_all || tag == "en");
        writeln!(languages, "({tag:?}, {name:?}, {embedded}),")?;
        if folder.join("font.ttf").exists() {
            let [font, of_name] = [("font", embeds_all), ("name", true)].map(|(name, wanted)| {
                let file = format!("assets/text/{tag}/{name}.ttf");
                include(
                    "include_bytes",
                    "CARGO_MANIFEST_DIR",
                    &file,
                    wanted && Path::new(&file).exists(),
                )
            });
            writeln!(fonts, "OwnFont {{ tag: {tag:?}, whole: {font}, of_name: {of_name} }},")?;
        }
    }
    fs::write(out.join("keys.rs"), format!("&{keys:?}"))?;
    fs::write(out.join("languages.rs"), format!("&[{languages}]"))?;
    Ok(fs::write(out.join("fonts.rs"), format!("&[{fonts}]"))?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// A folder's Fluent files as one, without their comments.
fn messages(folder: &Path) -> io::Result<String> {
    let mut text = String::new();
    for file in entries(folder)?.iter().filter(|it| it.extension().is_some_and(|it| it == "ftl")) {
        let source = fs::read_to_string(file)?;
        let lines = source.trim_start_matches('\u{feff}').lines();
        text.extend(lines.filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]));
    }
    Ok(text)
}

/// Each message's id, and the rest of its first line.
fn definitions(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = text.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_alphabetic()));
    starts.filter_map(|line| line.split_once('=')).map(|(id, rest)| (id.trim(), rest.trim()))
}

/// Names the folder by its `variable`, since Cargo keeps this script's output when a checkout moves.
fn include(how: &str, variable: &str, file: &str, wanted: bool) -> String {
    let path = format!("concat!(env!({variable:?}), \"/\", {file:?})");
    if wanted { format!("Some({how}!({path}))") } else { "None".to_owned() }
}
