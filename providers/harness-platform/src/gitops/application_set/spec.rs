//! Which applications a set makes, and how it keeps them.

use provider_core::{Block, Error, Result, Text, TextKind};

use super::generator::Generator;
use super::template::{IgnoredFields, Template};
use crate::gitops::codecs::{INT_OR_STRING, SINGLE};

use crate::gitops::argo::metadata::Expression;

#[derive(Block)]
#[tf(exactly_one_of("template.spec.source", "template.spec.sources"))]
pub struct SetSpec {
    /// A source of parameters. Each of its results makes one application.
    #[tf(required, at = "generators")]
    generator: Vec<Generator>,
    /// The application to make, with parameters in double braces.
    template: Template,
    /// Renders the template with Go's text templates.
    go_template: Option<bool>,
    /// Options for those, such as `missingkey=error`.
    go_template_options: Vec<String>,
    /// Fields of the applications that the set leaves as they are.
    ignore_application_differences: Vec<IgnoredInApplication>,
    /// The order in which a change reaches the applications.
    strategy: Option<Strategy>,
    /// What the set may do to its applications.
    sync_policy: Option<SetPolicy>,
}

#[derive(Block)]
struct IgnoredInApplication {
    /// The application. Leave it out for all.
    name: Option<String>,
    #[tf(flatten)]
    fields: IgnoredFields,
}

#[derive(Block)]
struct Strategy {
    /// `AllAtOnce` or `RollingSync`.
    r#type: String,
    /// The steps of `RollingSync`.
    #[tf(with = SINGLE)]
    rolling_sync: Vec<Rollout>,
}

#[derive(Block)]
struct Rollout {
    /// A group of applications, which must be healthy before the next is synced.
    #[tf(required, at = "steps")]
    step: Vec<Step>,
}

#[derive(Block)]
struct Step {
    /// A condition on the labels of its applications.
    match_expressions: Vec<Expression>,
    /// How many are synced at a time: a count, or a percentage such as `25%`.
    #[tf(with = INT_OR_STRING)]
    max_update: Option<Text<CountOrShare>>,
}

struct CountOrShare;

impl TextKind for CountOrShare {
    fn check(text: &str) -> Result<()> {
        let number = text.strip_suffix('%').unwrap_or(text).parse::<i32>();
        number
            .map(drop)
            .map_err(|_| Error::new("It must be a count, or a percentage such as `25%`."))
    }
}

#[derive(Block)]
struct SetPolicy {
    /// `create-only`, `create-update`, `create-delete` or `sync`.
    applications_sync: Option<String>,
    /// Keeps what an application has deployed when the application is deleted.
    preserve_resources_on_deletion: Option<bool>,
}
