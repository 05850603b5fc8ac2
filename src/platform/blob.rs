use std::ops::Range;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag};

use crate::library::Binary;

impl Binary for Blob {
    fn new(bytes: &[u8], media_type: &str) -> Self {
        // A copy, because a view of WebAssembly's memory turns empty whenever that memory grows.
        let parts = Array::of1(&Uint8Array::from(bytes));
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        Self::new_with_u8_array_sequence_and_options(&parts, &options).unwrap_throw()
    }

    fn join(parts: &[Self]) -> Self {
        Self::new_with_blob_sequence(&parts.iter().collect::<Array>()).unwrap_throw()
    }

    fn size(&self) -> u64 {
        Blob::size(self) as u64
    }

    fn media_type(&self) -> String {
        self.type_()
    }

    async fn read(&self, range: Range<u64>) -> Option<Vec<u8>> {
        let slice = self
            .slice_with_f64_and_f64(range.start as f64, range.end as f64)
            .ok()?;
        Some(Uint8Array::new(&JsFuture::from(slice.array_buffer()).await.ok()?).to_vec())
    }
}
