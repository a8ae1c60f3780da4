//! Configuration for an object that is being imported.

use super::ResourceType;
use crate::Value;
use crate::schema::{Block, Presence};

impl ResourceType {
    /// The least configuration that describes `state`: its arguments, less empties and defaults.
    pub fn configuration_of(&self, state: &Value) -> Value {
        arguments(&self.block, state)
    }
}

fn arguments(block: &Block, object: &Value) -> Value {
    block.object(|field| {
        let value = object.get(field.name);
        let is_implied = value == &field.default || (field.default.is_null() && value.is_zero());
        match (field.shape.block(), value) {
            _ if !field.is_argument() => Value::Null,
            (Some(nested), Value::Map(_)) => arguments(nested, value),
            (Some(nested), Value::List(items)) if !items.is_empty() => {
                items.iter().map(|item| arguments(nested, item)).collect()
            }
            _ if is_implied && field.presence != Presence::Required => Value::Null,
            _ => value.clone(),
        }
    })
}
