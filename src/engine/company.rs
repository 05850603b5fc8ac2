/// Who plays, as the start of a game offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Alone,
    Together,
    Computer,
}
