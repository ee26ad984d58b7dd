//! The save store, as the window uses it.

mod background;
mod backups;
mod crashes;
mod damage;
mod family;
mod faults;
mod format;
mod games;
mod helpers;
mod migration;
mod notes;
mod playouts;
mod practice;
mod records;
mod school;
mod settings;
mod windows;
