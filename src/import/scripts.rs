//! Raised and lowered text on a card, which holds plain text alone.

const PLAIN: &str = "0123456789+-−=()naeox ";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿᵃᵉᵒˣ ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₐₑₒₓ ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Super,
    Sub,
}

impl Script {
    /// By HTML's tag, Word's name or LibreOffice's position.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            _ if name.starts_with("sub") || name.starts_with('-') => Some(Self::Sub),
            _ if name.starts_with("sup") || name.starts_with(|c| ('1'..='9').contains(&c)) => {
                Some(Self::Super)
            }
            _ => None,
        }
    }

    /// In Unicode's small signs, or where it has none as mathematics is typed.
    pub fn write(self, text: &str) -> String {
        let (signs, mark) = if self == Self::Super {
            (RAISED, '^')
        } else {
            (LOWERED, '_')
        };
        let small = |sign| {
            signs
                .chars()
                .nth(PLAIN.chars().position(|plain| plain == sign)?)
        };
        text.chars()
            .map(small)
            .collect::<Option<_>>()
            .unwrap_or_else(|| match text {
                "st" | "nd" | "rd" | "th" | "er" | "re" => text.into(),
                _ if text.chars().count() == 1 => format!("{mark}{text}"),
                _ => format!("{mark}({text})"),
            })
    }
}
