//! Values on the wire.

use rmpv::Value as Packed;

use crate::schema::{Block, Field, Kind, Shape};
use crate::{Error, Result, Value};

pub(super) fn decode(block: &Block, mut bytes: &[u8]) -> Result<Value> {
    if bytes.is_empty() {
        return Ok(Value::Null);
    }
    unpack_object(block, &rmpv::decode::read_value(&mut bytes)?)
}

pub(super) fn encode(block: &Block, object: &Value) -> Vec<u8> {
    to_bytes(&pack_object(block, object))
}

/// A function's argument.
pub(super) fn decode_value(shape: &Shape, mut bytes: &[u8]) -> Result<Value> {
    unpack(shape, &rmpv::decode::read_value(&mut bytes)?)
}

/// A function's result.
pub(super) fn encode_value(shape: &Shape, value: &Value) -> Vec<u8> {
    to_bytes(&pack(shape, value))
}

fn to_bytes(packed: &Packed) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Writing to a vector cannot fail.
    rmpv::encode::write_value(&mut bytes, packed).ok();
    bytes
}

fn unpack_object(block: &Block, packed: &Packed) -> Result<Value> {
    match packed {
        Packed::Nil => Ok(Value::Null),
        // Extension 0 is a plain unknown, and 12 one with refinements, which we do not use.
        Packed::Ext(..) => Ok(Value::Unknown),
        Packed::Map(entries) => (block.fields.iter())
            .map(|field| {
                let mut entries = entries.iter();
                let entry = entries.find(|(name, _)| name.as_str() == Some(field.name));
                let packed = entry.map_or(&Packed::Nil, |(_, packed)| packed);
                Ok((field.name, unpack_field(field, packed)?))
            })
            .collect(),
        _ => Err(mismatch()),
    }
}

fn unpack_field(field: &Field, packed: &Packed) -> Result<Value> {
    match packed {
        Packed::Array(items) if field.is_wrapped() => match items.as_slice() {
            [] => Ok(Value::Null),
            [only] => unpack(&field.shape, only),
            _ => Err(Error::new(format!("Only one `{}` is allowed.", field.name))),
        },
        _ => unpack(&field.shape, packed),
    }
}

fn unpack(shape: &Shape, packed: &Packed) -> Result<Value> {
    match (&shape.kind, packed) {
        (Kind::Object(block), _) => unpack_object(block, packed),
        (_, Packed::Nil) => Ok(Value::Null),
        (_, Packed::Ext(..)) => Ok(Value::Unknown),
        (Kind::Bool, Packed::Boolean(value)) => Ok((*value).into()),
        (Kind::String, Packed::String(text)) => Ok(text.as_str().ok_or_else(mismatch)?.into()),
        // A number that no float holds exactly, such as 0.1, arrives as text.
        (Kind::Int | Kind::Float, Packed::String(text)) => {
            Ok(Value::Number(text.as_str().ok_or_else(mismatch)?.parse()?))
        }
        (Kind::Int | Kind::Float, _) => (packed.as_i64().map(Value::from))
            .or_else(|| packed.as_f64().map(Value::from))
            .ok_or_else(mismatch),
        (Kind::Many(_, element), Packed::Array(items)) => {
            items.iter().map(|item| unpack(element, item)).collect()
        }
        (Kind::Map(element), Packed::Map(entries)) => (entries.iter())
            .map(|(key, entry)| Ok((key.as_str().ok_or_else(mismatch)?, unpack(element, entry)?)))
            .collect(),
        _ => Err(mismatch()),
    }
}

fn mismatch() -> Error {
    Error::new("The CLI sent a value that does not fit the schema.")
}

fn pack_object(block: &Block, object: &Value) -> Packed {
    let entry = |field: &Field| (field.name.into(), pack_field(field, object.get(field.name)));
    match object {
        Value::Null => Packed::Nil,
        Value::Unknown => Packed::Ext(0, vec![0]),
        _ => Packed::Map(block.fields.iter().map(entry).collect()),
    }
}

fn pack_field(field: &Field, value: &Value) -> Packed {
    match value {
        _ if field.write_only => Packed::Nil,
        // No blocks is an empty list, never null.
        Value::Null if field.shape.block().is_some() && !field.bare => Packed::Array(Vec::new()),
        Value::Map(_) if field.is_wrapped() => Packed::Array(vec![pack(&field.shape, value)]),
        _ => pack(&field.shape, value),
    }
}

fn pack(shape: &Shape, value: &Value) -> Packed {
    match (value, &shape.kind) {
        (_, Kind::Object(block)) => pack_object(block, value),
        (Value::Unknown, _) => Packed::Ext(0, vec![0]),
        (Value::Bool(value), _) => (*value).into(),
        // As text, the CLI reads a fraction to the same precision as it read the configuration.
        (Value::Number(n), _) => n.as_i64().map_or_else(|| n.exact().into(), Packed::from),
        (Value::String(text), _) => text.as_str().into(),
        (Value::List(items), Kind::Many(_, element)) => {
            Packed::Array(items.iter().map(|item| pack(element, item)).collect())
        }
        (Value::Map(entries), Kind::Map(element)) => {
            let entry = |(key, entry): (&String, _)| (key.as_str().into(), pack(element, entry));
            Packed::Map(entries.iter().map(entry).collect())
        }
        _ => Packed::Nil,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Declared;
    use crate::sample::{Sample, configuration, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_value_survives_the_wire(
            mut value in configuration(&Sample::block()),
            unknown in proptest::sample::select(Sample::block().fields),
        ) {
            let block = Sample::block();
            value.set(unknown.name, Value::Unknown);
            prop_assert_eq!(decode(&block, &encode(&block, &value)).unwrap(), value);
        }

        #[test]
        fn a_cut_message_is_an_error(
            value in configuration(&Sample::block()),
            cut: proptest::sample::Index,
        ) {
            let block = Sample::block();
            let bytes = encode(&block, &value);
            let length = 1 + cut.index(bytes.len() - 1);
            prop_assert!(decode(&block, &bytes[..length]).is_err());
        }
    }

    #[test]
    fn a_refined_unknown_is_unknown_and_a_number_may_be_text() {
        let entries = [
            ("name", Packed::Ext(12, vec![0x80])),
            ("share", "0.1".into()),
        ];
        let packed = Packed::Map(entries.map(|(name, value)| (name.into(), value)).into());
        let object = unpack_object(&Sample::block(), &packed).unwrap();
        assert_eq!(*object.get("name"), Value::Unknown);
        assert_eq!(*object.get("share"), 0.1.into());
    }
}
