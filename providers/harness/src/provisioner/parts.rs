//! What several kinds of provisioner have in common.

use provider_core::{Block, Choice, Error, Result, Set};

use crate::common::{Trimmed, require_distinct};
use crate::to;

/// A Terraform or Terragrunt module in Git.
#[derive(Block)]
#[tf(exactly_one_of(branch, commit_id))]
pub struct GitModule {
    /// The Git connector that reaches the repository.
    #[tf(at = "sourceRepoSettingName", refers_to = to::GIT_CONNECTOR_NAME)]
    connector_name: String,
    /// The repository. A connector for a whole account needs it.
    repo_name: Option<String>,
    /// The module's folder, from the root of the repository.
    path: String,
    /// Takes the latest commit of this branch.
    #[tf(at = "sourceRepoBranch")]
    branch: Option<String>,
    /// Takes this commit.
    commit_id: Option<String>,
}

/// How Terraform and Terragrunt treat a plan that a later step applies.
#[derive(Block)]
pub struct SavedPlans {
    /// The secret manager that keeps a plan between two steps.
    #[tf(at = "secretMangerName")]
    secret_manager_name: Option<String>,
    /// Applies a saved plan without a refresh first.
    skip_refresh_before_applying_plan: Option<bool>,
}

/// A template in Git.
#[derive(Block)]
#[tf(exactly_one_of(branch, commit_id))]
pub struct GitFile {
    /// The Git connector that reaches the repository.
    #[tf(refers_to = to::GIT_CONNECTOR_NAME)]
    connector_name: String,
    /// The repository. A connector for a whole account needs it.
    repo_name: Option<String>,
    /// The template, from the root of the repository.
    #[tf(at = "filePath")]
    path: String,
    /// Takes the latest commit of this branch.
    #[tf(when = "useBranch = true", otherwise = "useBranch = false")]
    branch: Option<String>,
    /// Takes this commit.
    #[tf(unless = "useBranch = true")]
    commit_id: Option<String>,
}

#[derive(Block)]
#[tf(check = Self::check)]
pub struct Inputs {
    /// An input, to which each workflow step that uses the provisioner gives a value.
    #[tf(at = "variables")]
    variable: Set<Input>,
}

#[derive(Block)]
#[tf(check(Self::check, needs(r#type)))]
struct Input {
    /// The name by which the template or the script refers to it.
    name: Trimmed,
    /// Whether a step gives it plain text or a secret.
    #[tf(at = "valueType", default = "TEXT")]
    r#type: InputType,
    /// The value that a `TEXT` input starts with in a step.
    value: Option<String>,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum InputType {
    Text,
    EncryptedText,
}

impl Inputs {
    fn check(&self) -> Result<()> {
        let names = self
            .variable
            .iter()
            .map(|own| format!("`{}`", own.name.trim()));
        require_distinct("variable", names)
    }
}

impl Input {
    fn check(&self) -> Result<()> {
        if self.r#type == InputType::EncryptedText && self.value.is_some() {
            let message = "An `ENCRYPTED_TEXT` input gets its secret in the workflow step.";
            return Err(Error::new(message).at("value"));
        }
        Ok(())
    }
}
