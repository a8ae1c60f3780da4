//! Finding objects in a reply.

use provider_core::{Document, DocumentExt, Error, Json, Result};

/// The objects in the array at `path`.
pub fn objects_at<'a>(
    reply: &'a Document,
    path: &str,
) -> impl Iterator<Item = &'a Document> + use<'a> {
    let items = reply.at(path).and_then(Json::as_array);
    items.into_iter().flatten().filter_map(Json::as_object)
}

/// For a data source with no `identifier`: the one of `listed` that has this name.
pub fn with_name(name: &str, listed: Vec<Document>) -> Result<Option<Document>> {
    if name.is_empty() {
        return Err(Error::new("Give `identifier` or `name`."));
    }
    let is_named = |object: &Document| object.text_at("name") == Some(name);
    only_one(listed.into_iter().filter(is_named))
}

/// The one match of a look-up, if there is any.
pub fn only_one<T>(matches: impl IntoIterator<Item = T>) -> Result<Option<T>> {
    let mut matches: Vec<_> = matches.into_iter().collect();
    match matches.len() {
        0 | 1 => Ok(matches.pop()),
        count => Err(Error::new(format!("{count} objects match."))
            .with_hint("Look it up by `identifier`, which is unique.")),
    }
}
