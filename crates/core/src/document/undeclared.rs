//! Properties that a type does not declare. An update that replaces the whole object would reset
//! them, so it sends them back as the server has them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Document, DocumentExt, Json, decode};
use crate::Value;
use crate::diff::counterparts;
use crate::schema::{Block, Field, Kind, Shape};

/// Where a type's replies and its updates have the same properties. Paths have no positions.
#[derive(Clone, Copy, Debug)]
pub struct Undeclared {
    /// The properties that an update takes back, with all that they hold. `""` is the whole object.
    pub within: &'static [&'static str],
    /// The properties among those that only the server sets.
    pub except: &'static [&'static str],
}

impl Undeclared {
    /// The update keeps what it leaves out, or takes nothing that the type does not declare.
    pub const NONE: Self = Self::within(&[]);
    pub const ALL: Self = Self::within(&[""]);

    pub const fn within(within: &'static [&'static str]) -> Self {
        Self {
            within,
            except: &[],
        }
    }

    #[must_use]
    pub const fn except(self, except: &'static [&'static str]) -> Self {
        Self { except, ..self }
    }

    fn covers(&self, path: &str) -> bool {
        let holds = |parent: &&str| is_within(path, parent);
        self.within.iter().any(holds) && !self.except.iter().any(holds)
    }

    /// What can be sent back of `json`, which lies at `path`.
    fn sendable(&self, path: &str, json: &Json) -> Option<Json> {
        match json {
            Json::Object(properties) if !properties.is_empty() => {
                let kept: Document = (properties.iter())
                    .filter_map(|(name, json)| {
                        Some((name.clone(), self.sendable(&join(path, name), json)?))
                    })
                    .collect();
                (!kept.is_empty()).then(|| kept.into())
            }
            _ if !self.covers(path) => None,
            Json::Array(items) => Some(
                items
                    .iter()
                    .filter_map(|it| self.sendable(path, it))
                    .collect(),
            ),
            Json::String(text) if is_masked(text) => None,
            Json::Null => None,
            other => Some(other.clone()),
        }
    }
}

/// Adds to `body` what `current` has and `block` does not declare.
pub(crate) fn preserve_undeclared(
    block: &Block,
    undeclared: Undeclared,
    current: &Document,
    body: &mut Document,
) {
    if !undeclared.within.is_empty() {
        preserve(block, &undeclared, "", &as_sent(block, current), body);
    }
}

/// `reply`, with each block where a request has it.
fn as_sent(block: &Block, reply: &Document) -> Document {
    let mut moved = reply.clone();
    let blocks = (block.fields.iter()).filter(|it| it.is_wrapped() && it.shape.codec.is_none());
    for (read, send) in blocks.filter_map(|it| it.read.as_ref().zip(it.send.as_ref())) {
        if read != send
            && let Some(object) = moved.take_object(read.as_str())
        {
            moved.put(send.as_str(), object);
        }
    }
    moved
}

/// Whether the field's codec does no more than send the one block of a list by itself.
fn only_unwraps(field: &Field) -> bool {
    let empty = Json::from(Document::new());
    let encoded = (field.shape.codec).map(|codec| (codec.encode)(vec![empty.clone()].into()));
    encoded.is_some_and(|json| json.is_ok_and(|json| json == empty))
}

/// What a block's declaration says of one property.
#[derive(Default)]
struct Declared<'a> {
    /// The fields whose value it is, but for single blocks. Variants may share a place.
    fields: Vec<&'a Field>,
    /// It is a constant, or the payload of a variant that the update changes.
    is_closed: bool,
    inner: BTreeMap<&'a str, Declared<'a>>,
}

impl<'a> Declared<'a> {
    fn at(&mut self, path: &'a str) -> &mut Self {
        let steps = path.split('.').filter(|step| !step.is_empty());
        steps.fold(self, |node, step| node.inner.entry(step).or_default())
    }

    /// `current` and `body` are the objects that `block` describes.
    fn add(&mut self, block: &'a Block, current: &Document, body: &Document) {
        for constant in &block.constants {
            self.at(constant.location.as_str()).is_closed = true;
        }
        for field in &block.fields {
            let places = field.send.iter().chain(&field.read).map(|it| it.as_str());
            for constant in field.constants().map(|it| it.location.as_str()) {
                self.at(constant).is_closed = true;
                if body
                    .at(constant)
                    .is_some_and(|it| current.at(constant) != Some(it))
                {
                    for payload in places.clone().filter_map(|place| payload(constant, place)) {
                        self.at(payload).is_closed = true;
                    }
                }
            }
            let is_single = field.merged || matches!(field.shape.kind, Kind::Object(_));
            let is_sent = places.clone().any(|place| body.at(place).is_some());
            let single = (field.shape.block()).filter(|_| {
                (is_single && field.shape.codec.is_none()) || (is_sent && only_unwraps(field))
            });
            for place in places {
                match single {
                    Some(nested) => {
                        (self.at(place)).add(nested, part(current, place), part(body, place))
                    }
                    None => self.at(place).fields.push(field),
                }
            }
        }
    }

    /// Whether fields lie within it. A variant that is only a flag may have the same place.
    fn is_container(&self) -> bool {
        self.fields.is_empty() || !self.inner.is_empty()
    }

    /// Whether `object` has a value for anything that is declared within this property.
    fn has_value_in(&self, object: &Document) -> bool {
        self.inner
            .iter()
            .any(|(name, node)| match object.get(*name) {
                Some(Json::Object(inner)) if node.fields.is_empty() => node.has_value_in(inner),
                Some(Json::String(text)) => !text.is_empty(),
                other => other.is_some_and(|it| !it.is_null()),
            })
    }
}

fn part<'a>(document: &'a Document, place: &str) -> &'a Document {
    static NONE: LazyLock<Document> = LazyLock::new(Document::new);
    match place {
        "" => document,
        _ => (document.at(place).and_then(Json::as_object)).unwrap_or(&NONE),
    }
}

/// The outermost part of `place` that does not hold `constant` too.
fn payload<'a>(constant: &str, place: &'a str) -> Option<&'a str> {
    let ends = place.match_indices('.').map(|(end, _)| end);
    let mut parts = ends.filter_map(|end| place.get(..end)).chain([place]);
    parts.find(|part| !is_within(constant, part))
}

fn preserve(
    block: &Block,
    undeclared: &Undeclared,
    path: &str,
    current: &Document,
    body: &mut Document,
) {
    let mut declared = Declared::default();
    declared.add(block, current, body);
    preserve_object(&declared, undeclared, path, current, body);
}

fn preserve_object(
    declared: &Declared<'_>,
    undeclared: &Undeclared,
    path: &str,
    current: &Document,
    body: &mut Document,
) {
    // If a discriminator changes, the objects beside it may belong to the old variant.
    let changes_kind = declared.inner.iter().any(|(name, node)| {
        let is_choice = node.fields.iter().any(|it| !it.shape.allowed.is_empty());
        is_choice
            && body
                .get(*name)
                .is_some_and(|it| current.get(*name) != Some(it))
    });
    for (name, json) in current {
        let (path, is_sent) = (&join(path, name), body.contains_key(name));
        match (declared.inner.get(name.as_str()), json) {
            (
                Some(Declared {
                    is_closed: true, ..
                }),
                _,
            ) => {}
            (_, Json::Object(_)) if changes_kind && (name == "spec" || !is_sent) => {}
            (Some(node), Json::Array(current)) => {
                let mut elements = node.fields.iter().filter(|it| it.shape.codec.is_none());
                let element = elements
                    .find_map(|it| Some(it.shape.element()).filter(|it| it.block().is_some()));
                if let (Some(element), Some(Json::Array(sent))) = (element, body.get_mut(name)) {
                    preserve_elements(element, undeclared, path, current, sent);
                }
            }
            // An object that the update takes away stays away.
            (Some(node), Json::Object(current))
                if node.is_container() && (is_sent || !node.has_value_in(current)) =>
            {
                let mut inner = body
                    .get(name)
                    .and_then(Json::as_object)
                    .cloned()
                    .unwrap_or_default();
                preserve_object(node, undeclared, path, current, &mut inner);
                body.extend((!inner.is_empty()).then(|| (name.clone(), inner.into())));
            }
            (None, _) if !is_sent => {
                body.extend(undeclared.sendable(path, json).map(|it| (name.clone(), it)));
            }
            _ => {}
        }
    }
}

fn preserve_elements(
    element: &Shape,
    undeclared: &Undeclared,
    path: &str,
    current: &[Json],
    sent: &mut [Json],
) {
    let Some(block) = element.block() else {
        return;
    };
    let values = |items: &[Json]| -> Vec<Value> {
        let decoded = items.iter().map(|it| decode(block, it.as_object()?).ok());
        decoded.map(Option::unwrap_or_default).collect()
    };
    let positions = counterparts(element, &values(sent), &values(current));
    for (sent, at) in sent.iter_mut().zip(positions) {
        let current = at.and_then(|at| current.get(at)?.as_object());
        if let Some((current, sent)) = current.zip(sent.as_object_mut()) {
            preserve(block, undeclared, path, current, sent);
        }
    }
}

/// Servers show a secret as a row of stars, or of plus signs.
fn is_masked(text: &str) -> bool {
    text.contains("****") || text.contains("++++++++")
}

fn is_within(path: &str, parent: &str) -> bool {
    let rest = path.strip_prefix(parent);
    parent.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn join(path: &str, name: &str) -> String {
    match path {
        "" => name.to_owned(),
        _ => format!("{path}.{name}"),
    }
}
