//! From an import id to the little that it says. The read that follows fills in the rest.

use super::{ResourceType, Stored};
use crate::catalog::id_form;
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
        // The Go provider takes an empty part for a scope that the object is not in.
        let scopes = self.block.fields.iter().filter(|field| field.is_scope);
        let scopes: Vec<_> = scopes.map(|field| field.name).collect();
        let readings = [&[][..], &scopes].into_iter().flat_map(|optional| {
            let forms = self.import_forms.iter();
            forms.filter_map(move |form| self.parse_id(form, optional, id.trim()))
        });
        let mut objection = None;
        for address in readings.filter(|address| !self.lacks_a_parent(address)) {
            match self.with_choices_spelt(address) {
                Ok(address) => return Ok(Stored::to_import(address)),
                Err(detail) => objection = objection.or(Some(detail)),
            }
        }
        let forms: Vec<_> = self
            .import_forms
            .iter()
            .copied()
            .map(id_form::show)
            .collect();
        let detail = objection.unwrap_or_else(|| match forms.is_empty() {
            true => "The API cannot read such an object back.".to_owned(),
            false => format!("The id `{id}` is not of the form {}.", listed(&forms, "or")),
        });
        Err(Diagnostic::error(summary, detail))
    }

    fn parse_id(&self, form: &str, optional: &[&str], id: &str) -> Option<Value> {
        let mut object = Value::Null;
        let parts = id_form::parse(form, optional, id)?.into_iter();
        for (path, text) in parts.filter(|(_, text)| !text.is_empty()) {
            let kind = &self.block.field(path)?.shape.kind;
            object.set(path, scalar(kind, &text.into())?);
        }
        Some(object).filter(|object| !object.is_null())
    }

    /// Whether `address` names a project but not its organization, or the like.
    pub(super) fn lacks_a_parent(&self, address: &Value) -> bool {
        self.block.fields.iter().any(|field| {
            let parent = (field.requires).filter(|name| self.identity().paths.contains(name));
            !address.get(field.name).is_null() && parent.is_some_and(|p| address.get(p).is_null())
        })
    }

    /// `address`, with each of a fixed set of values in its own letter case, or else what is wrong.
    pub(super) fn with_choices_spelt(&self, mut address: Value) -> Result<Value, String> {
        for path in self.identity().paths.iter().copied() {
            let allowed = self.block.field(path).map_or(&[][..], |f| f.shape.allowed);
            let text = address.at(path).text();
            if allowed.is_empty() || text.is_empty() || allowed.contains(&text) {
                continue;
            }
            let Some(choice) = allowed.iter().find(|it| it.eq_ignore_ascii_case(text)) else {
                let allowed = listed(allowed, "or");
                return Err(format!("`{path}` must be {allowed}, not `{text}`."));
            };
            address.set(path, (*choice).into());
        }
        Ok(address)
    }
}
