//! Making a deck from a list and pictures. It saves itself after every change.

use trojhra::decks::{Deck, Face, MAX_SIDE_LENGTH, Pair};
use trojhra::engine::Stored;
use trojhra::formats::text::{self, tidy};
use trojhra::games::pexeso::Table;
use trojhra::i18n::{Message, errors};
use trojhra::import::{Choices, List, ListError, MAX_LIST_MEGABYTES};
use trojhra::profile::draft::Draft;
use trojhra::profile::unused_name;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::autosave::Autosave;
use super::pair_row::Edit;
use super::shelf;
use crate::platform::{files, pictures};
use crate::ui::own_files;
use crate::ui::route::Route;
use crate::ui::shell::{Launch, PageProps, Shell};

#[derive(Clone)]
pub enum Msg {
    /// A deck to edit, and its id if it is the teacher's own.
    Opened(Option<String>, Deck),
    Deleted(String),
    Type(String),
    /// A list's file name and text.
    Listed(String, String),
    Choose(Choices),
    WithFileName(bool),
    /// A picture for a new pair, or for one side of a pair.
    Pictured(Face, Option<(usize, usize)>),
    Reading(bool),
    Edit(Edit),
    Rename(String),
    AddPair,
    RestorePair,
    /// The name that the deck got when it was saved.
    Named(String, String),
    Leave(Route),
    Share,
    ExportFile,
    ExportCsv,
}

#[derive(Default)]
pub struct Maker {
    pub(super) draft: Draft,
    pub(super) source: AttrValue,
    pub(super) choices: Choices,
    pub(super) list: Option<List>,
    pub(super) with_file_name: bool,
    pub(super) reading: u32,
    pub(super) on_edit: Callback<Edit>,
    autosave: Autosave,
}

impl Component for Maker {
    type Message = Msg;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let maker = Self { on_edit: ctx.link().callback(Msg::Edit), ..Self::default() };
        match (&*ctx.props().launch, Autosave::last_id()) {
            (Launch::Query(_), Some(id)) => open(ctx, id),
            _ => Self::launch(ctx),
        }
        maker
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PageProps) -> bool {
        if ctx.props().is_relaunch_of(old) {
            Self::launch(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let before = self.draft.deck().clone();
        let opens = matches!(message, Msg::Opened(..) | Msg::Deleted(_) | Msg::Named(..));
        // Typing clears the errors, so a failed save must be tried again or its warning is lost.
        let retries = matches!(message, Msg::Type(_)) && !ctx.props().shell.errors.is_empty();
        if let Err(error) = self.apply(ctx, message) {
            ctx.props().shell.fail(error);
        }
        if retries || !opens && *self.draft.deck() != before {
            self.save(ctx);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx)
    }
}

impl Maker {
    fn launch(ctx: &Context<Self>) {
        match Launch::clone(&ctx.props().launch) {
            Launch::Deck(id) => open(ctx, id),
            Launch::Files(files) => read(ctx, files, None),
            Launch::Query(_) | Launch::Level(..) => {}
        }
    }

    fn apply(&mut self, ctx: &Context<Self>, message: Msg) -> Result<(), Message> {
        let (shell, deck) = (&ctx.props().shell, self.draft.deck());
        match message {
            Msg::Opened(id, deck) => self.start(id, deck),
            Msg::Deleted(id) if self.autosave.is_of(&id) => self.start(None, Deck::default()),
            Msg::Deleted(_) => {}
            Msg::Type(source) => {
                shell.drop_errors();
                self.source = source.into();
                self.reread()?;
            }
            Msg::Listed(name, source) => {
                // Checked first, so that a list that fails costs nothing.
                List::read(&source, Choices::default())
                    .map_err(|error| Message::from(error).about(&name))?;
                self.start(None, Deck { name, ..Deck::default() });
                self.source = source.into();
                self.reread()?;
                self.save(ctx);
            }
            Msg::Choose(choices) => {
                self.choices = choices;
                self.reread()?;
            }
            Msg::WithFileName(on) => self.with_file_name = on,
            Msg::Pictured(photo, side) => self.add_picture(photo, side)?,
            Msg::Reading(begins) => {
                self.reading =
                    if begins { self.reading + 1 } else { self.reading.saturating_sub(1) }
            }
            Msg::Edit(Edit::Set(index, pair)) => self.draft.edit(index, pair),
            Msg::Edit(Edit::Remove(index)) => self.draft.remove(index),
            Msg::Edit(Edit::Picture(index, side, files)) => read(ctx, files, Some((index, side))),
            Msg::Rename(name) => self.draft.rename(name),
            Msg::AddPair => self.draft.add(Pair::of_texts("", ""))?,
            Msg::RestorePair => self.draft.restore()?,
            Msg::Named(wanted, given) if wanted == deck.name => self.draft.rename(given),
            Msg::Named(..) => {}
            Msg::Leave(Route::Pexeso) if !deck.can_be_dealt() => {
                return Err(errors::DECK_TOO_SHORT.into());
            }
            Msg::Leave(route) => {
                self.autosave.then_open(route);
                self.save(ctx);
            }
            Msg::ExportCsv => {
                files::download(&format!("{}.csv", deck.name), &trojhra::import::to_csv(deck))
            }
            Msg::Share | Msg::ExportFile => {
                let (shell, deck, table) = (
                    shell.clone(),
                    deck.clone(),
                    Table { deck: String::new(), ..Table::default() },
                );
                spawn_local(async move {
                    if matches!(message, Msg::Share) {
                        shelf::offer(&table, deck).await.show(&shell);
                    } else {
                        own_files::download(
                            &deck.name.clone(),
                            &shelf::with_photos(deck).await.to_text(),
                        );
                    }
                });
            }
        }
        Ok(())
    }

    fn start(&mut self, id: Option<String>, deck: Deck) {
        let autosave = Autosave::of(id, &deck);
        let (with_file_name, reading, on_edit) =
            (self.with_file_name, self.reading, self.on_edit.clone());
        *self = Self {
            draft: Draft::new(deck),
            autosave,
            with_file_name,
            reading,
            on_edit,
            ..Self::default()
        };
    }

    fn reread(&mut self) -> Result<(), ListError> {
        let text =
            text::decode(self.source.as_bytes(), MAX_LIST_MEGABYTES).map_err(ListError::Text)?;
        let list = match List::read(&text, self.choices) {
            Err(ListError::Empty) => None,
            list => Some(list?),
        };
        self.draft.set_list(list.as_ref().map_or(&[], |list| &list.pairs))?;
        if list.is_none() {
            self.choices = Choices::default();
        }
        self.list = list;
        Ok(())
    }

    fn add_picture(
        &mut self,
        mut photo: Face,
        side: Option<(usize, usize)>,
    ) -> Result<(), ListError> {
        let pairs = &self.draft.deck().pairs;
        let replaced =
            side.and_then(|(index, side)| Some((index, side, pairs.get(index)?.clone())));
        let name = Face::Text(photo.text().unwrap_or("").into());
        if let Face::Photo { description, .. } = &mut photo {
            let typed = replaced
                .as_ref()
                .and_then(|(_, side, pair)| pair.0[*side].text())
                .filter(|text| !text.trim().is_empty());
            // Cameras and clipboards give many pictures one name, and equal descriptions would clash.
            let is_taken = |name: &str| {
                pairs.iter().flat_map(|pair| &pair.0).any(|face| face.text() == Some(name))
            };
            *description = typed.map_or_else(|| unused_name(description, &is_taken), Into::into);
        }
        match replaced {
            Some((index, side, mut pair)) => {
                pair.0[side] = photo;
                self.draft.edit(index, pair);
                Ok(())
            }
            None => self.draft.add(if self.with_file_name {
                Pair([photo, name])
            } else {
                Pair::twins(photo)
            }),
        }
    }

    fn save(&self, ctx: &Context<Self>) {
        self.autosave.save(self.draft.deck(), &ctx.props().shell, ctx.link());
    }
}

/// A built-in deck opens as a copy, and an unknown id as a new deck.
fn open(ctx: &Context<Maker>, id: String) {
    ctx.link().send_future(async move {
        let deck =
            if id.is_empty() { None } else { shelf::get(&id).await.filter(|deck| !deck.deleted) };
        let is_own = deck.is_some() && shelf::built_in(&id).is_none();
        let deck = deck.unwrap_or_default();
        shelf::load_photos(&deck.pairs).await;
        Msg::Opened(is_own.then_some(id), deck)
    });
}

/// One bad file does not stop the rest.
fn read(ctx: &Context<Maker>, incoming: Vec<File>, side: Option<(usize, usize)>) {
    let (shell, maker) = (ctx.props().shell.clone(), ctx.link().clone());
    spawn_local(async move {
        maker.send_message(Msg::Reading(true));
        // A list starts a new deck, so it must come before the pictures that belong with it.
        let (images, lists): (Vec<File>, Vec<File>) =
            incoming.into_iter().partition(pictures::is_picture);
        for file in lists.into_iter().chain(images) {
            match read_one(&shell, &file, side).await {
                Ok(message) => maker.send_message(message),
                Err(error) => shell.fail(error.about(&file.name())),
            }
        }
        maker.send_message(Msg::Reading(false));
    });
}

async fn read_one(
    shell: &Shell,
    file: &File,
    side: Option<(usize, usize)>,
) -> Result<Msg, Message> {
    if side.is_none() && !pictures::is_picture(file) {
        let text = text::decode(&files::read(file, MAX_LIST_MEGABYTES).await?, MAX_LIST_MEGABYTES)?;
        return Ok(Msg::Listed(files::stem(file), text));
    }
    let photo = pictures::to_photo(file).await?;
    let description =
        tidy(&files::stem(file).replace('_', " ")).chars().take(MAX_SIDE_LENGTH).collect();
    let face = Face::Photo { id: photo.id.clone(), description };
    if !shelf::put_photo(photo).await {
        shell.fail(errors::DECK_NOT_SAVED);
    }
    Ok(Msg::Pictured(face, side))
}
