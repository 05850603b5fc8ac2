//! The root: the address, the settings and the messages that outlive a page's own state.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use trojhra::engine::Named;
use trojhra::formats::link;
use trojhra::formats::query::{Query, QueryError};
use trojhra::i18n::{Language, common, errors};
use trojhra::profile::Settings;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::language::{set_language, t};
use super::route::Route;
use super::shell::{Command, Launch, PageProps, Shell};
use super::{home, mosaic, own_files, pexeso, triangle};
use crate::platform::keys::{self, Key};
use crate::platform::storage::store;
use crate::platform::{files, links, page};

/// A folder of bad files must not push the game off the screen.
const MOST_ERRORS: usize = 20;

pub struct App {
    shell: Shell,
    launch: Rc<Launch>,
    /// Waits for the address to arrive at the page that it is meant for.
    next_launch: Option<Launch>,
    reloaded: bool,
    /// The page waits for its link, or it would flash the saved game first.
    is_unpacking: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Command;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let app = ctx.link().callback(|command| command);
        let shell = Shell {
            route: Route::Home,
            settings: Rc::new(Settings::load(&*store())),
            language: Language::English,
            dialog: None,
            presenting: false,
            errors: Rc::default(),
            note: None,
            restores: 0,
            app,
        };
        let (launch, _listeners) = (Rc::new(Launch::Query(Query::default())), listen(&shell));
        let mut app = Self {
            shell,
            launch,
            next_launch: None,
            reloaded: false,
            is_unpacking: false,
            _listeners,
        };
        app.follow_address();
        app.reloaded = page::was_reloaded();
        app
    }

    fn update(&mut self, _: &Context<Self>, command: Command) -> bool {
        let shell = &mut self.shell;
        match command {
            Command::AddressChanged => self.follow_address(),
            Command::Unpacked(visit, query) if Rc::ptr_eq(&visit, &self.launch) => {
                (self.launch, self.is_unpacking) = (Rc::new(Launch::Query(query)), false);
            }
            Command::Unpacked(..) => {}
            Command::Go(route, launch) if route == shell.route => {
                shell.dialog = None;
                self.launch = Rc::new(launch);
            }
            Command::Go(route, launch) => {
                self.next_launch = Some(launch);
                page::set_hash(&route.hash());
            }
            Command::Escape if shell.presenting => self.present(false),
            Command::Escape if shell.route != Route::Home => page::set_hash(&Route::Home.hash()),
            Command::Escape => {}
            Command::Show(dialog) => shell.dialog = dialog,
            Command::Present(on) => self.present(on),
            Command::FullScreenChanged => shell.presenting &= page::is_full_screen(),
            Command::Change(change) => self.change_settings(&*change),
            Command::Open(files) => {
                (shell.errors, shell.note) = Default::default();
                own_files::open(shell.clone(), files);
            }
            Command::Restored(note) => {
                shell.note = Some(note);
                shell.restores += 1;
                self.change_settings(&|_| {});
            }
            Command::Fail(error)
                if shell.errors.len() == MOST_ERRORS || shell.errors.contains(&error) => {}
            Command::Fail(error) => Rc::make_mut(&mut shell.errors).push(error),
            Command::Note(note) => shell.note = Some(note),
            Command::ClearNotices => (shell.errors, shell.note) = Default::default(),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let props = PageProps {
            shell: self.shell.clone(),
            launch: self.launch.clone(),
            reloaded: self.reloaded,
        };
        match self.shell.route {
            _ if self.is_unpacking => Html::default(),
            Route::Home => home::home(&self.shell),
            Route::Guide => home::guide(&self.shell),
            Route::Mosaic => html! { <mosaic::Page ..props /> },
            Route::Editor => html! { <mosaic::Editor ..props /> },
            Route::Triangle => html! { <triangle::Page ..props /> },
            Route::Why => triangle::why(&self.shell),
            Route::Pexeso => html! { <pexeso::Page ..props /> },
            Route::DeckMaker => html! { <pexeso::Maker ..props /> },
            Route::Print => html! { <pexeso::Print ..props /> },
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        // A link may open a page while a dialog of the previous one still holds the focus.
        if self.shell.dialog.is_none()
            && document().active_element().is_none_or(|element| element.tag_name() == "BODY")
        {
            page::focus("main");
        }
    }
}

impl App {
    fn follow_address(&mut self) {
        let hash = page::hash();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let (path, query) = (path.trim_start_matches('#').trim_matches('/'), Query::parse(query));
        let route = Route::from_name(&path.to_ascii_lowercase());
        let shell = &mut self.shell;
        shell.route = route.unwrap_or(Route::Home);
        shell.dialog = None;
        if self.next_launch.is_none() {
            (shell.errors, shell.note) = Default::default();
        }
        if route.is_none() {
            shell.fail(errors::no_such_page(errors::quoted(path)));
        }
        if !hash.is_empty() && hash != shell.route.hash() {
            page::replace_hash(&shell.route.hash());
        }
        let checked = query.seed().and_then(|_| query.named::<Language>("lang"));
        let launch = match &checked {
            Ok(_) => Launch::Query(query),
            Err(error) => {
                shell.fail(error.clone());
                Launch::Query(Query::default())
            }
        };
        self.launch = Rc::new(self.next_launch.take().unwrap_or(launch));
        self.reloaded = false;
        self.is_unpacking = self.unpack_link();
        if !self.shell.route.is_game() && self.shell.presenting {
            self.present(false);
        }
        match checked {
            Ok(Some(language)) => {
                self.change_settings(&|settings| settings.language = Some(language))
            }
            _ => self.apply_settings(),
        }
    }

    /// Returns whether there is a link to wait for.
    fn unpack_link(&self) -> bool {
        let (shell, visit) = (self.shell.clone(), self.launch.clone());
        let Launch::Query(mut query) = Launch::clone(&visit) else {
            return false;
        };
        let Some(packed) = query.get(link::PARAMETER).map(String::from) else {
            return false;
        };
        spawn_local(async move {
            match links::unpack(&packed).await {
                Ok(record) => query.unpacked = Some(record),
                Err(error) => {
                    shell.fail(QueryError::Link(error));
                    query = Query::default();
                }
            }
            shell.tell(Command::Unpacked(visit, query));
        });
        true
    }

    fn present(&mut self, on: bool) {
        self.shell.presenting = on;
        page::set_full_screen(on);
    }

    /// Starts from what is stored, so that a change made in another tab is kept.
    fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        let mut settings = Settings::load(&*store());
        change(&mut settings);
        settings.save(&*store());
        self.shell.settings = Rc::new(settings);
        self.apply_settings();
    }

    fn apply_settings(&mut self) {
        let (shell, root) = (&mut self.shell, document_element());
        shell.language =
            shell.settings.language.unwrap_or_else(|| Language::preferred(&page::languages()));
        set_language(shell.language);
        let _ = root.set_attribute("lang", shell.language.name());
        let _ = root.toggle_attribute_with_force("data-contrast", shell.settings.contrast);
        let _ = root.toggle_attribute_with_force("data-symbols", shell.settings.symbols);
        document().set_title(&match shell.route {
            Route::Home => t(common::APP).into(),
            route => format!("{} · {}", t(route.title()), t(common::APP)),
        });
    }
}

fn listen(shell: &Shell) -> Vec<EventListener> {
    let forward = |target: &web_sys::EventTarget, name: &'static str, command: Command| {
        let send = shell.on(command);
        EventListener::new(target, name, move |_| send.emit(()))
    };
    let (escape, app) = (shell.on(Command::Escape), shell.app.clone());
    let mut listeners = vec![
        forward(&window(), "hashchange", Command::AddressChanged),
        forward(&document(), "fullscreenchange", Command::FullScreenChanged),
        keys::listen(Box::new(move |key| (key == Key::Escape).then(|| escape.emit(())).is_some())),
    ];
    listeners.extend(files::on_drop(move |files| app.emit(Command::Open(files))));
    listeners
}
