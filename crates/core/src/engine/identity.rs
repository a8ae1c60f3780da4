//! From an object to its identity, and back for an import.

use super::{ResourceType, Stored};
use crate::catalog::{Identity, id_form};
use crate::diagnostic::listed;
use crate::{Diagnostic, Value};

impl ResourceType {
    /// Null if there is no object, or its type has no identity.
    pub fn identity_of(&self, object: &Value) -> Value {
        let Identity { block, paths } = self.identity();
        if object.is_null() || paths.is_empty() {
            return Value::Null;
        }
        let part = |path| Some(object.at(path).known_part()).filter(|part| !part.is_zero());
        (block.fields.iter().zip(paths))
            .map(|(field, path)| (field.name, part(path).unwrap_or_default()))
            .collect()
    }

    pub fn import_identity(&self, identity: &Value) -> Result<Stored, Diagnostic> {
        let Identity { block, paths } = self.identity();
        let mut object = Value::Null;
        for (field, path) in block.fields.iter().zip(paths) {
            if !identity.get(field.name).is_zero() {
                object.set(path, identity.get(field.name).clone());
            }
        }
        let refusal = |detail| Diagnostic::error(format!("Cannot import {}", self.name), detail);
        if self.import_id(&object).is_none() || self.lacks_a_parent(&object) {
            let forms: Vec<_> = self
                .import_forms
                .iter()
                .copied()
                .map(id_form::show)
                .collect();
            let forms = listed(&forms, "or");
            return Err(refusal(format!(
                "The identity must have the parts of {forms}."
            )));
        }
        let address = self.with_choices_spelt(object).map_err(refusal)?;
        Ok(Stored::to_import(address))
    }
}
