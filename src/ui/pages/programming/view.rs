use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use crate::games::mosaic::program::{Edit, Input, ProgramSession};

/// A session as it stands, and the way to change it.
#[derive(Clone)]
pub struct ProgramView {
    pub session: Rc<RefCell<ProgramSession>>,
    pub input: Callback<Input>,
}

impl ProgramView {
    pub fn get(&self) -> Ref<'_, ProgramSession> {
        self.session.borrow()
    }

    pub fn on(&self, input: Input) -> Callback<()> {
        self.input.reform(move |()| input.clone())
    }

    pub fn on_edit(&self, edit: Edit) -> Callback<()> {
        self.on(Input::Edit(edit))
    }
}

/// The session changes in place.
impl PartialEq for ProgramView {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgramViewProps {
    pub view: ProgramView,
    #[prop_or_default]
    pub children: Html,
}
