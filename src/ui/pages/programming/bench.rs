use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use crate::games::mosaic::program::{Edit, Input, Workshop};

/// A workshop as it stands, and the way to change it.
#[derive(Clone)]
pub struct Bench {
    pub workshop: Rc<RefCell<Workshop>>,
    pub input: Callback<Input>,
}

impl Bench {
    pub fn get(&self) -> Ref<'_, Workshop> {
        self.workshop.borrow()
    }

    pub fn on(&self, input: Input) -> Callback<()> {
        self.input.reform(move |()| input.clone())
    }

    pub fn on_edit(&self, edit: Edit) -> Callback<()> {
        self.on(Input::Edit(edit))
    }
}

/// The workshop changes in place.
impl PartialEq for Bench {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
pub struct BenchProps {
    pub bench: Bench,
    #[prop_or_default]
    pub children: Html,
}
