//! Holds the sound device only while there is something to hear. An open stream keeps a laptop
//! awake, and stays with a device that the player has put away.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use include_dir::{Dir, include_dir};
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, Device, DeviceId, StreamError};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source};

use super::piece::Piece;

static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// Longer than any sound, and long enough for a move and its reply to share a stream.
const LINGER: Duration = Duration::from_secs(5);
/// How often the device is looked at while there is something to hear.
const ROUND: Duration = Duration::from_secs(1);
/// How often music that has no device looks for one.
const RETRY: Duration = Duration::from_secs(4);

pub enum Order {
    Sound { name: &'static str, volume: f32, speed: f32 },
    Music { gain: f32 },
}

struct Stream {
    sink: MixerDeviceSink,
    /// The system's choice of device when it was opened.
    chosen: Option<DeviceId>,
    has_failed: Arc<AtomicBool>,
}

impl Stream {
    fn open(piece: &Piece, may_search: &mut bool) -> Option<Stream> {
        // Having no sound device is no error, but ALSA would print a screenful about it.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        let has_failed = Arc::new(AtomicBool::new(false));
        let flag = has_failed.clone();
        let on_error = move |error| {
            flag.fetch_or(!matches!(error, StreamError::BufferUnderrun), Ordering::Relaxed);
        };
        let open = |device| {
            let builder = DeviceSinkBuilder::from_device(device).ok()?;
            builder.with_error_callback(on_error.clone()).open_sink_or_fallback().ok()
        };
        let host = cpal::default_host();
        // Trying every device is slow and noisy, so it is given up once it finds none.
        let any_other = || {
            let all = may_search.then(|| host.output_devices())?.ok()?;
            let found = all.filter(is_audible).find_map(open);
            *may_search = found.is_some();
            found
        };
        let mut sink = host.default_output_device().and_then(open).or_else(any_other)?;
        sink.log_on_drop(false);
        sink.mixer().add(piece.source());
        Some(Stream { sink, chosen: chosen_device(), has_failed })
    }

    fn is_stale(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed) || self.chosen != chosen_device()
    }
}

/// ALSA always offers a device that throws everything away.
fn is_audible(device: &Device) -> bool {
    device.description().is_ok_and(|it| it.driver() != Some("null"))
}

fn chosen_device() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

fn sound(name: &str) -> Option<impl Source + use<>> {
    Decoder::new_wav(Cursor::new(SOUNDS.get_file(format!("{name}.wav"))?.contents())).ok()
}

/// Runs until the window has gone.
pub fn serve(orders: &Receiver<Order>) {
    let (piece, mut stream, mut wanted_until) = (Piece::default(), None, Instant::now());
    let mut may_search = true;
    loop {
        let patience = match stream {
            Some(_) => ROUND,
            None if piece.is_on() => RETRY,
            None => Duration::MAX,
        };
        let order = match orders.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            order => order.ok(),
        };
        if let Some(Order::Music { gain }) = order {
            piece.set_gain(gain);
        }
        let now = Instant::now();
        if piece.is_on() || matches!(order, Some(Order::Sound { .. })) {
            wanted_until = now + LINGER;
        }
        stream.take_if(|open: &mut Stream| now >= wanted_until || open.is_stale());
        if stream.is_none() && now < wanted_until {
            stream = Stream::open(&piece, &mut may_search);
        }
        if let (Some(Order::Sound { name, volume, speed }), Some(stream)) = (order, &stream)
            && let Some(sound) = sound(name)
        {
            stream.sink.mixer().add(sound.amplify(volume).speed(speed));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_decodes_and_ends_before_the_stream_closes() {
        assert!(SOUNDS.files().count() > 0);
        for file in SOUNDS.files() {
            let name = file.path().file_stem().unwrap().to_str().unwrap();
            let length = sound(name).and_then(|it| it.total_duration());
            assert!(length.is_some_and(|it| !it.is_zero() && it < LINGER / 2), "{name}");
        }
    }
}
