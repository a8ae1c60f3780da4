use harness_platform_api::{Address, Operations, operations};
use provider_core::{Block, Choice, Resource};

use crate::common::{AnyScope, Identifier, Scoped};
use crate::rest::Rest;

/// A value that pipelines read as `<+variable.IDENTIFIER>`. One of an organization or the account
/// has `org.` or `account.` before its identifier.
#[derive(Resource)]
#[tf(name = "harness_variables", data_source)]
pub struct Variable {
    /// The id by which expressions refer to it, unique within its scope.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    description: Option<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The type of its value. Harness has only `String`.
    #[tf(replace)]
    r#type: String,
    /// Its value.
    spec: Spec,
}

#[derive(Block)]
struct Spec {
    /// How the value is given.
    value_type: ValueType,
    /// The value, which anyone who may view the variable can read.
    fixed_value: String,
}

#[derive(Choice)]
enum ValueType {
    #[tf(name = "FIXED")]
    Fixed,
}

impl Rest for Variable {
    const OPERATIONS: Operations = operations::VARIABLE;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.identifier)
    }
}
