//! The app loads in parts, which `docs/hosting.md` lists. Whatever is reached only through a
//! function of [`in_part`] lands in that part.

use futures::future::LocalBoxFuture;

use crate::i18n::{Message, errors};

#[derive(Clone, Copy)]
pub struct NotLoaded;

pub type Loading<T> = LocalBoxFuture<'static, Result<T, NotLoaded>>;

impl From<NotLoaded> for Message {
    fn from(NotLoaded: NotLoaded) -> Self {
        errors::PART_NOT_LOADED.into()
    }
}

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Declares a function that loads its part first. Its callers await a `Result`.
macro_rules! in_part {
    ($part:ident, $visibility:vis async fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty { $($body:tt)* }) => {
        $visibility async fn $name($($argument: $kind),*) -> Result<$result, $crate::ui::app::NotLoaded> {
            $crate::ui::app::in_part! { $part, fn $name($($argument: $kind),*) -> futures::future::LocalBoxFuture<'static, $result> {
                Box::pin(async move { $($body)* })
            }}
            Ok($name($($argument),*).await?.await)
        }
    };
    ($part:ident, $visibility:vis fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty { $($body:tt)* }) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $visibility fn $name($($argument: $kind),*) -> Result<$result, $crate::ui::app::NotLoaded> {
            Ok($($body)*)
        }

        #[cfg(not(feature = "split"))]
        $visibility async fn $name($($argument: $kind),*) -> Result<$result, $crate::ui::app::NotLoaded> {
            Ok($($body)*)
        }
    };
}

pub(crate) use in_part;
