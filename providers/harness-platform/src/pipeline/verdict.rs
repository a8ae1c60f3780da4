//! Harness's verdict on the YAML of a pipeline, asked for before anything is saved.

use harness_platform_api::{Platform, SchemaError, Scope};
use provider_core::yaml::{self, Node, Path, Step};
use provider_core::{DocumentExt, Preflight, Result, nearest, scrub};

use super::yaml_version::is_v1_pipeline;
use crate::to;

const MOST_SHOWN: usize = 10;

/// A message may list every type of step.
const LONGEST_PROBLEM: usize = 200;

/// What comes before the allowed values in Harness's message.
const ENUMERATION: &str = "in the enumeration [";

/// Stands for an organization or a project whose identifier is not known yet. The route needs both,
/// but uses them only for the permission, the templates and the policies.
const UNKNOWN_SCOPE: &str = "not_yet_created";

pub async fn check(plan: &Preflight<'_>, scope: &Scope) -> Result<()> {
    let Some(api) = plan.api::<Platform>() else {
        return Ok(());
    };
    let written = plan.config("yaml").text();
    let needed = ["yaml", "identifier", "name"];
    // The route reads all YAML as version 0.
    if written.is_empty()
        || !needed.iter().all(|name| plan.is_known(name))
        || is_v1_pipeline(Some(written))
    {
        return Ok(());
    }
    let document = yaml::read(written)?;
    let prior = yaml::read(plan.prior("yaml").text());
    if prior.is_ok_and(|prior| prior.canonical() == document.canonical()) {
        return Ok(());
    }
    let level = |argument, given: &Option<String>| match plan.is_known(argument) {
        true => given.clone(),
        false => Some(UNKNOWN_SCOPE.to_owned()),
    };
    let scope = Scope {
        org: level("org_id", &scope.org),
        project: level("project_id", &scope.project),
    };
    let (body, api) = (plan.body()?, api.at(&scope));
    let sent = body.text_at("yaml").unwrap_or(written);
    let errors = plan.ask(async { Ok(api.schema_errors(sent).await?) });
    let errors = errors.await?;

    let faults = errors.iter().map(|error| Fault::in_yaml(&document, error));
    let (of_templates, own): (Vec<_>, Vec<_>) = faults.partition(|it| it.may_be_a_templates);
    if !own.is_empty() {
        plan.refuse("yaml", "Harness refuses the YAML", &listed(own));
    }
    if !of_templates.is_empty() && !plan.changes_any(&to::TEMPLATE) {
        let detail = format!(
            "{}\n\nHarness filled in the templates as they are now. If this run changes one, name \
             it in `depends_on`.",
            listed(of_templates)
        );
        plan.warn("yaml", "Harness may refuse the YAML", &detail);
    }
    Ok(())
}

/// A schema error, at the deepest part of its path that the user's YAML has.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    line: usize,
    text: String,
    /// A template is linked on the way to that part, or inside it.
    may_be_a_templates: bool,
}

impl Fault {
    fn in_yaml(document: &yaml::Document, error: &SchemaError) -> Self {
        let (mut node, mut reached) = (document.root(), Vec::new());
        let mut is_linked = false;
        for step in steps(&error.path) {
            is_linked |= links_a_template(node);
            let next = match &step {
                Step::Key(key) => node.get(key),
                Step::Index(at) => node.items().get(*at),
            };
            let Some(next) = next else { break };
            node = next;
            reached.push(step);
        }
        let path = error.path.trim_start_matches(['$', '.']);
        let problem = shortened(&scrub(&error.problem));
        let problem = match node.text().filter(|_| error.problem.contains(ENUMERATION)) {
            Some(value) => format!("`{}` {problem}", shortened(&scrub(value))),
            None => problem,
        };
        let advice = suggestion(node, &error.problem).or_else(|| type_of(node));
        let advice = advice.unwrap_or_default();
        Self {
            line: document.line_of(&Path::from_iter(reached)).unwrap_or(1),
            text: format!("`{}`: {problem}{advice}", scrub(path)),
            may_be_a_templates: is_linked || holds_a_template(node),
        }
    }
}

/// Of a path such as `$.pipeline.stages[0].stage`.
fn steps(path: &str) -> impl Iterator<Item = Step> {
    let parts = path.split(['.', '[']).skip(1);
    parts.map(|part| match part.strip_suffix(']').map(str::parse) {
        Some(Ok(index)) => Step::Index(index),
        _ => Step::Key(part.to_owned()),
    })
}

fn links_a_template(node: &Node) -> bool {
    (node.get("template")).is_some_and(|link| link.get("templateRef").is_some())
}

fn holds_a_template(node: &Node) -> bool {
    let mut children = (node.items().iter()).chain(node.entries().map(|(_, value)| value));
    links_a_template(node) || children.any(holds_a_template)
}

fn suggestion(node: &Node, problem: &str) -> Option<String> {
    let allowed = problem.split_once(ENUMERATION)?.1.split([',', ']']);
    let nearest = nearest(node.text()?, allowed.map(str::trim))?;
    Some(format!(". Did you mean `{}`?", scrub(nearest)))
}

/// Harness does not report a wrong `type` while anything else of that step or stage is at fault.
fn type_of(node: &Node) -> Option<String> {
    let node = node.get("type")?;
    let (line, value) = (node.line(), shortened(&scrub(node.text()?)));
    Some(format!(". Its `type`, on line {line}, is `{value}`."))
}

fn shortened(problem: &str) -> String {
    let mut start: String = problem.chars().take(LONGEST_PROBLEM).collect();
    if start.len() < problem.len() {
        start.push('…');
    }
    start
}

fn listed(mut faults: Vec<Fault>) -> String {
    faults.sort();
    faults.dedup();
    let shown = faults.iter().take(MOST_SHOWN);
    let mut lines: Vec<_> = (shown.map(|it| format!("Line {}, {}", it.line, it.text))).collect();
    if faults.len() > MOST_SHOWN {
        lines.push(format!("And {} more.", faults.len() - MOST_SHOWN));
    }
    lines.join("\n")
}
