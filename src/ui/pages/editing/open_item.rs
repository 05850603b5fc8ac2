//! A level, a deck or a lesson that is being edited. Every change is saved at once.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use yew::Callback;

use super::typing::Typing;
use super::{Editable, recent};
use crate::engine::{History, Id};
use crate::i18n::library as texts;
use crate::library::{Editing, Item, Saved};
use crate::routes::{Route, Subject};
use crate::ui::app::{App, Store};

pub struct Parts<T: Editable> {
    pub app: App,
    pub history: Store<History<T, T::Run>>,
    pub extras: Store<T::Extras>,
    pub typing: Typing<T::Run>,
    pub(super) editing: Store<Editing>,
    /// The number of the last visit that showed it.
    shown_in: Cell<Option<u32>>,
    /// Takes every change in place of the library.
    onchange: RefCell<Option<Callback<T>>>,
}

#[derive(Clone)]
pub struct OpenItem<T: Editable>(pub(super) Rc<Parts<T>>);

impl<T: Editable> OpenItem<T> {
    /// It joins the library with its first change.
    pub fn new(app: &App, name: &str, value: T) -> Self {
        Self::with(app, value, Editing::new(name))
    }

    /// For what is saved elsewhere, such as a pupil's drawing.
    pub fn outside_library(app: &App, value: T, onchange: Callback<T>) -> Self {
        let item = Self::new(app, "", value);
        item.onchange.replace(Some(onchange));
        item
    }

    /// Goes on where this tab left it, unless it has changed since.
    pub fn of_item(app: &App, id: Id) -> Option<Self> {
        let goes_on =
            |open: &Self| open.id() == Some(id) && open.editing.get().is_current(app.library());
        recent::all()
            .into_iter()
            .map(Self)
            .find(goes_on)
            .or_else(|| {
                let item = app.library().get(id).filter(|item| !item.binned)?;
                Some(Self::with(app, T::of_item(&item)?, Editing::of(&item)))
            })
    }

    /// What the editor's page shows on this visit. Without a subject, that is something new.
    pub fn show(app: &App, subject: Option<Subject>) -> Self {
        let found = match &subject {
            Some(Subject::Item(id)) => Self::of_item(app, *id),
            Some(Subject::BuiltIn(name)) => T::built_in(name, app.language())
                .map(|(value, title)| Self::new(app, &title, value)),
            None => None,
        };
        if subject.is_some() && found.is_none() {
            app.fail(texts::NOT_HERE);
            app.set_address(T::route(None));
        }
        let item = found.unwrap_or_else(|| Self::new(app, "", T::blank(app)));
        item.put_on_show();
        item
    }

    pub(super) fn put_on_show(&self) {
        self.history.update(History::end_run);
        self.shown_in.set(Some(self.app.current_visit().number));
        recent::set_last(&self.0);
    }

    /// Takes in what another tab has changed, as a step that can be undone.
    pub fn catch_up(&self) {
        let library = self.app.library();
        if self.item().is_some_and(|item| !item.binned) && !self.editing.get().is_current(library) {
            let item = self.editing.update(|editing| editing.catch_up(library));
            if let Some(value) = item.and_then(|item| T::of_item(&item)) {
                self.history.update(|history| history.change(value, None));
            }
        }
    }

    /// The one that was in the editor last.
    pub fn last() -> Option<Self> {
        recent::last().map(Self)
    }

    /// The one in the editor, while that is the page.
    pub fn on_show() -> Option<Self> {
        Self::last().filter(Self::is_on_show)
    }

    /// Saves it, and keeps it open for the editor's page, whose route is returned.
    pub fn prepare_to_show(&self) -> Route {
        self.save();
        recent::set_last(&self.0);
        T::route(self.id())
    }

    /// `None` until it is in the library.
    pub fn id(&self) -> Option<Id> {
        self.editing.get().id()
    }

    pub fn item(&self) -> Option<Rc<Item>> {
        self.app.library().get(self.id()?)
    }

    pub fn value(&self) -> T {
        self.history.get().now().clone()
    }

    pub fn name(&self) -> String {
        self.editing.get().name(self.app.library())
    }

    pub fn name_or_untitled(&self) -> String {
        Some(self.name())
            .filter(|name| !name.trim().is_empty())
            .unwrap_or(self.untitled().into())
    }

    pub fn rename(&self, name: String) {
        self.editing
            .update(|editing| editing.rename(self.app.library(), name, self.untitled()));
        if self.id().is_none() {
            self.save();
        }
    }

    pub fn change<R>(&self, run: Option<T::Run>, change: impl FnOnce(&mut T) -> R) -> R {
        self.typing.finish();
        let mut value = self.value();
        let result = change(&mut value);
        self.step(|history| history.change(value, run));
        result
    }

    /// For a control that changes it.
    pub fn changing<V>(&self, change: impl Fn(&mut T, V) + 'static) -> Callback<V> {
        self.callback(move |item, value| item.change(None, |edited| change(edited, value)))
    }

    /// Works on the history itself, as undo and redo do.
    pub fn step(&self, step: impl FnOnce(&mut History<T, T::Run>)) {
        self.typing.finish();
        let before = self.value();
        self.history.update(step);
        if self.value() != before {
            self.save();
        }
    }

    /// For a button that works on the history.
    pub fn stepping(&self, step: fn(&mut History<T, T::Run>)) -> Callback<()> {
        self.callback(move |item, ()| item.step(step))
    }

    pub fn callback<V>(&self, act: impl Fn(&Self, V) + 'static) -> Callback<V> {
        let item = self.clone();
        Callback::from(move |value| act(&item, value))
    }

    /// For a button that does something with it.
    pub fn action(&self, act: fn(&Self)) -> Callback<()> {
        self.callback(move |item, ()| act(item))
    }

    /// Also brings the item back if another tab has deleted it.
    pub fn save(&self) {
        self.typing.finish();
        let value = self.value();
        let onchange = self.onchange.borrow().clone();
        if let Some(onchange) = onchange {
            return onchange.emit(value);
        }
        let id_before = self.id();
        let saved = self.editing.update(|editing| {
            let describe = |item: &mut Item| value.describe(item);
            editing.save_with(
                self.app.library(),
                value.content(),
                self.untitled(),
                describe,
            )
        });
        if saved == Saved::AsCopy {
            self.app.note(texts::SAVED_AS_COPY);
        }
        if self.id() != id_before && self.is_on_show() {
            self.app.set_address(T::route(self.id()));
        }
    }

    fn with(app: &App, value: T, editing: Editing) -> Self {
        let item = Self(Rc::new(Parts {
            app: app.clone(),
            history: Store::new(History::new(value)),
            extras: Store::default(),
            typing: Typing::new(),
            editing: Store::new(editing),
            shown_in: Cell::default(),
            onchange: RefCell::default(),
        }));
        recent::add(&item.0);
        item
    }

    fn is_on_show(&self) -> bool {
        self.shown_in.get() == Some(self.app.visit.get().number)
    }

    fn untitled(&self) -> &'static str {
        T::UNTITLED.get(self.app.language())
    }
}

impl<T: Editable> Deref for OpenItem<T> {
    type Target = Parts<T>;

    fn deref(&self) -> &Parts<T> {
        &self.0
    }
}

impl<T: Editable> PartialEq for OpenItem<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
