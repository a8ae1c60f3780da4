//! Text that Harness stores without the white space around it.

use provider_core::TextKind;

pub struct Trimmed;

impl TextKind for Trimmed {
    fn canonical(text: &str) -> String {
        text.trim().to_owned()
    }
}
