//! Compares a JSON value with a schema. Null passes everywhere, and nothing is required.

use serde_json::Value;

use super::openapi::{elements, follow, members, resolve, text};

/// A way in which a value departs from its schema.
pub struct Mismatch {
    /// The nearest named schema.
    pub schema: String,
    /// The property, as an exception names it: `name`, or `spec[Variant]`.
    pub property: String,
    pub problem: String,
}

pub fn mismatches(file: &Value, schema: &Value, value: &Value) -> Vec<Mismatch> {
    let mut walk = Walk {
        file,
        found: Vec::new(),
    };
    walk.value(
        schema,
        value,
        Place {
            schema: "the body",
            property: "",
        },
    );
    walk.found
}

struct Walk<'a> {
    file: &'a Value,
    found: Vec<Mismatch>,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    schema: &'a str,
    property: &'a str,
}

impl Walk<'_> {
    fn value(&mut self, schema: &Value, value: &Value, place: Place) {
        let name = text(schema, "$ref").and_then(|target| target.rsplit('/').next());
        let schema = resolve(self.file, schema);
        if let Some(wanted) = text(schema, "type")
            && !has_type(value, wanted)
        {
            return self.note(place, format!("is not of type {wanted}"));
        }
        match value {
            Value::Array(items) => {
                for item in items {
                    self.value(schema.get("items").unwrap_or(&Value::Null), item, place);
                }
            }
            Value::Object(_) => self.object(schema, value, name.unwrap_or(place.schema)),
            _ => {}
        }
    }

    fn object(&mut self, schema: &Value, object: &Value, name: &str) {
        let known = properties(self.file, schema);
        let others = schema.get("additionalProperties");
        let is_open = others.map_or(known.is_empty(), |others| *others != false);
        for (property, value) in members(Some(object)) {
            let place = Place {
                schema: name,
                property,
            };
            match known.iter().find(|(known, _)| *known == property) {
                Some((_, schema)) => self.property(schema, object, value, place),
                None if is_open => self.value(others.unwrap_or(&Value::Null), value, place),
                None => self.note(place, "is not a known property".to_owned()),
            }
        }
    }

    /// A property whose schema may depend on a sibling, or on one of its own fields.
    fn property(&mut self, schema: &Value, parent: &Value, value: &Value, place: Place) {
        let (variants, selector) = match (schema.get("x-spec-by"), schema.get("x-spec-by-inner")) {
            (Some(variants), _) => (variants, parent),
            (_, Some(variants)) => (variants, value),
            _ => return self.value(schema, value, place),
        };
        let tag = text(variants, "field").and_then(|field| text(selector, field));
        let property = format!("{}[{}]", place.property, tag.unwrap_or_default());
        let place = Place {
            property: &property,
            ..place
        };
        let is_empty = value.is_null() || value.as_object().is_some_and(|all| all.is_empty());
        match tag.and_then(|tag| variants.get("map")?.get(tag)) {
            Some(Value::String(target)) if follow(self.file, target).is_some() => {
                self.value(&serde_json::json!({"$ref": target}), value, place);
            }
            Some(_) if is_empty => {}
            Some(_) => self.note(place, "is a variant with no payload".to_owned()),
            None if tag.is_none() && is_empty => {}
            None => self.note(place, "is not a known variant".to_owned()),
        }
    }

    fn note(&mut self, place: Place, problem: String) {
        let (schema, property) = (place.schema.to_owned(), place.property.to_owned());
        self.found.push(Mismatch {
            schema,
            property,
            problem,
        });
    }
}

/// A schema's own properties, and those of the schemas that it is composed of.
fn properties<'a>(file: &'a Value, schema: &'a Value) -> Vec<(&'a String, &'a Value)> {
    let parts = ["allOf", "oneOf", "anyOf"]
        .into_iter()
        .flat_map(|key| elements(schema.get(key)));
    let inherited = parts.flat_map(|part| properties(file, resolve(file, part)));
    members(schema.get("properties")).chain(inherited).collect()
}

fn has_type(value: &Value, wanted: &str) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(_) => wanted == "boolean",
        Value::Number(number) => wanted == "number" || (wanted == "integer" && !number.is_f64()),
        Value::String(_) => wanted == "string",
        Value::Array(_) => wanted == "array",
        Value::Object(_) => wanted == "object",
    }
}
