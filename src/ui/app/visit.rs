use crate::routes::Route;

/// One opening of a page. A new one begins whenever the user goes somewhere.
#[derive(Clone, Default, PartialEq)]
pub struct Visit {
    /// As it was asked for.
    pub route: Route,
    pub number: u32,
    /// Whether the page is here through a reload, or back from the page that explains it.
    pub is_return: bool,
}
