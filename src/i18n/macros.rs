/// A [`Text`](super::Text) with no arguments.
macro_rules! text {
    ($($argument:ident)*; sk: $sk:literal, cs: $cs:literal, en: $en:literal,) => {{
        const TEXT: $crate::i18n::Text =
            $crate::i18n::Text::checked([$sk, $cs, $en], &[$(stringify!($argument)),*]);
        TEXT
    }};
    ($($translations:tt)+) => { text!(; $($translations)+) };
}

/// A [`Message`](super::Message). Each argument is a variable's name, or `name = value`.
macro_rules! message {
    (sk: $($translations:tt)+) => { $crate::i18n::Message::from(text!(sk: $($translations)+)) };
    ($($argument:ident $(= $value:expr)?),+; $($translations:tt)+) => {{
        $($(let $argument = $value;)?)+
        text!($($argument)+; $($translations)+)
            .with(vec![$((stringify!($argument), $argument.to_string())),+])
    }};
}

/// Declares a constant for each `NAME { … }`, and a function for each `name(arguments) { … }`.
macro_rules! texts {
    ($($name:ident $(($($argument:ident),+))? { $($translations:tt)+ })+) => {
        $(texts!(@one $name $(($($argument),+))? { $($translations)+ });)+
    };
    (@one $name:ident { $($translations:tt)+ }) => {
        pub const $name: $crate::i18n::Text = text!($($translations)+);
    };
    (@one $name:ident ($($argument:ident),+) { $($translations:tt)+ }) => {
        pub fn $name($($argument: impl std::fmt::Display),+) -> $crate::i18n::Message {
            message!($($argument),+; $($translations)+)
        }
    };
}
