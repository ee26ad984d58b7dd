//! The save store, as the window uses it.

mod background;
mod backups;
mod crashes;
mod damage;
mod faults;
mod format;
mod games;
mod helpers;
mod playouts;
mod practice;
mod records;
mod settings;
mod windows;
