//! A browser's storage in memory, which can fill up after a given number of writes.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use futures::executor::block_on;
use trojhra::engine::{Id, RecordError};
use trojhra::library::{
    Binary, Database, Device, FirstDatabase, Library, Local, OwnFile, Refused, Report, Stop, Store,
    Write,
};

type Texts = RefCell<BTreeMap<String, String>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Bytes(pub Rc<[u8]>, String);

thread_local! {
    /// Bytes that start like this are lost on their way into a file.
    pub static LOST_START: Cell<Option<&'static str>> = const { Cell::new(None) };
}

impl Binary for Bytes {
    fn new(bytes: &[u8], media_type: &str) -> Self {
        let is_lost = LOST_START
            .get()
            .is_some_and(|start| bytes.starts_with(start.as_bytes()));
        let bytes = if is_lost { &[] } else { bytes };
        Self(bytes.into(), media_type.into())
    }

    fn join(parts: &[Self]) -> Self {
        Self(
            parts
                .iter()
                .flat_map(|part| part.0.iter().copied())
                .collect(),
            String::new(),
        )
    }

    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    fn media_type(&self) -> String {
        self.1.clone()
    }

    async fn read(&self, range: Range<u64>) -> Option<Vec<u8>> {
        Some(
            self.0[range.start.min(self.size()) as usize..range.end.min(self.size()) as usize]
                .to_vec(),
        )
    }
}

#[derive(Default)]
pub struct Disk {
    pub local: Texts,
    pub records: Texts,
    pub media: RefCell<BTreeMap<Id, Bytes>>,
    pub first_version: Texts,
    /// `None` for no limit.
    pub writes_left: Cell<Option<usize>>,
    /// Serves as the clock and as the source of ids.
    ticks: Cell<u64>,
}

#[derive(Clone, Default)]
pub struct Computer(pub Rc<Disk>);

pub type Tab = Library<Computer>;

impl Computer {
    pub fn local(&self) -> Local {
        self.local_with(Self::default())
    }

    /// `tab` stands for the tab's own storage, which outlives a reload.
    pub fn local_with(&self, tab: Self) -> Local {
        let clock = self.clone();
        let ids = self.clone();
        let device = Device {
            store: Box::new(self.clone()),
            tab_store: Box::new(tab),
            clock: Box::new(move || clock.tick()),
            new_id: Box::new(move || Id::of(format!("{:p}{}", Rc::as_ptr(&ids.0), ids.tick()))),
        };
        Local::open(device, || {})
    }

    pub fn tab(&self) -> Tab {
        self.tab_with(Self::default())
    }

    pub fn tab_with(&self, tab: Self) -> Tab {
        let library = Library::new(self.local_with(tab), self.clone(), || {});
        block_on(library.open(&FirstVersion(self.clone()), "untitled"));
        library
    }

    fn tick(&self) -> u64 {
        self.0.ticks.replace(self.0.ticks.get() + 1)
    }

    fn spend(&self) -> Result<(), Refused> {
        let left = self
            .0
            .writes_left
            .get()
            .map(|left| left.checked_sub(1).ok_or(Refused));
        self.0.writes_left.set(left.transpose()?);
        Ok(())
    }
}

pub fn backup(tab: &Tab) -> Vec<u8> {
    block_on(tab.backup(&|_, _| true)).unwrap().file.0.to_vec()
}

pub fn restore(tab: &Tab, bytes: &[u8]) -> (Report, Result<(), Stop>) {
    let file = Bytes::new(bytes, "");
    match block_on(OwnFile::of(&file)) {
        Ok(OwnFile::Things(packing)) => {
            block_on(tab.restore(&file, packing, "untitled", &|_, _| true))
        }
        Ok(OwnFile::Game(_)) => (Report::default(), Err(RecordError::Foreign.into())),
        Err(error) => (Report::default(), Err(error.into())),
    }
}

impl Store for Computer {
    fn get(&self, key: &str) -> Option<String> {
        self.0.local.borrow().get(key).cloned()
    }

    /// As in a browser, a text that is no longer than the one before always fits.
    fn set(&self, key: &str, text: &str) -> bool {
        let fits = self
            .get(key)
            .is_some_and(|before| text.len() <= before.len())
            || self.spend().is_ok();
        fits.then(|| self.0.local.borrow_mut().insert(key.into(), text.into()))
            .is_some()
    }

    fn remove(&self, key: &str) {
        self.0.local.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.local.borrow().keys().cloned().collect()
    }
}

impl Database for Computer {
    type Binary = Bytes;

    async fn records(&self, keys: &[String]) -> Result<Vec<(String, String)>, Refused> {
        let records = self.0.records.borrow();
        Ok(keys
            .iter()
            .filter_map(|key| Some((key.clone(), records.get(key)?.clone())))
            .collect())
    }

    async fn split_at(&self, key: &str) -> Result<(Vec<(String, String)>, Vec<String>), Refused> {
        let mut records = self.0.records.borrow().clone();
        let rest = records.split_off(key);
        Ok((records.into_iter().collect(), rest.into_keys().collect()))
    }

    async fn medium(&self, id: Id) -> Result<Option<Bytes>, Refused> {
        Ok(self.0.media.borrow().get(&id).cloned())
    }

    async fn update(
        &self,
        keys: &[String],
        media: &[(Id, Bytes)],
        decide: impl FnOnce(Vec<(String, String)>) -> Vec<Write>,
    ) -> Result<(), Refused> {
        let writes = decide(self.records(keys).await?);
        if !media.is_empty() || writes.iter().any(|write| write.1.is_some()) {
            self.spend()?;
        }
        self.0.media.borrow_mut().extend(media.iter().cloned());
        for (key, text) in writes {
            self.0.records.borrow_mut().remove(&key);
            self.0
                .records
                .borrow_mut()
                .extend(text.map(|text| (key, text)));
        }
        Ok(())
    }

    async fn sweep(&self, in_use: impl FnOnce(&[String]) -> HashSet<Id>) -> Result<(), Refused> {
        let kept = in_use(
            &self
                .0
                .records
                .borrow()
                .values()
                .cloned()
                .collect::<Vec<_>>(),
        );
        self.0.media.borrow_mut().retain(|id, _| kept.contains(id));
        Ok(())
    }
}

struct FirstVersion(Computer);

impl FirstDatabase for FirstVersion {
    async fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.0.0.first_version.borrow().keys().cloned().collect())
    }

    async fn text(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.0.first_version.borrow().get(key).cloned())
    }

    async fn remove(&self, key: &str, fingerprint: Id) -> Result<(), Refused> {
        self.0.spend()?;
        let mut texts = self.0.0.first_version.borrow_mut();
        texts.retain(|name, text| name != key || Id::of(text) != fingerprint);
        Ok(())
    }
}
