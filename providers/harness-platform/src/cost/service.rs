//! What the types under `/lw` share. That service chooses every id, and nothing shows that it
//! refuses a second object of one name.

use harness_platform_api::{Client, ErrorKind};

use crate::common::*;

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
    /// The id that a data source asks for, or else that of the one in `listed` with its name.
    pub async fn resolve(
        &self,
        listed: impl Future<Output = Result<Vec<Document>>>,
    ) -> Result<Option<String>> {
        let mut given = [&self.id, &self.identifier].into_iter();
        if let Some(id) = given.find(|id| !id.is_empty()) {
            return Ok(Some(id.clone()));
        }
        let named = with_name(&self.name, listed.await?)?;
        Ok(named.and_then(|object| id_text(object.get("id")?)))
    }
}

/// The client, and the account that every path names.
pub(super) fn client(api: &Platform) -> (Client, &str) {
    (api.at(&Scope::ACCOUNT), api.account_id())
}

/// The object that a read gives, if it exists.
pub(super) fn found(
    reply: Result<Document, harness_platform_api::Error>,
) -> Result<Option<Document>> {
    let reply = reply.found()?;
    let holding = reply.filter(|reply| reply.at("response").is_some());
    holding
        .map(|reply| unwrapped("response", reply))
        .transpose()
}

/// The items at `path`. An empty list may come as null.
pub(super) fn items(reply: &Document, path: &str) -> Result<Vec<Document>> {
    if reply.at(path).is_some_and(|items| !items.is_array()) {
        return Err(bad_reply("is not a list"));
    }
    Ok(objects_at(reply, path).cloned().collect())
}

/// The new object's id, taken from `path` and put at `place`. The rest is left to a read, so that
/// no odd field costs the id.
pub(super) fn new_id(reply: &Document, path: &str, place: &str) -> Result<Document> {
    let id = reply.at(path).and_then(id_text);
    let mut object = Document::new();
    object.put(place, id.ok_or_else(|| bad_reply("holds no id"))?);
    Ok(object)
}

/// Whether `object` has none but the constants of the type `T`.
pub(super) fn is_of<T: Declared>(object: &Document) -> bool {
    T::block().constants.iter().all(|constant| {
        let held = object.at(&constant.location.to_string());
        held.is_none_or(|held| *held == constant.value)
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

fn bad_reply(fault: &str) -> Error {
    let message = format!("Harness's reply {fault}");
    harness_platform_api::Error::new(ErrorKind::BadReply, message).into()
}
