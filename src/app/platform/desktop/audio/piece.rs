//! The music as an endless source, which fades in and out and keeps its place between streams.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use claxon::FlacReader;
use rodio::{ChannelCount, SampleRate, Source};

static FILE: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music/parlour.flac"));
const RATE: u32 = 16_000;
/// The most that the gain changes in a sample: from silent to full in half a second.
const FADE: f32 = 2.0 / RATE as f32;

#[derive(Default)]
pub struct Piece(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// They are decoded when the music is first turned on.
    samples: OnceLock<Vec<i16>>,
    place: AtomicUsize,
    /// The bits of an `f32`.
    gain: AtomicU32,
}

impl Piece {
    pub fn set_gain(&self, gain: f32) {
        if gain > 0.0 {
            self.0.samples.get_or_init(|| decode().unwrap_or_default());
        }
        self.0.gain.store(gain.to_bits(), Relaxed);
    }

    pub fn is_on(&self) -> bool {
        f32::from_bits(self.0.gain.load(Relaxed)) > 0.0
    }

    pub fn source(&self) -> Playing {
        Playing { shared: self.0.clone(), gain: 0.0 }
    }
}

fn decode() -> claxon::Result<Vec<i16>> {
    FlacReader::new(FILE)?.samples().map(|sample| Ok(sample? as i16)).collect()
}

pub struct Playing {
    shared: Arc<Shared>,
    gain: f32,
}

impl Iterator for Playing {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let Shared { samples, place, gain } = &*self.shared;
        self.gain = f32::from_bits(gain.load(Relaxed)).clamp(self.gain - FADE, self.gain + FADE);
        let Some(samples) = samples.get().filter(|all| self.gain > 0.0 && !all.is_empty()) else {
            return Some(0.0);
        };
        let sample = samples[place.fetch_add(1, Relaxed) % samples.len()];
        Some(self.gain * f32::from(sample) / 32_768.0)
    }
}

impl Source for Playing {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_piece_lasts_a_minute_and_has_no_seam() {
        let about = FlacReader::new(FILE).unwrap().streaminfo();
        assert_eq!((about.sample_rate, about.channels, about.bits_per_sample), (RATE, 1, 16));
        let samples = decode().unwrap();
        assert!(samples.len() >= 60 * RATE as usize);
        // A click is a sudden bend in the wave.
        let bend = |wave: &[i16]| {
            wave.windows(3).map(|it| (it[0] - 2 * it[1] + it[2]).abs()).max().unwrap()
        };
        let (start, end) = (&samples[..200], &samples[samples.len() - 200..]);
        assert!(bend(&[&end[198..], &start[..2]].concat()) <= bend(start).max(bend(end)));
    }

    #[test]
    fn it_fades_out_waits_and_carries_on_in_another_stream() {
        let (piece, second) = (Piece::default(), RATE as usize);
        let mut first = piece.source();
        let mut peak_at = |gain| {
            piece.set_gain(gain);
            first.by_ref().take(second).map(f32::abs).fold(0.0, f32::max)
        };
        assert!(peak_at(1.0) > 0.05);
        assert!(peak_at(0.0) > 0.0);
        let stopped_at = piece.0.place.load(Relaxed);
        assert_eq!(peak_at(0.0), 0.0);

        piece.set_gain(1.0);
        let expected = decode().unwrap()[stopped_at + second];
        assert_eq!(piece.source().nth(second), Some(f32::from(expected) / 32_768.0));
    }
}
