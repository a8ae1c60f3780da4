//! The body of a request, in the form that its service and its operation want.

use harness_transport::Request;
use serde::Serialize;
use serde_json::Value;

use crate::call::AnyCall;
use crate::request::refusal;
use crate::service::Empties;
use crate::{Document, Error, Form};

pub(crate) const JSON: &str = "application/json";
pub(crate) const YAML: &str = "application/yaml";
pub(crate) const SCOPE_KEYS: [&str; 2] = ["orgIdentifier", "projectIdentifier"];

pub(crate) enum Body {
    /// An operation that takes JSON then gets an empty object.
    None,
    Json(serde_json::Result<Value>),
    Yaml(String),
    Form(Form),
    Bytes(Vec<u8>),
}

impl Body {
    pub fn json(body: &(impl Serialize + ?Sized)) -> Self {
        Self::Json(serde_json::to_value(body))
    }

    pub fn is_upload(&self) -> bool {
        matches!(self, Self::Form(_) | Self::Bytes(_))
    }
}

impl AnyCall {
    /// `paging` has the number and the size of a page, if those go in the body.
    pub(crate) fn with_body(
        &self,
        request: Request,
        paging: &[(&str, usize)],
    ) -> Result<Request, Error> {
        let object = match &self.body {
            Body::None if self.operation.takes == Some(JSON) => Document::new(),
            Body::Json(Ok(Value::Object(object))) => object.clone(),
            Body::Json(Ok(other)) => return Ok(request.json(other)),
            Body::Json(Err(cause)) => {
                return Err(refusal(format!("The request was not sent: {cause}")));
            }
            Body::None => return Ok(request),
            Body::Yaml(text) => return Ok(request.body(YAML, text.clone())),
            Body::Form(form) => return Ok(request.multipart(form.0.clone())),
            // FME takes a bare text under the media type of its other bodies.
            Body::Bytes(text) if self.operation.takes == Some("text/plain") => {
                return Ok(request.body(JSON, text.clone()));
            }
            Body::Bytes(bytes) => {
                return Ok(request.body("application/octet-stream", bytes.clone()));
            }
        };
        let mut object = self.shaped(object);
        object.extend(paging.iter().map(|&(key, it)| (key.to_owned(), it.into())));
        Ok(match self.operation.body.wrapper {
            Some(key) => request.json(&Document::from_iter([(key.to_owned(), object.into())])),
            None => request.json(&object),
        })
    }

    fn shaped(&self, mut object: Document) -> Document {
        let (service, rules) = (self.operation.service, &self.operation.body);
        object.retain(|key, _| {
            let key = &key.as_str();
            (service.scope_in_objects || !SCOPE_KEYS.contains(key))
                && (rules.only.is_empty() || rules.only.contains(key))
                && !rules.without.contains(key)
        });
        for (key, argument) in rules.add {
            let value = self.values(argument).first().map(|&it| it.into());
            object.extend(value.map(|value| ((*key).to_owned(), value)));
        }
        object.extend(serde_json::from_str::<Document>(rules.constants).unwrap_or_default());
        match service.omits {
            _ if rules.keep_empties => {}
            Empties::Nothing => {}
            Empties::Nulls => omit(&mut object, Value::is_null),
            Empties::NullsAndEmptyLists => omit(&mut object, is_null_or_empty_list),
        }
        object
    }
}

pub fn is_null_or_empty_list(value: &Value) -> bool {
    value.is_null() || value.as_array().is_some_and(Vec::is_empty)
}

/// Removes the properties that are empty, at any depth.
pub fn omit(object: &mut Document, is_empty: fn(&Value) -> bool) {
    object.retain(|_, value| !is_empty(value));
    for value in object.values_mut() {
        let children = match value {
            Value::Array(items) => items.as_mut_slice(),
            other => std::slice::from_mut(other),
        };
        for child in children.iter_mut().filter_map(Value::as_object_mut) {
            omit(child, is_empty);
        }
    }
}
