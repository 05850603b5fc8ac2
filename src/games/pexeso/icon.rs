use crate::engine::named;

macro_rules! icons {
    ($($variant:ident = $name:literal,)+) => {
        named! {
            /// A built-in picture, from `static/pictures/`.
            Icon { $($variant = $name,)+ }
        }

        impl Icon {
            pub fn svg(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../../static/pictures/", $name, ".svg")),)+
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
