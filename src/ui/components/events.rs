use yew::Callback;

/// A listener that passes on only the events which mean something.
pub fn when_some<E, T: 'static>(
    callback: &Callback<T>,
    meaning: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let callback = callback.clone();
    Callback::from(move |event| {
        if let Some(value) = meaning(event) {
            callback.emit(value);
        }
    })
}
