//! Synthesises the game's sounds: `make_sounds [FOLDER]`, by default into `assets/sounds`.
//!
//! A struck thing rings as a few decaying sine waves (its modes), and water as bubbles whose
//! pitch rises. The tunes share the key of C, so sounds that overlap still agree.

use std::f64::consts::{PI, TAU};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

const RATE: u32 = 22_050;
/// The peak of most sounds, in dB below full scale: room for several at once.
const SOFT: f64 = -9.0;

const C4: f64 = 261.63;
const E4: f64 = 329.63;
const F4: f64 = 349.23;
const G4: f64 = 392.0;
const A4: f64 = 440.0;
const C5: f64 = 2.0 * C4;
const D5: f64 = 587.33;
const E5: f64 = 2.0 * E4;
const G5: f64 = 2.0 * G4;
const C6: f64 = 2.0 * C5;
const E6: f64 = 2.0 * E5;

/// Each mode's (multiple of the pitch, strength, seconds to fall to 1/e).
type Material = &'static [(f64, f64, f64)];

const WOOD: Material = &[(1.0, 1.0, 0.022), (2.3, 0.7, 0.014), (4.1, 0.4, 0.008)];
const PLASTIC: Material = &[(1.0, 1.0, 0.013), (1.6, 0.7, 0.01), (2.7, 0.35, 0.006)];
const ICE: Material = &[(1.0, 1.0, 0.016), (1.5, 0.5, 0.02), (2.3, 0.25, 0.008)];
const MARIMBA: Material = &[(1.0, 1.0, 0.17), (4.0, 0.2, 0.04), (9.2, 0.04, 0.012)];
const MUTED_BAR: Material = &[(1.0, 1.0, 0.04), (2.0, 0.3, 0.025), (4.0, 0.12, 0.012)];
const GLASS: Material = &[(1.0, 1.0, 0.22), (2.0, 0.2, 0.12), (3.0, 0.07, 0.06)];

/// A sound being built up in layers. Times are in seconds and pitches in hertz.
struct Sound(Vec<f64>);

impl Sound {
    fn lasting(seconds: f64) -> Self {
        Self(vec![0.0; samples(seconds)])
    }

    /// Adds a wave, given as a function of the time since `start`.
    fn layer(mut self, start: f64, mut wave: impl FnMut(f64) -> f64) -> Self {
        for (index, sample) in self.0.iter_mut().skip(samples(start)).enumerate() {
            *sample += wave(seconds(index));
        }
        self
    }

    fn strike(self, start: f64, material: Material, pitch: f64, gain: f64) -> Self {
        self.layer(start, |t| {
            let modes = material.iter().map(|&(multiple, strength, decay)| {
                strength * (-t / decay).exp() * (TAU * pitch * multiple * t).sin()
            });
            gain * ease(t / 0.0015) * modes.sum::<f64>()
        })
    }

    /// Strikes each (start, pitch, gain) in turn.
    fn strikes(self, material: Material, notes: &[(f64, f64, f64)]) -> Self {
        notes
            .iter()
            .fold(self, |sound, &(start, pitch, gain)| sound.strike(start, material, pitch, gain))
    }

    /// A puff of noise in a band around `pitch`: felt, snow, spray or breath.
    fn rustle(self, start: f64, pitch: f64, decay: f64, gain: f64) -> Self {
        // Two poles each side of the band keep the hiss out.
        let follow = 1.0 - (-TAU * pitch / f64::from(RATE)).exp();
        let mut poles = [0.0; 4];
        let mut noise = 0x9e37_79b9 ^ samples(start) as u32;
        self.layer(start, |t| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let mut signal = f64::from(noise) / f64::from(u32::MAX) * 2.0 - 1.0;
            for (index, pole) in poles.iter_mut().enumerate() {
                *pole += follow * (signal - *pole);
                signal = if index < 2 { signal - *pole } else { *pole };
            }
            10.0 * gain * ease(t / (0.3 * decay)) * (-t / decay).exp() * signal
        })
    }

    /// A bubble's pitch rises as it nears the surface, and small ones die away sooner.
    fn bubble(self, start: f64, pitch: f64, gain: f64) -> Self {
        let decay = 14.0 / pitch;
        self.layer(start, |t| {
            let phase = TAU * pitch * t * (1.0 + 0.16 * t / decay);
            gain * ease(t / 0.004) * (-t / decay).exp() * phase.sin()
        })
    }

    /// One hollow "hoo", which swells, lifts in pitch and sinks again.
    fn coo(self, start: f64, length: f64, pitch: f64, gain: f64) -> Self {
        let mut phase = 0.0;
        self.layer(start, |t| {
            let part = (t / length).min(1.0);
            let bend = 0.94 + 0.09 * (PI * part.powf(0.6)).sin() + 0.008 * (TAU * 11.0 * t).sin();
            phase += TAU * pitch * bend / f64::from(RATE);
            let tone = phase.sin() + 0.13 * (2.0 * phase).sin() + 0.03 * (3.0 * phase).sin();
            gain * ease(part / 0.2) * ease((1.0 - part) / 0.6) * tone
        })
        .rustle(start, 2.0 * pitch, length / 3.0, 0.02 * gain)
    }

    /// One nasal bray: a buzz that rises and falls, with its strength round one resonance.
    fn honk(self, start: f64, length: f64, pitch: f64) -> Self {
        let mut phase = 0.0;
        self.layer(start, |t| {
            let part = (t / length).min(1.0);
            phase += TAU * pitch * (0.85 + 0.25 * (PI * part).sin()) / f64::from(RATE);
            let strength = |n: f64| (-((n * pitch - 1500.0) / 900.0).powi(2)).exp();
            let buzz: f64 = (1..8).map(f64::from).map(|n| strength(n) * (n * phase).sin()).sum();
            ease(part / 0.15)
                * ease((1.0 - part) / 0.4)
                * (1.0 + 0.3 * (TAU * 38.0 * t).sin())
                * buzz
        })
    }

    /// Fades the tail to silence, so that it cannot click, and scales the peak to `decibels`.
    fn finish(mut self, decibels: f64) -> Vec<i16> {
        let fade = 0.3 * self.0.len() as f64;
        for (from_end, sample) in self.0.iter_mut().rev().enumerate() {
            *sample *= ease(from_end as f64 / fade);
        }
        let peak = self.0.iter().fold(0.0, |peak, s| s.abs().max(peak));
        let scale = f64::from(i16::MAX) * 10f64.powf(decibels / 20.0) / peak;
        self.0.iter().map(|s| (s * scale).round() as i16).collect()
    }
}

fn samples(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

fn seconds(samples: usize) -> f64 {
    samples as f64 / f64::from(RATE)
}

/// Rises smoothly from 0 to 1 as `x` does, then stays there.
fn ease(x: f64) -> f64 {
    0.5 - 0.5 * (PI * x.min(1.0)).cos()
}

/// Discs, feet, ice and water. Those that come in quick runs are quieter.
fn board_sounds() -> Vec<(&'static str, Vec<i16>)> {
    let place = Sound::lasting(0.15)
        .strike(0.0, WOOD, 310.0, 1.0)
        .strike(0.0, PLASTIC, 1150.0, 0.35)
        .rustle(0.0, 1200.0, 0.008, 0.3);
    let flip = Sound::lasting(0.11)
        .rustle(0.0, 1600.0, 0.016, 0.15)
        .strike(0.022, PLASTIC, 880.0, 1.0)
        .strike(0.022, WOOD, 440.0, 0.4);
    let drop = [(0.0, 1.0), (0.13, 0.4), (0.205, 0.16)].into_iter().fold(
        Sound::lasting(0.32),
        |sound, (start, gain)| {
            sound
                .strike(start, PLASTIC, 980.0 + 300.0 * start, gain)
                .strike(start, WOOD, 250.0, 0.7 * gain * gain)
                .rustle(start, 2400.0, 0.004, 0.35 * gain)
        },
    );
    let step = Sound::lasting(0.17)
        .strikes(WOOD, &[(0.0, 240.0, 1.0), (0.08, 285.0, 0.7)])
        .rustle(0.0, 1400.0, 0.014, 0.4)
        .rustle(0.08, 1700.0, 0.012, 0.3);
    let splinters = [
        (0.0, 1500.0, 0.6),
        (0.024, 2150.0, 0.4),
        (0.058, 1250.0, 1.0),
        (0.073, 2500.0, 0.45),
        (0.112, 1850.0, 0.35),
        (0.165, 2750.0, 0.18),
    ];
    let crack = splinters
        .iter()
        .fold(Sound::lasting(0.28), |sound, &(start, pitch, gain)| {
            sound.rustle(start, pitch, 0.007, 0.8 * gain)
        })
        .strikes(ICE, &splinters)
        .strike(0.058, WOOD, 190.0, 0.7);
    let splash = Sound::lasting(0.52)
        .bubble(0.0, 250.0, 1.0)
        .rustle(0.015, 1300.0, 0.1, 0.3)
        .bubble(0.09, 520.0, 0.45)
        .bubble(0.16, 830.0, 0.3)
        .bubble(0.22, 640.0, 0.3)
        .bubble(0.3, 1100.0, 0.16)
        .bubble(0.37, 900.0, 0.1);
    vec![
        ("place", place.finish(SOFT)),
        ("flip", flip.finish(SOFT - 3.0)),
        ("drop", drop.finish(SOFT)),
        ("step", step.finish(SOFT - 1.0)),
        ("crack", crack.finish(SOFT)),
        ("splash", splash.finish(SOFT)),
        ("call", Sound::lasting(0.5).honk(0.0, 0.12, G4).honk(0.16, 0.26, A4).finish(SOFT - 5.0)),
    ]
}

/// The owl and the tunes. Held notes sound louder than knocks, so most peak a little lower.
fn tunes() -> Vec<(&'static str, Vec<i16>)> {
    let hoot = Sound::lasting(0.62).coo(0.0, 0.16, A4, 0.8).coo(0.21, 0.38, G4, 1.0);
    let pass = Sound::lasting(0.42).strikes(MARIMBA, &[(0.0, D5, 0.9), (0.12, A4, 1.0)]);
    let fanfare = [
        (0.0, G4, 0.7),
        (0.1, C5, 0.75),
        (0.2, E5, 0.8),
        (0.3, G5, 0.9),
        (0.46, E5, 0.6),
        (0.57, C4, 0.6),
        (0.58, G5, 0.5),
    ];
    let win = Sound::lasting(1.3)
        .strikes(MARIMBA, &fanfare)
        .strikes(GLASS, &[(0.57, C6, 0.8), (0.68, E6, 0.25)]);
    // A loss comes to rest on a major chord: a kind word, not a telling-off.
    let sigh = [(0.0, A4, 0.9), (0.19, F4, 0.8), (0.42, E4, 0.7), (0.43, C4, 0.6)];
    let lose = Sound::lasting(0.95).strikes(MARIMBA, &sigh);
    let level = [(0.0, G4, 0.8), (0.14, D5, 0.8), (0.3, G4, 0.6), (0.31, D5, 0.6)];
    let draw = Sound::lasting(0.75).strikes(MARIMBA, &level);
    let correct = Sound::lasting(0.55).strikes(GLASS, &[(0.0, G5, 0.7), (0.09, C6, 1.0)]);
    vec![
        ("hoot", hoot.finish(SOFT - 3.0)),
        ("pass", pass.finish(SOFT - 2.0)),
        ("win", win.finish(SOFT)),
        ("lose", lose.finish(SOFT - 1.0)),
        ("draw", draw.finish(SOFT - 1.0)),
        ("correct", correct.finish(SOFT - 2.0)),
    ]
}

fn button_sounds() -> Vec<(&'static str, Vec<i16>)> {
    let tick = Sound::lasting(0.045).strike(0.0, PLASTIC, C6, 1.0);
    let press = Sound::lasting(0.11).strike(0.0, MUTED_BAR, E5, 1.0);
    let undo = Sound::lasting(0.2).strikes(MUTED_BAR, &[(0.0, G5, 0.8), (0.06, C5, 1.0)]);
    let refuse = Sound::lasting(0.25).strikes(MUTED_BAR, &[(0.0, C4, 1.0), (0.1, A4 / 2.0, 0.9)]);
    vec![
        ("tick", tick.finish(SOFT - 8.0)),
        ("press", press.finish(SOFT - 2.0)),
        ("undo", undo.finish(SOFT - 2.0)),
        ("refuse", refuse.finish(SOFT)),
    ]
}

/// A mono 16-bit PCM file.
fn wav(samples: &[i16]) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    let mut file = Vec::from(*b"RIFF");
    file.extend((36 + length).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(16u32.to_le_bytes()); // the format chunk's length
    file.extend(1u16.to_le_bytes()); // PCM
    file.extend(1u16.to_le_bytes()); // channels
    file.extend(RATE.to_le_bytes());
    file.extend((2 * RATE).to_le_bytes()); // bytes a second
    file.extend(2u16.to_le_bytes()); // bytes a sample
    file.extend(16u16.to_le_bytes()); // bits a sample
    file.extend(b"data");
    file.extend(length.to_le_bytes());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}

fn main() -> ExitCode {
    let folder = env::args_os().nth(1).map_or_else(
        || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("assets/sounds"),
        PathBuf::from,
    );
    for (name, samples) in [board_sounds(), tunes(), button_sounds()].concat() {
        let path = folder.join(name).with_extension("wav");
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&path, wav(&samples)));
        if let Err(error) = written {
            eprintln!("cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
        println!("{name:8} {:.2} s", seconds(samples.len()));
    }
    ExitCode::SUCCESS
}
