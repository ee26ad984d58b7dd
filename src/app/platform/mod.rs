//! The desktop or the browser, whichever this build is for.

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod current;

pub use current::plugin;
