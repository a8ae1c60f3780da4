//! Where our schema asks more or offers less than the peer's. Additions are no difference.

use std::collections::BTreeMap;

use harness_migrate::Generation;
use harness_testkit::json::join;
pub use harness_testkit::schema::TypeSchema;
use harness_testkit::schema::{Attribute, Block, NestedBlock, Type};

use super::{Difference, Kind};

pub fn compare(subject: &str, theirs: &TypeSchema, ours: &TypeSchema) -> Vec<Difference> {
    let mut comparison = Comparison {
        subject,
        found: Vec::new(),
    };
    if theirs.version != ours.version {
        let detail = format!("{}, not {}", ours.version, theirs.version);
        comparison.add("", Kind::OtherVersion, detail);
    }
    let mut theirs = fields(&theirs.block);
    // SDKv2 lets any type's `id` be written. Only FirstGen's data sources then read it.
    let id_is_argument = (subject.strip_prefix("data."))
        .is_some_and(|name| matches!(Generation::of(name), Generation::FirstGen));
    if let Some(id) = theirs.get_mut("id").filter(|_| !id_is_argument) {
        id.settable = id.min > 0;
    }
    comparison.fields("", &theirs, &fields(&ours.block), false);
    comparison.found
}

/// An attribute, a block or an object's field, in terms that let any two be compared.
#[derive(Default)]
struct Field<'a> {
    /// Such as `set(string)` or `list(object)`.
    shape: String,
    syntax: Syntax,
    settable: bool,
    computed: bool,
    sensitive: bool,
    /// 1 for a required attribute.
    min: u64,
    max: Option<u64>,
    fields: Fields<'a>,
}

type Fields<'a> = BTreeMap<&'a str, Field<'a>>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Syntax {
    Attribute,
    /// Unlike a plain list of objects, it cannot be written as blocks.
    NestedAttribute,
    Block,
    /// Part of an object type, which has no rules of its own.
    #[default]
    ObjectField,
}

struct Comparison<'a> {
    subject: &'a str,
    found: Vec<Difference>,
}

impl Comparison<'_> {
    fn fields(&mut self, parent: &str, theirs: &Fields<'_>, ours: &Fields<'_>, hidden: bool) {
        for (name, theirs) in theirs {
            let path = join(parent, name);
            match ours.get(name) {
                Some(ours) => self.field(&path, theirs, ours, hidden || ours.sensitive),
                None => self.add(&path, Kind::Missing, theirs.shape.clone()),
            }
        }
        for (name, ours) in ours {
            if ours.min > 0 && !theirs.contains_key(name) {
                self.add(&join(parent, name), Kind::Stricter, "new and required");
            }
        }
    }

    fn field(&mut self, path: &str, theirs: &Field<'_>, ours: &Field<'_>, hidden: bool) {
        if theirs.shape != ours.shape {
            let detail = format!("{}, not {}", ours.shape, theirs.shape);
            self.add(path, Kind::OtherType, detail);
        }
        if theirs.sensitive && !hidden {
            self.add(path, Kind::LessSensitive, "shown in plans");
        }
        if ![theirs.syntax, ours.syntax].contains(&Syntax::ObjectField) {
            self.rules(path, theirs, ours);
        }
        self.fields(path, &theirs.fields, &ours.fields, hidden);
    }

    fn rules(&mut self, path: &str, theirs: &Field<'_>, ours: &Field<'_>) {
        if theirs.syntax != ours.syntax && (theirs.settable || ours.syntax == Syntax::Block) {
            let detail = format!("{:?}, not {:?}", ours.syntax, theirs.syntax);
            self.add(path, Kind::OtherSyntax, detail);
        } else if theirs.computed && !ours.computed {
            self.add(path, Kind::NotComputed, "never filled in");
        }
        if theirs.settable && !ours.settable {
            self.add(path, Kind::Stricter, "read-only");
        }
        if ours.min > theirs.min {
            self.add(
                path,
                Kind::Stricter,
                format!("at least {} required", ours.min),
            );
        }
        let fewer = |max: &u64| theirs.settable && theirs.max.is_none_or(|theirs| *max < theirs);
        if let Some(max) = ours.max.filter(fewer) {
            self.add(path, Kind::Stricter, format!("at most {max} allowed"));
        }
    }

    fn add(&mut self, path: &str, kind: Kind, detail: impl Into<String>) {
        (self.found).push(Difference::new(self.subject, path, kind, detail));
    }
}

fn fields(block: &Block) -> Fields<'_> {
    let attributes = block
        .attributes
        .iter()
        .map(|(name, a)| (name.as_str(), attribute(a)));
    let blocks = block
        .blocks
        .iter()
        .map(|(name, b)| (name.as_str(), nested_block(b)));
    attributes.chain(blocks).collect()
}

fn attribute(attribute: &Attribute) -> Field<'_> {
    let shaped = match &attribute.nested_type {
        Some(nested) => Field {
            shape: format!("{}(object)", nested.nesting_mode),
            syntax: Syntax::NestedAttribute,
            fields: fields(&nested.block),
            ..Field::default()
        },
        None => Field {
            syntax: Syntax::Attribute,
            ..attribute.value_type.as_ref().map(typed).unwrap_or_default()
        },
    };
    Field {
        settable: attribute.optional || attribute.required,
        computed: attribute.computed,
        sensitive: attribute.sensitive,
        min: attribute.required.into(),
        ..shaped
    }
}

fn nested_block(nested: &NestedBlock) -> Field<'_> {
    Field {
        shape: format!("{}(object)", nested.nesting_mode),
        syntax: Syntax::Block,
        settable: true,
        min: nested.min_items,
        max: nested.max_items,
        fields: fields(&nested.block),
        ..Field::default()
    }
}

fn typed(value_type: &Type) -> Field<'_> {
    let (shape, fields) = match value_type {
        Type::Primitive(name) => (name.clone(), Fields::new()),
        Type::Collection(nesting, item) => {
            let item = typed(item);
            (format!("{nesting}({})", item.shape), item.fields)
        }
        Type::Object(_, fields) => {
            let fields = fields.iter().map(|(name, t)| (name.as_str(), typed(t)));
            ("object".to_owned(), fields.collect())
        }
    };
    Field {
        shape,
        fields,
        ..Field::default()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn differences(theirs: Value, ours: Value) -> Vec<String> {
        let schema = |block| serde_json::from_value(json!({"version": 0, "block": block})).unwrap();
        let found = compare("t", &schema(theirs), &schema(ours));
        found
            .iter()
            .map(|d| format!("{} {:?}", d.path, d.kind))
            .collect()
    }

    #[test]
    fn each_way_of_breaking_a_configuration_is_found() {
        let optional = json!({"type": "string", "optional": true});
        let inner = json!({"attributes": {"user": optional}});
        let theirs = json!({
            "attributes": {
                "gone": optional, "name": optional,
                "key": {"type": "string", "optional": true, "sensitive": true},
                "tags": {"type": ["set", "string"], "optional": true},
            },
            "block_types": {
                "auth": {"nesting_mode": "list", "block": inner},
                "rule": {"nesting_mode": "list", "block": inner},
            },
        });
        let ours = json!({
            "attributes": {
                "name": {"type": "string", "required": true},
                "key": optional,
                "tags": {"type": ["list", "string"], "optional": true},
                "auth": {"type": ["list", ["object", {"login": "string"}]], "optional": true},
            },
            "block_types": {"rule": {"nesting_mode": "list", "block": inner, "max_items": 1}},
        });
        let expected = [
            "auth OtherSyntax",
            "auth.user Missing",
            "gone Missing",
            "key LessSensitive",
            "name Stricter",
            "rule Stricter",
            "tags OtherType",
        ];
        assert_eq!(differences(theirs, ours), expected);
    }

    #[test]
    fn additions_and_looser_rules_are_no_difference() {
        let loose = json!({"type": "string", "optional": true, "computed": true});
        let theirs =
            json!({"attributes": {"id": loose, "name": {"type": "string", "required": true}}});
        let ours = json!({"attributes": {
            "id": {"type": "string", "computed": true}, "name": loose, "extra": loose,
        }});
        assert!(differences(theirs, ours).is_empty());
    }
}
