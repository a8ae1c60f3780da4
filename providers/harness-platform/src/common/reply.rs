//! Objects inside bodies and lists.

use harness_transport::ErrorKind;

use super::*;

/// The body `{"<key>": object}`.
pub fn wrapped(key: &str, object: Document) -> Document {
    Document::from_iter([(key.to_owned(), object.into())])
}

/// The object in the reply `{"<key>": object}`.
pub fn unwrapped(key: &str, mut reply: Document) -> Result<Document> {
    reply.take_object(key).ok_or_else(|| {
        let message = format!("Harness's reply holds no `{key}`");
        harness_transport::Error::new(ErrorKind::BadReply, message).into()
    })
}

/// The one match of a look-up, if there is any.
pub fn only_one(matches: impl IntoIterator<Item = Document>) -> Result<Option<Document>> {
    let mut matches: Vec<_> = matches.into_iter().collect();
    match matches.len() {
        0 | 1 => Ok(matches.pop()),
        count => Err(Error::new(format!("{count} objects match."))
            .with_hint("Look it up by `identifier`, which is unique.")),
    }
}
