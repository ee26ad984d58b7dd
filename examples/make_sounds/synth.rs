//! A struck thing rings as a few decaying sine waves (its modes), and water as bubbles whose
//! pitch rises.

use std::f64::consts::{PI, TAU};

pub const RATE: u32 = 22_050;

/// Each mode's (multiple of the pitch, strength, seconds to fall to 1/e).
pub type Material = &'static [(f64, f64, f64)];

/// The wave of a thing that was struck `t` seconds ago.
pub fn ring(material: Material, pitch: f64, t: f64) -> f64 {
    let modes = material.iter().map(|&(multiple, strength, decay)| {
        strength * (-t / decay).exp() * (TAU * pitch * multiple * t).sin()
    });
    modes.sum()
}

/// A sound being built up in layers. Times are in seconds and pitches in hertz.
pub struct Sound(Vec<f64>);

impl Sound {
    pub fn lasting(seconds: f64) -> Self {
        Self(vec![0.0; samples(seconds)])
    }

    /// Adds a wave, given as a function of the time since `start`.
    fn layer(mut self, start: f64, mut wave: impl FnMut(f64) -> f64) -> Self {
        for (index, sample) in self.0.iter_mut().skip(samples(start)).enumerate() {
            *sample += wave(seconds(index));
        }
        self
    }

    pub fn strike(self, start: f64, material: Material, pitch: f64, gain: f64) -> Self {
        self.layer(start, |t| gain * ease(t / 0.0015) * ring(material, pitch, t))
    }

    /// Strikes each (start, pitch, gain) in turn.
    pub fn strikes(self, material: Material, notes: &[(f64, f64, f64)]) -> Self {
        notes
            .iter()
            .fold(self, |sound, &(start, pitch, gain)| sound.strike(start, material, pitch, gain))
    }

    /// A puff of noise in a band around `pitch`: felt, snow, spray or breath.
    pub fn rustle(self, start: f64, pitch: f64, decay: f64, gain: f64) -> Self {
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
    pub fn bubble(self, start: f64, pitch: f64, gain: f64) -> Self {
        let decay = 14.0 / pitch;
        self.layer(start, |t| {
            let phase = TAU * pitch * t * (1.0 + 0.16 * t / decay);
            gain * ease(t / 0.004) * (-t / decay).exp() * phase.sin()
        })
    }

    /// One hollow "hoo", which swells, lifts in pitch and sinks again.
    pub fn coo(self, start: f64, length: f64, pitch: f64, gain: f64) -> Self {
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
    pub fn honk(self, start: f64, length: f64, pitch: f64) -> Self {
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
    pub fn finish(mut self, decibels: f64) -> Vec<i16> {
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
pub fn ease(x: f64) -> f64 {
    0.5 - 0.5 * (PI * x.min(1.0)).cos()
}
