//! What the types under `/lw` share. That service chooses every id, and nothing shows that it
//! refuses a second object of one name.

use harness_platform_api::{Address, Api, ErrorKind, Scope};
use provider_core::{Block, Declared, Document, DocumentExt, Error, Json, Result};

use crate::common::{with_name, wrapped};

/// The ways to name an object.
#[derive(Block)]
pub(super) struct Handle {
    /// The id that Harness gave it.
    #[tf(computed, kept, lookup)]
    pub id: String,
    /// The same as `id`.
    #[tf(computed, kept, lookup, at = "id")]
    identifier: String,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
}

impl Handle {
    /// Reads the object with the id that a data source gives, or else the one of `listed` with its
    /// name.
    pub async fn look_up(
        &self,
        api: &Api,
        listed: impl Future<Output = Result<Vec<Document>>>,
    ) -> Result<Option<Document>> {
        let ids = [&self.id, &self.identifier];
        let id = match ids.into_iter().find(|id| !id.is_empty()) {
            Some(id) => Some(id.clone()),
            None => {
                with_name(&self.name, listed.await?)?.and_then(|named| id_text(named.get("id")?))
            }
        };
        match id {
            Some(id) => Ok(api.for_identifier(&id).get().await?),
            None => Ok(None),
        }
    }
}

/// Every object of this family is the account's.
pub(super) fn by_id(id: &str) -> Address {
    Address::new(Scope::ACCOUNT).identifier(id)
}

/// The new object's id, which a create's `reply` has under `key`. The rest is left to a read, so
/// that a field which cannot be read does not cost the id.
pub(super) fn new_id(reply: &Document, key: &str) -> Result<Document> {
    let id = reply.get(key).and_then(id_text);
    Ok(wrapped("id", id.ok_or_else(|| bad_reply("holds no id"))?))
}

/// Whether `object` contradicts none of the constants of the type `T`.
pub(super) fn is_of<T: Declared>(object: &Document) -> bool {
    T::block().constants.iter().all(|constant| {
        let value = object.at(&constant.location.to_string());
        value.is_none_or(|value| *value == constant.value)
    })
}

/// Moves the value at `from`, if there is one.
pub(super) fn shift(document: &mut Document, from: &str, to: &str) {
    if let Some(value) = document.take(from) {
        document.put(to, value);
    }
}

/// An id as text, whether it came as text or as a number.
pub(super) fn id_text(id: &Json) -> Option<String> {
    match id {
        Json::String(text) if !text.is_empty() => Some(text.clone()),
        _ => Some(id.as_f64()?.to_string()),
    }
}

/// Converts each item of an array, and leaves anything else for the mapping to refuse.
pub(super) fn each(json: &Json, convert: impl Fn(&Json) -> Option<Json>) -> Json {
    match json {
        Json::Array(items) => items.iter().filter_map(convert).collect(),
        other => other.clone(),
    }
}

pub(super) fn bad_reply(fault: &str) -> Error {
    let message = format!("Harness's reply {fault}");
    harness_platform_api::Error::new(ErrorKind::BadReply, message).into()
}
