//! The save store, as the window uses it.

mod crashes;
mod damage;
mod faults;
mod format;
mod games;
mod helpers;
mod playouts;
mod records;
mod settings;
mod windows;
