use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

macro_rules! icons {
    ($($variant:ident = $name:literal,)+) => {
        /// A built-in picture, from `static/pictures/`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
        pub enum Icon { $(#[strum(serialize = $name)] #[serde(rename = $name)] $variant,)+ }

        impl Icon {
            pub fn svg(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../static/pictures/", $name, ".svg")),)+
                }
            }
        }
    };
}

icons! {
    Anchor = "anchor", Apple = "apple", Bear = "bear", Bee = "bee",
    Bell = "bell", Boat = "boat", Book = "book", Cactus = "cactus",
    Car = "car", Carrot = "carrot", Chick = "chick", Crown = "crown",
    Elephant = "elephant", Fire = "fire", Fish = "fish", Frog = "frog",
    Gift = "gift", Grapes = "grapes", Heart = "heart", House = "house",
    Key = "key", Mushroom = "mushroom", Pencil = "pencil", Penguin = "penguin",
    Pig = "pig", Rainbow = "rainbow", Rocket = "rocket", Snail = "snail",
    Sun = "sun", Tree = "tree", Tulip = "tulip", Umbrella = "umbrella",
}
