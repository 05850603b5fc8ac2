//! The page's end of the file reader. gloo's bridge can neither stop a worker nor hear that it
//! died.

use std::pin::pin;

use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, ImageData, MessageEvent, Worker};

use crate::formats::text::MEGABYTE;
use crate::import::{Contents, FileError, MAX_FILE_MEGABYTES, ReadError, ReadOptions};

const CANCEL_CHECK_MS: u32 = 100;

#[wasm_bindgen]
extern "C" {
    /// The loader starts a worker, and downloads its code the first time.
    #[wasm_bindgen(js_name = trojhraReader)]
    fn start_worker() -> Promise;
}

/// Keeps one worker for a run of files. Dropping it ends the worker and frees its memory.
#[derive(Default)]
pub struct Reader(Option<Running>);

struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

impl Reader {
    /// `goes_on` is asked a few times a second.
    ///
    /// # Errors
    /// When the file is refused, or the worker does not load, dies or is cancelled.
    pub async fn read(
        &mut self,
        file: &Blob,
        options: &ReadOptions,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Contents, ReadError> {
        if file.size() > (MAX_FILE_MEGABYTES * MEGABYTE) as f64 {
            return Err(ReadError::File(FileError::TooLarge));
        }
        let mut asking = pin!(ask(self.0.take(), file, options));
        while goes_on() {
            if let Either::Left((answer, _)) =
                select(asking.as_mut(), TimeoutFuture::new(CANCEL_CHECK_MS)).await
            {
                let (running, result) = answer?;
                self.0 = Some(running);
                return result.map_err(ReadError::File);
            }
        }
        Err(ReadError::Cancelled)
    }

    /// What the QR codes in a picture say.
    ///
    /// # Errors
    /// When the worker does not load, or dies.
    pub async fn scan(&mut self, pixels: &ImageData) -> Result<Vec<String>, ReadError> {
        let (running, codes) = exchange(self.0.take(), &Array::of1(pixels)).await?;
        self.0 = Some(running);
        Ok(codes.iter().filter_map(|code| code.as_string()).collect())
    }
}

async fn exchange(running: Option<Running>, job: &Array) -> Result<(Running, Array), ReadError> {
    let running = match running {
        Some(running) => running,
        None => Running(
            JsFuture::from(start_worker())
                .await
                .map_err(|_| ReadError::NotLoaded)?
                .unchecked_into(),
        ),
    };
    let reply = Promise::new(&mut |resolve, reject| {
        running.0.set_onmessage(Some(&resolve));
        running.0.set_onerror(Some(&reject));
    });
    running
        .0
        .post_message(job)
        .map_err(|_| ReadError::Crashed)?;
    let reply = JsFuture::from(reply).await.map_err(|error| {
        error.unchecked_ref::<Event>().prevent_default();
        ReadError::Crashed
    })?;
    Ok((
        running,
        Array::from(&reply.unchecked_ref::<MessageEvent>().data()),
    ))
}

async fn ask(
    running: Option<Running>,
    file: &Blob,
    options: &ReadOptions,
) -> Result<(Running, Result<Contents, FileError>), ReadError> {
    let options = serde_json::to_string(options).unwrap_or_default();
    let (running, parts) = exchange(running, &Array::of2(file, &options.into())).await?;
    let result: Result<Contents, FileError> =
        serde_json::from_str(&parts.shift().as_string().unwrap_or_default())
            .map_err(|_| ReadError::Crashed)?;
    let pictures = parts
        .iter()
        .map(|bytes| Uint8Array::new(&bytes).to_vec())
        .collect();
    Ok((
        running,
        result.map(|contents| Contents {
            pictures,
            ..contents
        }),
    ))
}
