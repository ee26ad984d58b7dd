//! The time, chance and the system's preferences.

use wasm_bindgen::prelude::wasm_bindgen;

use super::{place, screen};
use crate::host::{Host, Preferences};

const SECONDS_IN_A_DAY: i64 = 24 * 60 * 60;

#[wasm_bindgen(raw_module = "./visit.js")]
extern "C" {
    fn prefers(query: &str) -> bool;
    #[wasm_bindgen(js_name = unixSeconds)]
    fn unix_seconds() -> f64;
    #[wasm_bindgen(js_name = minutesBehindUtc)]
    fn minutes_behind_utc(seconds: f64) -> i32;
    #[wasm_bindgen(js_name = randomNumber)]
    fn random_number() -> u64;
}

pub fn host() -> Host {
    Host {
        now: || unix_seconds() as i64,
        local_day,
        random: random_number,
        preferences: || Preferences {
            reduced_motion: prefers("(prefers-reduced-motion: reduce)"),
            high_contrast: prefers("(prefers-contrast: more), (forced-colors: active)"),
        },
        address: Some(place::address()),
        largest_picture: screen::largest_picture(),
        can_quit: false,
        thinks_ahead: true,
    }
}

fn local_day(seconds: i64) -> i64 {
    let behind = i64::from(minutes_behind_utc(seconds as f64)) * 60;
    seconds.saturating_sub(behind).div_euclid(SECONDS_IN_A_DAY)
}
