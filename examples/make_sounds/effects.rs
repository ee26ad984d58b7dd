//! The short sounds. Their tunes and the music share the key of C, so any that overlap agree.

use crate::synth::{Material, Sound};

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

const WOOD: Material = &[(1.0, 1.0, 0.022), (2.3, 0.7, 0.014), (4.1, 0.4, 0.008)];
const PLASTIC: Material = &[(1.0, 1.0, 0.013), (1.6, 0.7, 0.01), (2.7, 0.35, 0.006)];
const ICE: Material = &[(1.0, 1.0, 0.016), (1.5, 0.5, 0.02), (2.3, 0.25, 0.008)];
const MARIMBA: Material = &[(1.0, 1.0, 0.17), (4.0, 0.2, 0.04), (9.2, 0.04, 0.012)];
const MUTED_BAR: Material = &[(1.0, 1.0, 0.04), (2.0, 0.3, 0.025), (4.0, 0.12, 0.012)];
const GLASS: Material = &[(1.0, 1.0, 0.22), (2.0, 0.2, 0.12), (3.0, 0.07, 0.06)];

/// Each sound's name and samples.
pub fn all() -> Vec<(&'static str, Vec<i16>)> {
    [board_sounds(), tunes(), button_sounds()].concat()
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
