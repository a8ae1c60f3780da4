//! What a workspace and a variable set both give to a run.

use provider_core::{Block, Result, Set, Text, TextKind};

use super::{BY_KEY, no_repeats};
use crate::to;

#[derive(Block)]
#[tf(check(Self::check, needs(environment_variable, terraform_variable)))]
pub struct Inputs {
    /// A variable of the provisioner's environment, such as `TF_LOG`.
    #[tf(at = "environment_variables", with = BY_KEY, always)]
    environment_variable: Set<Variable>,
    /// A value for one of the configuration's input variables.
    #[tf(at = "terraform_variables", with = BY_KEY, always)]
    terraform_variable: Set<Variable>,
    /// A `.tfvars` file in Git.
    #[tf(at = "terraform_variable_files")]
    terraform_variable_file: Set<VariableFile>,
}

impl Inputs {
    fn check(&self) -> Result<()> {
        let check = |block, variables: &[Variable]| {
            no_repeats(
                block,
                "key",
                variables.iter().map(|variable| &*variable.key),
            )
        };
        check("environment_variable", &self.environment_variable)?;
        check("terraform_variable", &self.terraform_variable)
    }
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Variable {
    /// The variable's name.
    pub key: String,
    /// Its text, or a reference to a secret, such as `account.password`.
    #[tf(always, refers_to = to::SECRET_IF_VALUE_TYPE)]
    value: String,
    /// `string`, or `secret` if `value` refers to one.
    value_type: String,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
struct VariableFile {
    /// The repository that holds the file.
    repository: String,
    /// The connector to that repository.
    #[tf(refers_to = to::CONNECTOR)]
    repository_connector: String,
    /// The branch to read the file from.
    repository_branch: Option<String>,
    /// The tag to read the file from.
    repository_commit: Option<String>,
    /// The commit to read the file from.
    repository_sha: Option<String>,
    /// The path of the file in the repository.
    repository_path: Option<String>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Connector {
    /// The connector whose credentials the run gets.
    #[tf(refers_to = to::CONNECTOR)]
    connector_ref: String,
    /// What it connects to. There can be one connector of each type.
    r#type: Text<ConnectorType>,
}

impl Connector {
    pub fn check_all(connectors: &[Self]) -> Result<()> {
        no_repeats(
            "connector",
            "type",
            connectors.iter().map(|connector| &*connector.r#type),
        )
    }
}

struct ConnectorType;

impl TextKind for ConnectorType {
    const ALLOWED: &[&str] = &["aws", "azure", "gcp", "vault"];
}
