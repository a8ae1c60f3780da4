//! A resource's identity: the fields of its import ids, as an object.

use super::{ResourceType, Stored, form};
use crate::diagnostic::listed;
use crate::schema::{Block, Field, Presence};
use crate::{Diagnostic, Value};

pub struct Identity {
    /// A field is required if every import id has it. There is none if nothing can be imported.
    pub block: Block,
    /// Where each field lies in the resource.
    pub(super) paths: Vec<&'static str>,
}

impl ResourceType {
    pub fn identity(&self) -> &Identity {
        self.identity.get_or_init(|| {
            let (mut block, mut paths) = (Block::default(), Vec::new());
            let forms = self.import_forms.iter().copied();
            for path in forms.clone().flat_map(form::placeholders) {
                let Some(field) = self.block.field(path).filter(|_| !paths.contains(&path)) else {
                    continue;
                };
                let has_it = |form| form::placeholders(form).any(|other| other == path);
                // An optional part from inside a block, such as a branch, says only how to read.
                if path.contains('.') && !forms.clone().all(has_it) {
                    continue;
                }
                block.fields.push(Field {
                    shape: field.shape.clone(),
                    presence: match forms.clone().all(has_it) {
                        true => Presence::Required,
                        false => Presence::Optional,
                    },
                    ..Field::of::<String>(field.name, field.doc, "")
                });
                paths.push(path);
            }
            Identity { block, paths }
        })
    }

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
            let forms: Vec<_> = self.import_forms.iter().copied().map(form::show).collect();
            let forms = listed(&forms, "or");
            return Err(refusal(format!(
                "The identity must have the parts of {forms}."
            )));
        }
        let address = self.with_choices_spelt(object).map_err(refusal)?;
        Ok(Stored::to_import(address))
    }
}
