//! Raised and lowered text in a workbook, which calamine gives as plain text.

use std::collections::HashMap;

use quick_xml::events::Event;
use quick_xml::{Reader, escape};

use super::document::attribute;
use crate::import::scripts::Script;

/// By a cell's plain text, how it is written. `None` where two cells differ only in that.
#[derive(Default)]
pub(super) struct Scripts(pub HashMap<String, Option<String>>);

impl Scripts {
    pub fn of(shared_strings: &[u8]) -> Self {
        let mut all = HashMap::<String, Option<String>>::new();
        if !String::from_utf8_lossy(shared_strings).contains("vertAlign") {
            return Self(all);
        }
        let mut reader = Reader::from_reader(shared_strings);
        reader.config_mut().expand_empty_elements = true;
        let [mut plain, mut written, mut run] = [const { String::new() }; 3];
        let mut script = None;
        while let Ok(event) = reader.read_event() {
            match event {
                Event::Start(element) => match element.local_name().as_ref() {
                    "vertAlign" => {
                        script = attribute(&element, "val").and_then(|name| Script::named(&name))
                    }
                    "t" => run.clear(),
                    _ => {}
                },
                Event::Text(text) => run += &text,
                Event::GeneralRef(name) => {
                    run += &escape::unescape(&format!("&{};", &*name)).unwrap_or_default()
                }
                Event::End(element) if element.local_name().as_ref() == "t" => {
                    plain += &run;
                    written += &script
                        .take()
                        .map_or_else(|| run.clone(), |script: Script| script.write(&run));
                }
                Event::End(element) if element.local_name().as_ref() == "si" => {
                    let written = Some(std::mem::take(&mut written));
                    let known = all
                        .entry(std::mem::take(&mut plain))
                        .or_insert(written.clone());
                    known.take_if(|known| Some(&*known) != written.as_ref());
                }
                Event::Eof => break,
                _ => {}
            }
        }
        Self(all)
    }
}
