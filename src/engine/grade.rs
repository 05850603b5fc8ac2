use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// How hard a generated level or puzzle is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}
