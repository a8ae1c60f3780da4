//! From an import id to the little that it says. The read that follows fills in the rest.

use super::{ResourceType, Stored, form};
use crate::diagnostic::listed;
use crate::document::scalar;
use crate::{Diagnostic, Value};

/// No object's address is near this long, and matching is not linear.
const LONGEST_ID: usize = 4096;

impl Stored {
    /// An object of which only `address` is known, for a read to fill in.
    pub(super) fn to_import(address: Value) -> Self {
        let mut stored = Self {
            value: address,
            ..Self::default()
        };
        stored.private.importing = true;
        stored
    }
}

impl ResourceType {
    pub fn import(&self, id: &str) -> Result<Stored, Diagnostic> {
        let summary = format!("Cannot import {}", self.name);
        if id.len() > LONGEST_ID {
            let detail = format!("The id is over {LONGEST_ID} bytes long.");
            return Err(Diagnostic::error(summary, detail));
        }
        let mut forms = self.import_forms.iter();
        let Some(value) = forms.find_map(|form| self.parse_id(form, id.trim())) else {
            let forms: Vec<_> = self.import_forms.iter().copied().map(form::show).collect();
            let detail = if forms.is_empty() {
                "The API cannot read such an object back.".to_owned()
            } else {
                format!("The id `{id}` is not of the form {}.", listed(&forms, "or"))
            };
            return Err(Diagnostic::error(summary, detail));
        };
        Ok(Stored::to_import(value))
    }

    fn parse_id(&self, form: &str, id: &str) -> Option<Value> {
        let mut object = Value::Null;
        for (path, text) in form::parse(form, id)? {
            let kind = &self.block.field(path)?.shape.kind;
            object.set(path, scalar(kind, &text.into())?);
        }
        Some(object)
    }
}
