//! Walks the JSON that resolvers build, guided by the schema.
//!
//! Where the schema expects an object and the JSON has a string, the string is the id of a stored
//! object. Where a field takes a `limit`, the JSON has the whole list. An object of an interface or
//! union type names its own `__typename`.

use std::cell::RefCell;

use apollo_compiler::resolvers::{FieldError, ObjectValue, ResolveInfo, ResolvedValue};
use serde_json::{Value, json};

use super::{listing, mutations, queries, view};
use crate::first_gen::account::Account;
use crate::first_gen::failure::Outcome;
use crate::first_gen::json::Json;

pub struct Node<'a, 'account> {
    account: &'a RefCell<&'account mut Account>,
    type_name: String,
    fields: Value,
}

impl<'a, 'account> Node<'a, 'account> {
    pub fn root(account: &'a RefCell<&'account mut Account>, type_name: &str) -> Self {
        Self {
            account,
            type_name: type_name.to_owned(),
            fields: Value::Null,
        }
    }

    fn field(&self, info: &ResolveInfo<'_>) -> Outcome<Value> {
        let (name, arguments) = (info.field_name(), json!(info.arguments()));
        let account = &mut **self.account.borrow_mut();
        let value = match self.type_name.as_str() {
            "Query" => {
                account.moment.reading = true;
                queries::resolve(account, name, &arguments)?
            }
            "Mutation" => mutations::resolve(account, name, arguments.at("input"))?,
            _ => self.fields.at(name).clone(),
        };
        match info.field_definition().argument_by_name("limit") {
            Some(_) => listing::page(&value, &arguments),
            None => Ok(value),
        }
    }

    fn wrap<'b>(&'b self, value: Value, declared_type: &str, is_object: bool) -> ResolvedValue<'b> {
        match value {
            Value::Array(items) => {
                let items: Vec<_> = items
                    .into_iter()
                    .map(|item| self.wrap(item, declared_type, is_object))
                    .collect();
                ResolvedValue::list(items)
            }
            Value::String(id) if is_object => {
                let account = self.account.borrow();
                let object = account
                    .referent(&id)
                    .map(|object| view::of(&account, object));
                self.wrap(object.unwrap_or_default(), declared_type, is_object)
            }
            Value::Object(_) => {
                let type_name = value.text("__typename").unwrap_or(declared_type).to_owned();
                ResolvedValue::object(Node {
                    account: self.account,
                    type_name,
                    fields: value,
                })
            }
            leaf => ResolvedValue::leaf(leaf),
        }
    }
}

impl ObjectValue for Node<'_, '_> {
    fn type_name(&self) -> &str {
        &self.type_name
    }

    fn resolve_field<'b>(
        &'b self,
        info: &'b ResolveInfo<'b>,
    ) -> Result<ResolvedValue<'b>, FieldError> {
        let value = self.field(info).map_err(|failure| FieldError {
            message: failure.message,
        })?;
        let declared_type = info.field_definition().ty.inner_named_type();
        let is_object = info
            .schema()
            .types
            .get(declared_type)
            .is_some_and(|definition| !definition.is_leaf());
        Ok(self.wrap(value, declared_type, is_object))
    }
}
