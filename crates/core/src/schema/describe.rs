//! A field's description: its doc comment, and what its options say.

use super::{Field, OnChange};
use crate::Value;
use crate::diagnostic::listed;

impl Field {
    /// In Markdown, for the schema and the docs.
    pub fn description(&self) -> String {
        let doc = match (self.doc, self.shape.block()) {
            ("", Some(block)) => block.doc,
            (doc, _) => doc,
        };
        let allowed = self.shape.element().allowed;
        let default = || match &self.default {
            Value::String(text) => text.clone(),
            other => other.to_json().to_string(),
        };
        let facts = [
            (!allowed.is_empty()).then(|| format!("One of {}.", listed(allowed, "or"))),
            (!self.default.is_null() && self.is_argument())
                .then(|| format!("Defaults to `{}`.", default())),
            (self.twins).map(|twins| match twins.one_is_required {
                true => format!("Either this or `{}` is required.", twins.value),
                false => format!("`{}` keeps it out of the state.", twins.value),
            }),
            (self.env).map(|name| format!("Can also be set with `{name}`.")),
            (self.requires).map(|name| format!("Needs `{name}`.")),
            (self.on_change == OnChange::Replace)
                .then(|| "Changing it replaces the object.".to_owned()),
            (self.deprecated).map(|why| format!("**Deprecated.** {why}")),
        ];
        (facts.iter().flatten()).fold(doc.to_owned(), |text, fact| text + " " + fact)
    }
}
