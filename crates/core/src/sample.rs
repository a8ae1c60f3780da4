//! A declaration with one field of each kind, and arbitrary values for it.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::schema::{Field, Kind, Presence, Shape};
use crate::{Block, Secret, Set, Tags, Unordered, Url, Value};

#[derive(Block)]
pub struct Sample {
    /// Required.
    #[tf(key)]
    name: String,
    /// Optional.
    #[tf(at = "spec.about")]
    description: Option<String>,
    /// Compared by meaning.
    address: Option<Url>,
    /// Has a default.
    #[tf(default = true)]
    enabled: bool,
    /// Has none.
    paused: Option<bool>,
    /// Whole.
    port: Option<i64>,
    /// Fractional.
    share: Option<f64>,
    /// Chosen by the server.
    #[tf(server_default)]
    color: Option<String>,
    /// Never returned.
    #[tf(unread)]
    password: Option<Secret>,
    /// Ordered.
    steps: Vec<String>,
    /// Unordered.
    members: Unordered<String>,
    /// A map.
    labels: BTreeMap<String, String>,
    /// A map to the API.
    tags: Tags,
    /// A variant.
    #[tf(at = "auth.spec", when = "auth.type = Login")]
    login: Option<Part>,
    /// A plain block.
    limits: Option<Part>,
    /// Ordered blocks.
    stages: Vec<Part>,
    /// A set of blocks.
    rules: Set<Part>,
    /// Blocks that the server shuffles.
    targets: Unordered<Part>,
}

#[derive(Block)]
struct Part {
    /// Required.
    key: String,
    /// Optional.
    value: Option<String>,
    /// Never returned.
    #[tf(unread)]
    token: Option<String>,
    /// Optional.
    selectors: Set<String>,
}

/// The same cases on every run.
pub fn seeded() -> Config {
    Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(46),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A valid configuration, in which anything optional may be null or empty.
pub fn configuration(block: &crate::schema::Block) -> BoxedStrategy<Value> {
    let names: Vec<_> = block.fields.iter().map(|field| field.name).collect();
    let values: Vec<_> = block.fields.iter().map(argument).collect();
    (values.prop_map(move |values| names.iter().copied().zip(values).collect())).boxed()
}

fn argument(field: &Field) -> BoxedStrategy<Value> {
    match (&field.shape.kind, field.presence) {
        (Kind::String, Presence::Required) => "[a-z]{6}".prop_map(Value::from).boxed(),
        (Kind::Many(..), _) if field.is_block() => of_shape(&field.shape),
        _ => prop_oneof![1 => Just(Value::Null), 2 => of_shape(&field.shape)].boxed(),
    }
}

fn of_shape(shape: &Shape) -> BoxedStrategy<Value> {
    use proptest::collection::{btree_map, vec};
    match &shape.kind {
        _ if shape.tags => (btree_map("[a-c]", "(:[a-c:]{0,3})?", 0..3))
            .prop_map(|tags| tags.into_iter().map(|(k, v)| Value::from(k + &v)).collect())
            .boxed(),
        Kind::String => "[a-cé\"/]{0,3}".prop_map(Value::from).boxed(),
        Kind::Bool => any::<bool>().prop_map(Value::from).boxed(),
        Kind::Int => prop_oneof![Just(0), any::<i64>()]
            .prop_map(Value::from)
            .boxed(),
        Kind::Float => (1..1000)
            .prop_map(|n| Value::from(f64::from(n) + 0.1))
            .boxed(),
        Kind::Many(_, element) => vec(of_shape(element), 0..3).prop_map(Value::List).boxed(),
        Kind::Map(entry) => (btree_map("[a-c.]{1,2}", of_shape(entry), 0..3))
            .prop_map(Value::Map)
            .boxed(),
        Kind::Object(block) => configuration(block),
    }
}
