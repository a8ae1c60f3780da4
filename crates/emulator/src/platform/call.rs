//! What a handler works with: the request, the account as this caller sees it, and the envelopes.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Platform;
use super::error::{CORRELATION_ID, Error, Result};
use super::kind::Kind;
use super::route::Parameters;
use super::scope::Scope;
use super::store::{Key, Object};
use super::structure::{ORGANIZATION, PROJECT};
use crate::Options;
use crate::http::{Context, Part, Request, Response};

pub(super) struct Call<'a> {
    pub platform: &'a mut Platform,
    pub request: &'a Request,
    pub context: &'a Context,
    pub options: &'a Options,
    /// The kind whose route was called.
    pub kind: &'static Kind,
    pub parameters: Parameters,
}

impl<'a> Call<'a> {
    /// A part of the path, by its name in the route. Empty when the route has none such.
    pub fn parameter(&self, name: &str) -> &str {
        self.parameters
            .iter()
            .find(|(key, _)| *key == name)
            .map_or("", |(_, value)| value)
    }

    /// A query parameter that is not empty.
    pub fn query(&self, name: &str) -> Option<&'a str> {
        self.request.query(name).filter(|value| !value.is_empty())
    }

    pub fn required_query(&self, name: &str) -> Result<&'a str> {
        self.query(name)
            .ok_or_else(|| Error::field(name, "must not be null"))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.query(name)
            .is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    /// The JSON body. As on the server, properties that `T` does not know are dropped.
    pub fn body<T: DeserializeOwned>(&self) -> Result<T> {
        self.request.json().map_err(Error::unreadable)
    }

    /// The JSON body of a call that may have none.
    pub fn optional_body<T: DeserializeOwned + Default>(&self) -> Result<T> {
        if self.request.body.is_empty() {
            Ok(T::default())
        } else {
            Ok(self.body::<Option<T>>()?.unwrap_or_default())
        }
    }

    pub fn parts(&self) -> Result<Vec<Part>> {
        self.request.parts().map_err(|cause| {
            Error::new(
                415,
                "MEDIA_NOT_SUPPORTED",
                format!("Unsupported Media Type: {cause}"),
            )
        })
    }

    pub fn is_v1(&self) -> bool {
        self.request.path.starts_with("/v1/")
    }

    /// The scope named by the path under `/v1` and `/iacm`, and by the query elsewhere.
    pub fn scope(&self) -> Result<Scope> {
        if self.is_v1() || self.request.path.starts_with("/iacm/") {
            Scope::new(Some(self.parameter("org")), Some(self.parameter("project")))
        } else if self.request.path.starts_with("/chaos/") {
            let org = self.query("organizationIdentifier");
            Scope::new(org, self.query("projectIdentifier"))
        } else {
            Scope::new(self.query("orgIdentifier"), self.query("projectIdentifier"))
        }
    }

    pub fn key(&self) -> Result<Key> {
        (self.kind.key)(self)
    }

    /// The object under a key, once it is visible.
    pub fn find(&self, key: &Key) -> Option<&Object> {
        self.find_stored(key)
            .filter(|object| object.is_visible(self.context))
    }

    /// The object under a key, visible yet or not.
    pub fn find_stored(&self, key: &Key) -> Option<&Object> {
        let store = &self.platform.store;
        let ignores_case = || {
            super::KINDS
                .iter()
                .any(|kind| kind.name == key.kind && kind.ignores_case)
        };
        let is_alike = |other: &Key| {
            (other.kind, &other.scope, &other.parent) == (key.kind, &key.scope, &key.parent)
                && other.id.eq_ignore_ascii_case(&key.id)
        };
        store.get(key).or_else(|| {
            ignores_case().then(|| store.iter().find(|object| is_alike(&object.key)))?
        })
    }

    /// The object that a reference such as `org.ID` names, seen from a scope.
    pub fn resolve(&self, kind: &Kind, from: &Scope, reference: &str) -> Option<&Object> {
        self.find(&Key::resolve(kind, from, reference)?)
    }

    /// The visible objects of a kind, in every scope.
    pub fn all(&self, kind: &'static Kind) -> impl Iterator<Item = &Object> {
        self.platform
            .store
            .of_kind(kind)
            .filter(|object| object.is_visible(self.context))
    }

    /// The object that the request names.
    pub fn target(&self) -> Result<Object> {
        let key = self.key()?;
        self.find(&key)
            .cloned()
            .ok_or_else(|| self.kind.missing.of(&key))
    }

    pub fn require_scope(&self, scope: &Scope) -> Result<()> {
        let Some(org) = &scope.org else { return Ok(()) };
        if self
            .find(&Key::new(&ORGANIZATION, &Scope::ACCOUNT, org))
            .is_none()
        {
            return Err(Error::not_found_400(format!("org [{org}] not found.")));
        }
        match (&scope.project, scope.parent()) {
            (Some(project), Some(org))
                if self.find(&Key::new(&PROJECT, &org, project)).is_none() =>
            {
                Err(Error::not_found_400(format!(
                    "project [{project}] not found."
                )))
            }
            _ => Ok(()),
        }
    }

    /// Whether the request has an `If-Match` for another version of the object.
    pub fn is_stale(&self, object: &Object) -> bool {
        let expected = self
            .request
            .header("if-match")
            .filter(|tag| !tag.is_empty());
        expected.is_some_and(|tag| {
            tag.trim_start_matches("W/").trim_matches('"') != object.version.to_string()
        })
    }

    pub fn view(&self, object: &Object) -> Value {
        (self.kind.view)(self, object)
    }

    /// A success, in the envelope of the service that was called.
    pub fn ok(&self, data: Value) -> Result {
        self.succeed(200, data)
    }

    /// As [`ok`](Self::ok), but 201 from the services that have no envelope.
    pub fn created(&self, data: Value) -> Result {
        self.succeed(201, data)
    }

    /// The answer to a delete: `true` in an envelope, or else 204.
    pub fn deleted(&self) -> Result {
        if self.is_bare() {
            Ok(Response::empty(204))
        } else {
            self.ok(true.into())
        }
    }

    fn succeed(&self, bare_status: u16, data: Value) -> Result {
        Ok(if self.is_bare() {
            Response::json(bare_status, &data)
        } else {
            Response::json(
                200,
                &json!({"status": "SUCCESS", "data": data, "metaData": null, "correlationId": CORRELATION_ID}),
            )
        })
    }

    fn is_bare(&self) -> bool {
        matches!(
            self.request.path.split('/').nth(1),
            Some("v1" | "pm" | "iacm" | "provider" | "gitops" | "code" | "cf" | "chaos")
        )
    }
}
