//! The JSON texts that say whom a flag or a rule-based segment targets.
//!
//! Harness reorders such a text, adds to it, and never returns its title or comment. So only the
//! properties that are listed here are sent, read and compared.

use std::marker::PhantomData;

use provider_core::{Diagnostic, Document, Error, Json, Result, Structure, Text, TextKind};

/// A JSON object with the properties of `F`.
pub type Targeting<F> = Text<InForm<F>>;

pub struct InForm<F>(PhantomData<F>);

pub trait Form: 'static {
    const PROPERTIES: Properties;
}

type Properties = &'static [(&'static str, Property)];

pub enum Property {
    Any,
    /// A list whose order means nothing.
    Set,
    /// This value means the same as none.
    Unless(fn(&Json) -> bool),
    /// An object, or a list of them.
    With(Properties),
}

pub struct OfFlag;
pub struct OfSegment;

impl Form for OfFlag {
    const PROPERTIES: Properties = &[
        ("title", Property::Any),
        ("comment", Property::Any),
        ("treatments", Property::With(TREATMENT)),
        ("defaultTreatment", Property::Any),
        ("baselineTreatment", Property::Any),
        ("trafficAllocation", Property::Unless(|it| *it == 0)),
        ("rules", Property::With(FLAG_RULE)),
        ("defaultRule", Property::With(BUCKET)),
    ];
}

impl Form for OfSegment {
    const PROPERTIES: Properties = &[
        ("title", Property::Any),
        ("comment", Property::Any),
        ("rules", Property::With(SEGMENT_RULE)),
        ("excludedKeys", Property::Set),
        ("excludedSegments", Property::With(SEGMENT)),
    ];
}

const TREATMENT: Properties = &[
    ("name", Property::Any),
    ("description", Property::Any),
    ("configurations", Property::Any),
    ("keys", Property::Set),
    ("segments", Property::Set),
];
const FLAG_RULE: Properties = &[
    ("condition", Property::With(CONDITION)),
    ("buckets", Property::With(BUCKET)),
];
const SEGMENT_RULE: Properties = &[("condition", Property::With(CONDITION))];
const BUCKET: Properties = &[("treatment", Property::Any), ("size", Property::Any)];
const SEGMENT: Properties = &[("name", Property::Any), ("type", Property::Any)];
const CONDITION: Properties = &[
    ("combiner", Property::Any),
    ("matchers", Property::With(MATCHER)),
];
const MATCHER: Properties = &[
    ("negate", Property::Unless(|it| *it == false)),
    ("type", Property::Any),
    ("attribute", Property::Any),
    // An empty string is something to match.
    ("string", Property::Unless(Json::is_null)),
    ("strings", Property::Any),
    ("bool", Property::Any),
    ("number", Property::Any),
    ("date", Property::Any),
    ("between", Property::Any),
    ("depends", Property::Any),
];

/// They describe a change, and are no part of what is stored.
const NOTES: [&str; 2] = ["title", "comment"];

impl<F: Form> TextKind for InForm<F> {
    const STRUCTURE: Option<Structure> = Some(Structure::json::<Self>());

    fn check(text: &str) -> Result<()> {
        parse(text).map(drop)
    }

    fn canonical(text: &str) -> String {
        match parse(text) {
            Ok(object) => print(known(F::PROPERTIES, &object, &mut Vec::new())),
            Err(_) => text.to_owned(),
        }
    }
}

/// The body of a request that sets `text`.
pub fn body<F: Form>(text: &Targeting<F>) -> Result<Document> {
    Ok(known(F::PROPERTIES, &parse(text)?, &mut Vec::new()))
}

/// What `reply` holds, as a text with the title and the comment of `own`.
pub fn as_read<F: Form>(own: &Targeting<F>, reply: &Document) -> Json {
    let mut read = known(F::PROPERTIES, reply, &mut Vec::new());
    let mut own = body(own).unwrap_or_default();
    for note in NOTES {
        read.remove(note);
        read.extend(own.remove_entry(note));
    }
    print(read).into()
}

/// A warning of the properties of `text` that are not sent.
pub fn warn_of_unknown<F: Form>(text: &Targeting<F>) -> Option<Diagnostic> {
    let mut unknown = Vec::new();
    known(F::PROPERTIES, &parse(text).ok()?, &mut unknown);
    unknown.sort();
    unknown.dedup();
    (!unknown.is_empty()).then(|| {
        Diagnostic::warning(
            "Part of the definition has no effect",
            format!("These are not sent: `{}`.", unknown.join("`, `")),
        )
    })
}

fn parse(text: &str) -> Result<Document> {
    // `file()` keeps the byte-order mark that some editors write.
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|cause| Error::new(format!("It must be a JSON object: {cause}.")))
}

fn print(object: Document) -> String {
    let mut json = Json::from(object);
    json.sort_all_objects();
    json.to_string()
}

/// The `properties` of `object` that say something. The names of others are added to `unknown`.
fn known(properties: Properties, object: &Document, unknown: &mut Vec<String>) -> Document {
    let mut kept = Document::new();
    for (written, value) in object {
        // The Go provider takes any letter case.
        let listed = (properties.iter()).find(|(name, _)| name.eq_ignore_ascii_case(written));
        let Some((name, property)) = listed else {
            unknown.push(written.clone());
            continue;
        };
        let is_empty = match property {
            Property::Unless(is_empty) => is_empty(value),
            _ => *value == "" || value.as_array().is_some_and(Vec::is_empty),
        };
        if !is_empty && !value.is_null() {
            kept.insert((*name).to_owned(), within(property, value, unknown));
        }
    }
    kept
}

fn within(property: &Property, value: &Json, unknown: &mut Vec<String>) -> Json {
    match (property, value) {
        (Property::With(properties), Json::Object(object)) => {
            known(properties, object, unknown).into()
        }
        (Property::With(_), Json::Array(items)) => (items.iter())
            .map(|item| within(property, item, unknown))
            .collect(),
        (Property::Set, Json::Array(items)) => {
            let mut items = items.clone();
            items.sort_by_cached_key(Json::to_string);
            items.dedup();
            items.into()
        }
        _ => value.clone(),
    }
}
