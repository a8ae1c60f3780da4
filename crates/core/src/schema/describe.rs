//! A field's description: its doc comment, and what its options say.

use super::{Field, OnChange};
use crate::Value;
use crate::diagnostic::listed;

/// Marks a sentence of a doc comment as one about replacement.
const REPLACES: &str = " replaces ";

impl Field {
    /// In Markdown, for the schema and the docs of anything but a resource. A field that is shared
    /// with a resource loses the sentences on what a change replaces.
    pub fn description(&self) -> String {
        let mut sentences = self.own_doc().split_inclusive(". ");
        let first = sentences.next().into_iter();
        let doc: String = (first.chain(sentences.filter(|it| !it.contains(REPLACES)))).collect();
        self.with_facts(doc.trim_end(), None)
    }

    /// The same for a resource. It tells of a replacement, unless the doc comment does.
    pub fn description_in_resource(&self) -> String {
        let doc = self.own_doc();
        let replacement = match self.on_change {
            OnChange::Replace => Some("Changing it replaces the object."),
            _ => (self.replace_when).map(|_| "Some changes to it replace the object."),
        };
        self.with_facts(doc, replacement.filter(|_| !doc.contains(REPLACES)))
    }

    fn own_doc(&self) -> &'static str {
        match (self.doc, self.shape.block()) {
            ("", Some(block)) => block.doc,
            (doc, _) => doc,
        }
    }

    fn with_facts(&self, doc: &str, replacement: Option<&str>) -> String {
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
            replacement.map(str::to_owned),
            (self.deprecated).map(|why| format!("**Deprecated.** {why}")),
        ];
        (facts.iter().flatten()).fold(doc.to_owned(), |text, fact| text + " " + fact)
    }
}
