//! The engine of Owl's Parlour: rules, searches and the owl's reasons for Flip Discs, Connect Four
//! and Isolate.
//!
//! The supported interface is the `parlour-engine` command line, described in
//! `docs/command-line.md`. The modules here are shared by the package's own programs and are not a
//! public API: they are hidden from the documentation and change without notice.

#[doc(hidden)]
#[macro_use]
pub mod engine;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
