//! The versions of a template.

use harness_testkit::{Action, Result};

use super::*;

fn is_stable(workspace: &Workspace, version: u8) -> bool {
    on_server(workspace, "template", &format!("probe/{version}"))["stable"] == true
}

#[test]
fn a_new_identifier_is_a_replacement() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(template("probe", 1, ""))?.apply()?;
    let plan = workspace.config(template("ping", 1, ""))?.outline(&[])?;
    assert_eq!(plan.action("harness_template.v1"), Action::Replace);
    Ok(())
}

#[test]
fn the_stable_flag_swaps_whichever_version_is_handled_first() -> Result<()> {
    let workspace = workspace()?;
    // Version 2 always comes last, so it is once the winner and once the loser.
    let config = |stable: u8| {
        let version = |version: u8, more: &str| {
            let details = in_git("git_details", &format!("probe_{version}.yaml"), "main", "");
            let flag = version == stable;
            template(
                "probe",
                version,
                &format!("is_stable = {flag}\n{more}{details}"),
            )
        };
        version(1, "") + &version(2, "depends_on = [harness_template.v1]")
    };
    for stable in [1, 2, 1] {
        workspace.config(config(stable))?.apply()?;
        assert!(is_stable(&workspace, stable) && !is_stable(&workspace, 3 - stable));
    }
    workspace.assert_settles()
}

#[test]
fn a_first_version_that_does_not_ask_to_be_stable_settles() -> Result<()> {
    let workspace = workspace()?;
    let first = template("probe", 1, "is_stable = false");
    workspace.config(&first)?.apply()?;
    assert!(is_stable(&workspace, 1));
    workspace.assert_settles()?;

    // An edit that waits for another object must not take the flag back from that one.
    let second = template("probe", 2, "is_stable = true");
    let edited = first.replace(r#""first""#, "harness_template.v2.id");
    workspace.config(edited + &second)?.apply()?;
    assert!(is_stable(&workspace, 2));
    Ok(())
}

#[test]
fn all_versions_are_destroyed_together_although_the_stable_one_must_go_last() -> Result<()> {
    let workspace = workspace()?;
    let versions: String = (1..=4)
        .map(|version| template("probe", version, ""))
        .collect();
    workspace.config(versions)?.apply()?;
    assert_eq!((1..=4).filter(|v| is_stable(&workspace, *v)).count(), 1);
    workspace.destroy()?;
    let objects = workspace.emulator().objects();
    assert!(!objects.keys().any(|key| key.contains("/probe/")));
    Ok(())
}

#[test]
fn a_version_from_a_missing_file_leaves_nothing_behind() -> Result<()> {
    let workspace = workspace()?;
    let source = in_git("git_import_details", "missing.yaml", "main", "");
    let second = template("probe", 2, &format!("import_from_git = true\n{source}"));
    let errors = workspace
        .config(template("probe", 1, "") + &second)?
        .apply_fails()?;
    assert!(errors.mention("missing.yaml"));
    assert!(on_server(&workspace, "template", "probe/2").is_null());
    assert_eq!(workspace.state()?.addresses(), ["harness_template.v1"]);
    Ok(())
}

#[test]
fn a_version_follows_its_file_and_an_inline_one_says_that_it_cannot_move() -> Result<()> {
    let workspace = workspace()?;
    let at = |version, path| template("probe", version, &in_git("git_details", path, "main", ""));
    workspace
        .config(at(1, "old.yaml") + &template("probe", 2, ""))?
        .apply()?;
    let moved = file(&workspace, "main", "old.yaml").unwrap();
    commit(&workspace, "main", "new.yaml", &moved);

    let edited = at(1, "new.yaml").replace("second", "third");
    let errors = workspace
        .config(edited + &at(2, "two.yaml"))?
        .apply_fails()?;
    assert!(errors.mention("cannot be moved to Git"));
    assert_eq!(
        file(&workspace, "main", "new.yaml"),
        Some(moved.replace("second", "third"))
    );
    Ok(())
}
