//! Synthesises the game's sounds and music: `make_sounds [FOLDER]`, by default into `assets/sounds`
//! and `assets/music`. The music needs the program `flac`.

mod effects;
mod music;
mod synth;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

/// A mono 16-bit PCM file.
fn wav(samples: &[i16], rate: u32) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    let mut file = Vec::from(*b"RIFF");
    file.extend((36 + length).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(16u32.to_le_bytes()); // the format chunk's length
    file.extend(1u16.to_le_bytes()); // PCM
    file.extend(1u16.to_le_bytes()); // channels
    file.extend(rate.to_le_bytes());
    file.extend((2 * rate).to_le_bytes()); // bytes a second
    file.extend(2u16.to_le_bytes()); // bytes a sample
    file.extend(16u16.to_le_bytes()); // bits a sample
    file.extend(b"data");
    file.extend(length.to_le_bytes());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}

/// FLAC, because it is the one small format that every browser reads and that adds no silence to
/// the ends of a loop.
fn write_flac(path: &Path, wav: &[u8]) -> io::Result<()> {
    let mut flac = Command::new("flac")
        .args(["--silent", "--force", "--best", "-ep", "--no-padding", "--no-seektable", "-", "-o"])
        .arg(path)
        .stdin(Stdio::piped())
        .spawn()
        .map_err(|cause| io::Error::other(format!("cannot run flac: {cause}")))?;
    flac.stdin.take().expect("it is piped").write_all(wav)?;
    if flac.wait()?.success() { Ok(()) } else { Err(io::Error::other("flac failed")) }
}

fn write_all(sounds: &Path, music: &Path) -> io::Result<()> {
    fs::create_dir_all(sounds)?;
    for (name, samples) in effects::all() {
        fs::write(sounds.join(name).with_extension("wav"), wav(&samples, synth::RATE))?;
        println!("{name:8} {:.2} s", samples.len() as f64 / f64::from(synth::RATE));
    }
    fs::create_dir_all(music)?;
    write_flac(&music.join("parlour.flac"), &wav(&music::piece(), music::RATE))
}

fn main() -> ExitCode {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let folder = |usual| env::args_os().nth(1).map_or_else(|| assets.join(usual), PathBuf::from);
    if let Err(error) = write_all(&folder("sounds"), &folder("music")) {
        eprintln!("cannot write the sounds: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
