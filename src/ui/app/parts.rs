//! The app loads in parts: one for each game, `menus` for the home page and the dialogs, and `teacher`
//! for the rest. Whatever is reached only through a function of [`in_part`] lands in that part.

use futures::future::LocalBoxFuture;

#[derive(Clone, Copy)]
pub struct NotLoaded;

pub type Loading<T> = LocalBoxFuture<'static, Result<T, NotLoaded>>;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Declares a function that loads its part first. Its callers await a `Result`.
macro_rules! in_part {
    ($part:ident, fn $name:ident($($argument:ident: $kind:ty),*) -> $result:ty { $($body:tt)* }) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name($($argument: $kind),*) -> Result<$result, $crate::ui::app::NotLoaded> {
            Ok($($body)*)
        }

        #[cfg(not(feature = "split"))]
        async fn $name($($argument: $kind),*) -> Result<$result, $crate::ui::app::NotLoaded> {
            Ok($($body)*)
        }
    };
}

pub(crate) use in_part;
