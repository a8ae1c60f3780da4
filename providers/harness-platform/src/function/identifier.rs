use icu_normalizer::DecomposingNormalizerBorrowed;
use provider_core::{Compute, Error, Function, Result, TextKind};

use crate::common::IdentifierRule;

/// Turns a name into an identifier that every type accepts. Accents are dropped, and whatever else
/// is not an ASCII letter, a digit or `_` separates words: `Café orders (EU)` gives
/// `Cafe_orders_EU`. A leading digit or a reserved word gets a `_` before it, and the result is cut
/// at 128 characters.
#[derive(Function)]
#[tf(name = "identifier")]
pub struct ToIdentifier {
    /// Any text with a letter or a digit in it.
    name: String,
}

impl Compute for ToIdentifier {
    type Output = String;

    fn compute(&self) -> Result<String> {
        let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
        let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize(&self.name);
        let plain = decomposed.replace(is_accent, "");
        let words = plain.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut identifier = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
        if identifier.is_empty() {
            return Err(Error::new("It has no ASCII letter or digit.").at("name"));
        }
        identifier.truncate(IdentifierRule::LONGEST);
        if IdentifierRule::check(&identifier).is_err() {
            identifier.insert(0, '_');
            identifier.truncate(IdentifierRule::LONGEST);
        }
        Ok(identifier)
    }
}
