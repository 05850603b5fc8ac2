/// How much of a lesson is done, as in "3 of 6, and 1 extra".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub done: usize,
    /// The tasks that everyone is to do.
    pub required: usize,
    /// Done besides those.
    pub extras: usize,
}

impl Tally {
    pub(super) fn count(&mut self, is_required: bool, is_done: bool) {
        self.required += usize::from(is_required);
        self.done += usize::from(is_required && is_done);
        self.extras += usize::from(!is_required && is_done);
    }
}
