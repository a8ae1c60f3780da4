//! What the state holds of a connector, for the kinds whose reading depends on it.
//!
//! The kinds share their calls, so it travels in the reply, where an `on_read` finds it. The reply
//! to an import, a look-up or a query has none, and all of it is read.

use provider_core::schema::Shape;

use crate::common::*;

const PLACE: &str = "held";

/// A part that declares no field, and sees those of the whole type.
pub struct Held(Json);

impl Attribute for Held {
    fn shape() -> Shape {
        Shape::object(Self::block())
    }

    fn from_value(value: &Value) -> Self {
        Self(value.to_json())
    }
}

impl Declared for Held {
    fn block() -> schema::Block {
        schema::Block::default()
    }
}

impl Held {
    pub fn attach_to(&self, reply: &mut Document) {
        reply.put(PLACE, self.0.clone());
    }
}

/// The state's value of the argument at `path`, unless it is null or `""`.
pub fn held<'a>(reply: &'a Document, path: &str) -> Option<&'a Json> {
    let value = reply.at(&format!("{PLACE}.{path}"));
    value.filter(|value| **value != "")
}

/// Whether there is a state, and it lacks the argument at `path`.
pub fn is_omitted(reply: &Document, path: &str) -> bool {
    reply.at(PLACE).is_some() && held(reply, path).is_none()
}
