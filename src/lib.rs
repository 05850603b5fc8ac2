//! The parts of Trojhra that know nothing of the browser.
//!
//! The crate is an application. These modules are internal: they are public only for its own
//! binary, tests and fuzz targets, and may change in any release.

pub mod decks;
pub mod engine;
pub mod formats;
pub mod games;
pub mod i18n;
pub mod import;
pub mod library;
#[cfg(target_arch = "wasm32")]
pub mod platform;
pub mod profile;
#[cfg(target_arch = "wasm32")]
pub mod ui;
