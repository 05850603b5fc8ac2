//! Tests of everything that runs without a browser, in one binary so that it links once.

mod architecture;
mod backups;
mod deck_drafts;
mod decks;
mod frozen;
#[path = "../fuzz/readers.rs"]
mod fuzzed;
mod hosted;
mod i18n;
mod imports;
mod level_files;
mod library;
mod lists;
mod migration;
mod mosaic_controller;
mod mosaic_editing;
mod mosaic_making;
mod mosaic_rules;
mod mosaic_solver;
mod pexeso_controller;
mod pexeso_players;
mod pexeso_practice;
mod pexeso_rules;
mod programs;
mod readers;
mod records;
mod saving;
mod sharing;
mod sounds;
mod support;
mod topic_decks;
mod triangle_controller;
mod triangle_opponent;
mod triangle_rules;
mod triangle_solver;
mod workshop;
