use crate::engine::{Id, Language};
use crate::i18n::Text;
use crate::library::{Content, Item, Kind};
use crate::routes::Route;
use crate::ui::app::App;

/// What an editor works on. Each step of undo keeps one.
pub trait Editable: Clone + PartialEq + 'static {
    /// Names the changes that are undone together, such as the typing in one field.
    type Run: PartialEq;
    /// What the editor keeps beside it, outside undo and the library.
    type Extras: Default;

    const KIND: Kind;
    /// Stands in for an empty name.
    const UNTITLED: Text;

    fn route(id: Option<Id>) -> Route;

    fn blank(app: &App) -> Self;

    /// `None` for an item of another kind.
    fn of_item(item: &Item) -> Option<Self>;

    /// A copy of something that comes with the app, and its title.
    fn built_in(_name: &str, _language: Language) -> Option<(Self, String)> {
        None
    }

    fn content(&self) -> Content;

    /// Fills in what the item holds beside its content.
    fn describe(&self, _item: &mut Item) {}
}
