//! Objects inside bodies and lists.

use harness_transport::ErrorKind;

use super::*;

/// The document `{"<key>": object}`.
pub fn wrapped(key: &str, object: impl Into<Json>) -> Document {
    Document::from_iter([(key.to_owned(), object.into())])
}

/// Where [`unwrapped`] puts the time of creation that the wrapper has.
pub const CREATED_AT: Option<&str> = Some("createdAt");

/// The object in the reply `{"<key>": object}`.
pub fn unwrapped(key: &str, mut reply: Document) -> Result<Document> {
    let created = reply.remove_entry("createdAt");
    let object = reply.take_object(key);
    let object = object.map(|object| created.into_iter().chain(object).collect());
    object.ok_or_else(|| {
        let message = format!("Harness's reply holds no `{key}`");
        harness_transport::Error::new(ErrorKind::BadReply, message).into()
    })
}

/// The body for a service that takes the scope in the query alone.
pub fn unscoped(mut body: Document) -> Document {
    body.remove("orgIdentifier");
    body.remove("projectIdentifier");
    body
}

/// The items of a list of `scope`, for a service whose items do not say where they are.
pub fn placed_in(scope: &Scope, mut listed: Vec<Document>) -> Vec<Document> {
    for item in &mut listed {
        item.put("orgIdentifier", scope.org.clone());
        item.put("projectIdentifier", scope.project.clone());
    }
    listed
}

/// A list of `scope`, without the items that name another one at the paths `org` and `project`.
pub fn not_elsewhere(
    scope: &Scope,
    [org, project]: [&str; 2],
    mut listed: Vec<Document>,
) -> Vec<Document> {
    let own = (scope.org.as_deref(), scope.project.as_deref());
    listed.retain(|item| {
        item.at(org).or(item.at(project)).is_none()
            || (item.text_at(org), item.text_at(project)) == own
    });
    listed
}

/// The objects in the array at `path`.
pub fn objects_at<'a>(
    reply: &'a Document,
    path: &str,
) -> impl Iterator<Item = &'a Document> + use<'a> {
    let items = reply.at(path).and_then(Json::as_array);
    items.into_iter().flatten().filter_map(Json::as_object)
}

/// The object under `key` in each item of a list.
pub fn each_unwrapped(key: &str, listed: Vec<Document>) -> Result<Vec<Document>> {
    listed
        .into_iter()
        .map(|item| unwrapped(key, item))
        .collect()
}

/// The items of a list that users made. Harness's own cannot be changed or deleted.
pub fn not_built_in(mut listed: Vec<Document>) -> Vec<Document> {
    listed.retain(|item| item.at("harnessManaged") != Some(&true.into()));
    listed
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
