use strum::VariantArray;

/// An enum whose values have fixed names in addresses, page attributes and saves.
pub trait Named: VariantArray + Into<&'static str> + Copy + PartialEq {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Named for T {}

/// How a switch is written in addresses and saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum YesNo {
    Yes,
    No,
}

impl YesNo {
    pub fn word(on: bool) -> &'static str {
        if on { Self::Yes } else { Self::No }.name()
    }

    pub fn is_yes(self) -> bool {
        self == Self::Yes
    }
}
