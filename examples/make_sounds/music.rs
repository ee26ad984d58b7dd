//! The parlour's music: a slow waltz of 32 bars, for a felt piano and a music box.
//!
//! It is written on a circle. What rings on past the last bar lands in the first, so the loop has
//! no seam.

use crate::synth::{Material, ease, ring};

/// Nothing in it is higher than 5 kHz.
pub const RATE: u32 = 16_000;
/// Seconds to a quaver, of which a bar has six.
const QUAVER: f64 = 0.375;
/// In dB below full scale: well under the game's sounds.
const PEAK: f64 = -12.0;
/// Samples are multiples of this. The bits below it cannot be heard, and would not compress.
const GRAIN: f64 = 8.0;

/// Two strings a little apart, which beat slowly, and overtones that the felt soon stops.
const FELT: Material = &[
    (1.0, 0.7, 1.3),
    (1.0012, 0.3, 1.9),
    (2.001, 0.36, 0.8),
    (3.004, 0.11, 0.45),
    (4.009, 0.035, 0.25),
];
const COMB: Material = &[(1.0, 1.0, 0.9), (2.0, 0.08, 0.4), (4.2, 0.025, 0.07)];

/// Each bar's left hand, from the bass up, and its tune in quavers. A dash holds a note.
const SCORE: [(&str, &str); 32] = [
    // The tune, over a bass that walks down the scale, ends on a question.
    ("C3 G3 E4", "E5 - - - G5 -"),
    ("B2 G3 E4", "G5 - - E5 D5 -"),
    ("A2 E3 C4", "C5 - - - E5 -"),
    ("G2 E3 C4", "E5 - - D5 C5 -"),
    ("F2 F3 C4", "A4 - C5 - F5 -"),
    ("E2 G3 C4", "E5 - - D5 C5 -"),
    ("D3 A3 C4", "F5 - - E5 F5 -"),
    ("G2 G3 B3", "D5 - - - - -"),
    // Again, with warmer chords, and it comes home.
    ("C3 G3 E4", "E5 - - - G5 -"),
    ("B2 G#3 E4", "G#5 - - E5 D5 -"),
    ("A2 A3 E4", "C5 - E5 - A5 -"),
    ("G2 Bb3 C4", "G5 - - - E5 -"),
    ("F2 A3 C4", "F5 - - G5 A5 -"),
    ("G2 G3 E4", "G5 - E5 - C5 -"),
    ("G2 F3 D4", "D5 - - C5 B4 -"),
    ("C3 E3 G3", "C5 - - - - -"),
    // The music box wanders off in A minor, and finds its way back through D7.
    ("A2 E3 C4", "E5 - A5 B5 C6 -"),
    ("E2 G3 B3", "B5 - - - G5 -"),
    ("F2 F3 C4", "A5 - F5 G5 A5 -"),
    ("C3 G3 E4", "G5 - - - E5 -"),
    ("D3 A3 D4", "F5 - D5 E5 F5 -"),
    ("A2 A3 C4", "E5 - - - C5 -"),
    ("D3 F#3 C4", "D5 - F#5 - A5 -"),
    ("G2 G3 B3", "G5 - - F5 D5 -"),
    // Both play the tune. It sighs on F minor, and leads round to the start.
    ("C3 G3 E4", "E5 - - - G5 -"),
    ("B2 G#3 E4", "G#5 - - E5 D5 -"),
    ("A2 A3 E4", "C5 - E5 - A5 -"),
    ("G2 Bb3 C4", "G5 - - - E5 -"),
    ("F2 A3 C4", "A5 - - G5 F5 -"),
    ("F2 Ab3 C4", "Ab5 - - F5 D5 -"),
    ("G2 G3 C4", "E5 - - D5 C5 -"),
    ("G2 F3 B3", "D5 - - - - -"),
];

/// Who has the tune in each eight bars: (instrument, multiple of the pitch, gain).
const VOICES: [&[(Material, f64, f64)]; 4] = [
    &[(FELT, 1.0, 0.85)],
    &[(FELT, 1.0, 0.6), (COMB, 1.0, 0.3)],
    &[(COMB, 1.0, 0.8)],
    &[(FELT, 0.5, 0.45), (COMB, 1.0, 0.7)],
];
/// The left hand's (quaver, note of the chord, gain): a waltz, and a broken chord.
const WALTZ: &[(usize, usize, f64)] =
    &[(0, 0, 0.55), (2, 1, 0.26), (2, 2, 0.22), (4, 1, 0.2), (4, 2, 0.17)];
const BROKEN: &[(usize, usize, f64)] =
    &[(0, 0, 0.55), (1, 1, 0.24), (2, 2, 0.28), (3, 1, 0.18), (4, 2, 0.2)];

/// The pitch of a note such as `F#5`, in hertz.
fn pitch(name: &str) -> f64 {
    let (letter, rest) = name.split_at(1);
    let (accidental, octave) = rest.split_at(rest.len() - 1);
    let step = "C D EF G A B".find(letter).expect("a note from A to G") as f64;
    let shift = f64::from(i8::from(accidental == "#") - i8::from(accidental == "b"));
    let octave: f64 = octave.parse().expect("an octave");
    440.0 * (octave - 4.0 + (step + shift - 9.0) / 12.0).exp2()
}

fn samples(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

struct Circle(Vec<f64>);

impl Circle {
    /// A note that is held for `held` seconds, and then damped.
    fn play(&mut self, start: f64, held: f64, material: Material, pitch: f64, gain: f64) {
        const DAMPING: f64 = 0.45;
        let (first, length) = (samples(start), self.0.len());
        for index in 0..samples(held + DAMPING) {
            let t = index as f64 / f64::from(RATE);
            let touch = ease(t / 0.009) * ease((held + DAMPING - t) / DAMPING);
            self.0[(first + index) % length] += gain * touch * ring(material, pitch, t);
        }
    }

    /// Adds a small room: echoes at uneven times, each fainter than the last.
    fn in_a_room(&self) -> Vec<f64> {
        let mut heard = self.0.clone();
        for echo in 1..=48 {
            let delay = 0.02 * (f64::from(echo) + 0.9 * f64::from(echo * echo).sin().abs());
            let gain = 0.075 * (-delay / 0.35).exp() * if echo % 2 == 0 { 1.0 } else { -1.0 };
            let earlier = self.0.iter().cycle().skip(self.0.len() - samples(delay));
            for (sample, earlier) in heard.iter_mut().zip(earlier) {
                *sample += gain * earlier;
            }
        }
        heard
    }
}

pub fn piece() -> Vec<i16> {
    let mut circle = Circle(vec![0.0; samples(QUAVER * 6.0 * SCORE.len() as f64)]);
    for (bar, (chord, tune)) in SCORE.into_iter().enumerate() {
        let at = |quaver: usize| QUAVER * (6 * bar + quaver) as f64;
        // Each phrase of four bars swells and falls.
        let swell = [0.9, 0.97, 1.0, 0.86][bar % 4];
        let chord: Vec<_> = chord.split(' ').map(pitch).collect();
        for &(quaver, note, gain) in [WALTZ, WALTZ, BROKEN, BROKEN][bar / 8] {
            // A hand rolls a chord a little, and the pedal lifts at the bar line.
            let start = at(quaver) + 0.012 * note as f64;
            circle.play(start, at(6) - start - 0.15, FELT, chord[note], gain * swell);
        }
        let tune: Vec<_> = tune.split(' ').collect();
        for (quaver, name) in tune.iter().enumerate().filter(|(_, name)| **name != "-") {
            let length = 1 + tune[quaver + 1..].iter().take_while(|it| **it == "-").count();
            let (start, held) = (at(quaver) + 0.02, QUAVER * length as f64 - 0.05);
            let stress = swell * [1.0, 0.7, 0.85, 0.72, 0.82, 0.7][quaver];
            for &(material, multiple, gain) in VOICES[bar / 8] {
                circle.play(start, held, material, multiple * pitch(name), gain * stress);
            }
        }
    }
    let heard = circle.in_a_room();
    let peak = heard.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    let scale = f64::from(i16::MAX) * 10f64.powf(PEAK / 20.0) / peak;
    heard.iter().map(|sample| ((sample * scale / GRAIN).round() * GRAIN) as i16).collect()
}
