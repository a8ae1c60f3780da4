//! Follows the guides as a reader would, with installed providers and a real `init`.

use std::fs;

use anyhow::{bail, ensure};
use harness_testkit::{Action, Provider, Result, Workspace, paths};

use super::estate::{Estate, binary};

/// What `init` wrote for the Go provider.
const LOCK: &str =
    "provider \"registry.terraform.io/harness/harness\" {\n  version = \"0.45.1\"\n}\n";

/// The heading of the route that takes the place of `migrate`.
pub const NO_EDIT: &str = "With no edit";

fn follow(guide: &str, workspace: &mut Workspace) -> Result<()> {
    follow_sections(guide, |heading| heading != NO_EDIT, workspace)
}

/// Writes each sample whose first line names its file, and runs each command.
pub fn follow_sections(
    guide: &str,
    is_wanted: fn(&str) -> bool,
    workspace: &mut Workspace,
) -> Result<()> {
    workspace.cli_config("")?;
    workspace.env("TF_CLI_ARGS_apply", "-auto-approve")?;
    let text = fs::read_to_string(paths::root().join("docs/guides").join(guide))?;
    let sections = text.split("\n## ");
    let sections = sections.filter(|section| section.lines().next().is_some_and(is_wanted));
    for fenced in sections.flat_map(|section| section.split("```").skip(1).step_by(2)) {
        let mut lines = fenced.lines();
        match lines.next() {
            Some("sh") => lines.try_for_each(|line| run(line, workspace))?,
            Some("terraform") => {
                if let Some(file) = lines.next().and_then(|line| line.strip_prefix("# ")) {
                    workspace.write(
                        file,
                        lines.map(|line| format!("{line}\n")).collect::<String>(),
                    )?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn run(line: &str, workspace: &Workspace) -> Result<()> {
    let words: Vec<_> = line
        .split_whitespace()
        .take_while(|word| *word != "#")
        .collect();
    let ours = |p: &Provider| words[0] == format!("terraform-provider-{}", p.name());
    match (Provider::ALL.into_iter().find(ours), &words[..]) {
        (None, ["terraform", args @ ..]) => drop(workspace.run(args)?),
        (Some(provider), [_, "install"]) => workspace.install(&binary(provider)?)?,
        (Some(provider), [_, args @ ..]) => {
            let output = workspace.program(&binary(provider)?).args(args).output()?;
            ensure!(output.status.success(), "`{line}`: {output:?}");
        }
        _ => bail!("cannot run `{line}`"),
    }
    Ok(())
}

#[test]
fn migrating_takes_a_mixed_estate_to_short_names_with_no_write() -> Result<()> {
    let mut estate = Estate::of("mixed")?;
    estate.workspace.write(".terraform.lock.hcl", LOCK)?;
    follow("harness-platform/migrating.md", &mut estate.workspace)?;
    estate
        .workspace
        .state()?
        .resource(r#"module.service["web"].harness_service.this"#)?;
    estate.assert_is_taken_over()
}

#[test]
fn migrating_first_gen_needs_only_the_new_release() -> Result<()> {
    let mut estate = Estate::of("first_gen")?;
    estate.workspace.write(".terraform.lock.hcl", LOCK)?;
    follow("harness/migrating.md", &mut estate.workspace)?;
    estate.assert_is_taken_over()
}

#[test]
fn side_by_side_applies_and_its_generated_configuration_imports() -> Result<()> {
    let mut workspace = Workspace::bare()?;
    follow("harness-platform/side-by-side.md", &mut workspace)?;
    assert_eq!(workspace.state()?.addresses().len(), 5);

    let changes = Vec::from_iter(workspace.outline(&[])?.changes.into_values());
    assert_eq!(changes, [Action::Import]);
    Ok(())
}

#[test]
fn each_way_back_removes_what_its_guide_installed() -> Result<()> {
    for guide in ["harness/migrating.md", "harness-platform/migrating.md"] {
        let mut estate = Estate::of("first_gen")?;
        let workspace = &mut estate.workspace;
        follow_sections(
            guide,
            |heading| heading.starts_with("With ") && heading != NO_EDIT,
            workspace,
        )?;
        let text = fs::read_to_string(paths::root().join("docs/guides").join(guide))?;
        let (_, back) = text.split_once("\n## Going back").unwrap_or_default();
        let removals = back
            .split('`')
            .filter(|code| code.contains(" uninstall --dir"));
        for line in removals {
            run(line, workspace)?;
        }
        for mirror in ["terraform.d/plugins", ".terraform.d/plugins"] {
            let left = fs::read_dir(workspace.path().join(mirror));
            assert_eq!(left.into_iter().flatten().count(), 0, "{guide}");
        }
    }
    Ok(())
}
