//! Declarations that lack something, or have what belongs to another kind.

use provider_derive::{Block, Resource};

#[derive(Block)]
struct UndescribedField {
    color: String,
}

#[derive(Resource)]
#[tf(name = "project")]
struct UndescribedType {}

/// A project.
#[derive(Resource)]
struct Unnamed {}

#[derive(Block)]
#[tf(name = "project")]
struct NamedBlock {}

#[derive(Block)]
#[tf(data_source)]
struct BlockWithDataSource {}

#[derive(Block)]
#[tf(exactly_one_of(color))]
struct RuleOfOne {}

fn main() {}
