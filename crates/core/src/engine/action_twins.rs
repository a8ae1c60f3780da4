//! The write-only twins of an action's arguments. The CLI lets an ephemeral value into no other
//! kind. Unlike a resource's, they need no version: an action sends all that it is given.

use crate::schema::{Block, Count, Field, Kind, Presence, Rule, Shape};
use crate::{Json, Value, yaml};

const SUFFIX: &str = "_wo";

/// What these keys hold says where a value goes. Hiding it would leave holes in links and errors.
const STRUCTURE: [&str; 3] = ["identifier", "name", "type"];

pub(super) fn add(block: &mut Block, names: &[&str]) {
    // A type's block is built once, and lives as long as the process.
    let lasting = |text: String| -> &'static str { text.leak() };
    let mut twins = Vec::new();
    for field in (block.fields.iter_mut()).filter(|field| names.contains(&field.name)) {
        let (name, twin) = (field.name, lasting(format!("{}{SUFFIX}", field.name)));
        block.rules.push(Rule {
            count: match std::mem::replace(&mut field.presence, Presence::Optional) {
                Presence::Required => Count::ExactlyOne,
                _ => Count::AtMostOne,
            },
            names: vec![name, twin].leak(),
        });
        twins.push(Field {
            name: twin,
            doc: lasting(format!(
                "Takes the place of `{name}` where that would hold a secret. It accepts ephemeral \
                 values, and is kept out of the plan and the logs."
            )),
            shape: secret(field.shape.clone()),
            sensitive: true,
            write_only: true,
            send: None,
            read: None,
            otherwise: Vec::new(),
            ..field.clone()
        });
    }
    block.fields.extend(twins);
}

fn secret(mut shape: Shape) -> Shape {
    match &mut shape.kind {
        Kind::Many(_, element) | Kind::Map(element) => **element = secret(Shape::clone(element)),
        _ => shape.secret = true,
    }
    shape
}

/// The configuration as the action sees it: with each twin's value in its argument's place.
pub(super) fn substituted(block: &Block, config: &Value) -> Value {
    let mut seen = config.clone();
    for twin in block.fields.iter().filter(|field| field.write_only) {
        let value = config.get(twin.name);
        if let Some(name) = twin
            .name
            .strip_suffix(SUFFIX)
            .filter(|_| twin.is_set(value))
        {
            // A server may quote one value of a document, where only the whole is known as a secret.
            if let Ok(document) = yaml::read(value.text()).and_then(|it| it.to_json()) {
                register_values(&document);
            }
            seen.set(name, value.clone());
        }
    }
    seen
}

fn register_values(json: &Json) {
    match json {
        Json::String(text) => redact::register(text),
        Json::Number(number) => redact::register(&number.to_string()),
        Json::Array(items) => items.iter().for_each(register_values),
        Json::Object(entries) => (entries.iter())
            .filter(|(key, value)| !(value.is_string() && STRUCTURE.contains(&key.as_str())))
            .for_each(|(_, value)| register_values(value)),
        Json::Null | Json::Bool(_) => {}
    }
}
