//! Going from page to page, and opening and closing dialogs.

use yew::Callback;

use super::{App, Dialog, Visit};
use crate::engine::Language;
use crate::formats::query::Query;
use crate::i18n::errors;
use crate::platform::history::Move;
use crate::platform::page;
use crate::routes::{self, NoSuchPage, Route};

impl App {
    /// What the address says now.
    pub fn route(&self) -> Route {
        self.route.borrow().clone()
    }

    /// Clears the notices, so one about the new page must come after this.
    pub fn go(&self, route: Route) {
        if route.replaces(&self.route()) {
            self.history.replace(&route.to_string());
        } else {
            self.history.push(&route.to_string());
        }
        self.leave_page();
        self.begin_visit(route, false);
    }

    /// As [`Self::go`], for a page that the notices speak of.
    pub fn go_with_notices(&self, route: Route) {
        let notices = self.notices.update(std::mem::take);
        self.go(route);
        self.notices.update(|since| {
            let errors = std::mem::replace(since, notices).errors;
            errors.into_iter().for_each(|error| since.add_error(error));
        });
    }

    /// Opens a route in place of the present one. The notices and the dialog stay.
    pub fn redirect(&self, route: Route) {
        self.history.replace(&route.to_string());
        self.begin_visit(route, false);
    }

    /// For a page that shows this route already, and opens nothing.
    pub fn set_address(&self, route: Route) {
        self.history.replace(&route.to_string());
        self.route.replace(route);
    }

    /// Work that ends late asks this first, so as not to pull the user away from another page.
    pub fn is_still_on(&self, visit: &Visit) -> bool {
        self.visit.get().number == visit.number
    }

    pub fn current_visit(&self) -> Visit {
        self.visit.get().clone()
    }

    pub fn open_first_address(&self) {
        self.open_address(&self.history.address(), page::was_reloaded());
    }

    /// After Back, Forward, a link or a typed address.
    pub fn follow_history(&self) {
        let has_dialog = self.screen.get().dialog.is_some();
        match self.history.take_move() {
            Move::Nowhere => {}
            Move::BackFromDialog if has_dialog => self.close_dialog(),
            Move::BackFromDialog => self.history.go_back(),
            Move::To(address) => self.open_address(&address, false),
        }
    }

    pub fn show(&self, dialog: Dialog) {
        self.history.add_dialog_entry();
        self.notices.update(|notices| notices.drop_remark());
        self.screen.update(|screen| {
            screen.dialog = Some(dialog);
            screen.is_menu_open = false;
        });
    }

    /// For a button that opens a dialog.
    pub fn showing(&self, dialog: Dialog) -> Callback<()> {
        self.callback(move |app, ()| app.show(dialog.clone()))
    }

    /// For a button that leads to a page.
    pub fn going_to(&self, route: Route) -> Callback<()> {
        self.callback(move |app, ()| app.go(route.clone()))
    }

    pub fn close_dialog(&self) {
        self.show_menu(false);
        if self.screen.get().dialog.is_some() {
            self.screen.update(|screen| screen.dialog = None);
        }
    }

    fn open_address(&self, address: &str, is_reload: bool) {
        self.leave_page();
        let (path, query) = routes::split(address);
        let query = self.take_language(query);
        let route = Route::at(path, query).unwrap_or_else(|NoSuchPage(path)| {
            self.fail(errors::no_such_page(errors::quoted(&path)));
            Route::Home
        });
        if !address.is_empty() {
            self.history.replace(&route.to_string());
        }
        if is_reload {
            self.seated.set(route.pupil());
        }
        let is_return = is_reload || self.route() == Route::WhyNoDraw;
        self.begin_visit(route, is_return);
    }

    /// Every page takes a language and a seed. With a bad one, nothing of the query is left.
    fn take_language(&self, query: Query) -> Query {
        match query.seed().and_then(|_| query.named::<Language>("lang")) {
            Ok(None) => query,
            Ok(language) => {
                self.change_settings(|settings| settings.language = language);
                query
            }
            Err(error) => {
                self.fail(error);
                Query::default()
            }
        }
    }

    fn leave_page(&self) {
        self.close_dialog();
        self.clear_notices();
    }

    fn begin_visit(&self, route: Route, is_return: bool) {
        if self.screen.get().presenting && !route.can_be_presented() {
            self.present(false);
        }
        if route.pupil() != self.seated.get() {
            self.seated.set(None);
        }
        self.route.replace(route.clone());
        let number = self.visit.get().number + 1;
        self.visit.set(Visit {
            route,
            number,
            is_return,
        });
    }
}
