//! Trojhra. Only `platform` and `ui` know the browser.
//!
//! The crate is an application. These modules are internal: they are public only for its own
//! binary, tests and fuzz targets, and may change in any release.

pub mod classroom;
pub mod decks;
pub mod engine;
pub mod formats;
pub mod games;
pub mod i18n;
pub mod import;
pub mod library;
#[cfg(target_arch = "wasm32")]
pub mod platform;
pub mod routes;
#[cfg(target_arch = "wasm32")]
pub mod ui;
