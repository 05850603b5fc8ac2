use yew::prelude::*;

/// A callback that changes one thing in a form's value.
pub fn editing<S: Clone + 'static, T>(
    state: &UseStateHandle<S>,
    change: impl Fn(&mut S, T) + 'static,
) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |input| {
        let mut value = S::clone(&state);
        change(&mut value, input);
        state.set(value);
    })
}
