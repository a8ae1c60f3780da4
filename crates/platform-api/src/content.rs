//! What a successful reply carries, out of its envelope and its wrapper.

use serde_json::Value;

use crate::body::SCOPE_KEYS;
use crate::call::AnyCall;
use crate::operation::{Content, Level};
use crate::service::Envelope;
use crate::{Document, Error, ErrorKind};

pub enum Output {
    Nothing,
    Object(Document),
    List(Vec<Document>),
    Text(String),
    File(Vec<u8>),
}

impl AnyCall {
    pub(crate) fn content(&self, mut body: Value) -> Result<Output, Error> {
        let (Content::Object(pointer) | Content::Text(pointer)) = self.operation.content else {
            return Ok(Output::Nothing);
        };
        let is_gone_if_null =
            self.operation.service.envelope == Envelope::SuccessFlag && self.operation.read_only;
        match (
            self.operation.content,
            body.pointer_mut(pointer).map(Value::take),
        ) {
            (Content::Text(_), Some(Value::String(text))) => Ok(Output::Text(text)),
            (Content::Object(_), Some(Value::Object(object))) => {
                self.object(object).map(Output::Object)
            }
            (_, None | Some(Value::Null)) if is_gone_if_null => Err(Error::new(
                ErrorKind::NotFound,
                "Harness has no such object",
            )),
            _ => Err(unexpected()),
        }
    }

    /// The items of a list that are of the client's scope. Each says which scope that is.
    pub(crate) fn items(&self, items: Vec<Value>) -> Result<Vec<Document>, Error> {
        let (service, scope) = (self.operation.service, &self.client.scope);
        let is_scoped = self.operation.level == Level::Project;
        let own = [scope.org.as_deref(), scope.project.as_deref()];
        let mut objects = Vec::new();
        for item in items {
            let Value::Object(item) = item else {
                return Err(unexpected());
            };
            let mut object = self.object(item)?;
            let keys = service.other_scope_keys.filter(|_| is_scoped);
            if keys.is_some_and(|keys| is_elsewhere(&object, keys, own)) {
                continue;
            }
            if is_scoped && !service.scope_in_objects {
                object.extend(
                    SCOPE_KEYS
                        .map(str::to_owned)
                        .into_iter()
                        .zip(own.map(Value::from)),
                );
            }
            objects.push(object);
        }
        Ok(objects)
    }

    fn object(&self, mut object: Document) -> Result<Document, Error> {
        let rules = &self.operation.reply;
        if let Some(key) = rules.wrapper {
            let mut inner = match object.remove(key) {
                Some(Value::Object(inner)) => inner,
                // The write has been made, and a read will tell the rest.
                _ if !self.operation.read_only => return Ok(Document::new()),
                _ => return Err(lacks(key)),
            };
            for key in self.operation.service.created_at.iter().chain(rules.lift) {
                if let Some(value) = object.remove(*key) {
                    inner.entry(*key).or_insert(value);
                }
            }
            object = inner;
        }
        if let Some(path) = rules.requires.filter(|path| !has_text(&object, path)) {
            return Err(lacks(path));
        }
        for (key, argument) in rules.add {
            object.insert(
                (*key).to_owned(),
                self.values(argument).first().copied().into(),
            );
        }
        Ok(object)
    }
}

/// Whether `item` names a scope under `keys`, and not `own`.
fn is_elsewhere(item: &Document, keys: [&str; 2], own: [Option<&str>; 2]) -> bool {
    let named = keys.map(|key| item.get(key).filter(|it| !it.is_null()));
    named != [None, None] && named.map(|it| it?.as_str().filter(|it| !it.is_empty())) != own
}

fn has_text(object: &Document, path: &str) -> bool {
    let mut keys = path.split('.');
    let first = keys.next().and_then(|key| object.get(key));
    let found = first.and_then(|first| keys.try_fold(first, |value, key| value.get(key)));
    found
        .and_then(Value::as_str)
        .is_some_and(|it| !it.is_empty())
}

fn lacks(path: &str) -> Error {
    Error::new(
        ErrorKind::BadReply,
        format!("Harness's reply holds no `{path}`"),
    )
}

/// The reply is not quoted, since it may hold a secret.
pub(crate) fn unexpected() -> Error {
    let message = "Harness's reply does not hold what the call returns";
    Error::new(ErrorKind::BadReply, message)
        .with_hint("A gateway or a proxy may have answered in its place. Check `endpoint`.")
}

/// A type that a call can give.
pub trait FromOutput: Sized + 'static {
    fn from_output(output: Output) -> Result<Self, Error>;
}

impl FromOutput for () {
    fn from_output(_: Output) -> Result<Self, Error> {
        Ok(())
    }
}

/// Empty if the reply carries nothing.
impl FromOutput for Document {
    fn from_output(output: Output) -> Result<Self, Error> {
        match output {
            Output::Object(object) => Ok(object),
            Output::Nothing => Ok(Self::new()),
            _ => Err(unexpected()),
        }
    }
}

macro_rules! from_output {
    ($($variant:ident => $content:ty),*) => {$(
        impl FromOutput for $content {
            fn from_output(output: Output) -> Result<Self, Error> {
                match output {
                    Output::$variant(content) => Ok(content),
                    _ => Err(unexpected()),
                }
            }
        }
    )*};
}

from_output!(List => Vec<Document>, Text => String, File => Vec<u8>);
