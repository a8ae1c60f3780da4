use harness_testkit::{Action, Result};

use super::{IN_SHOP, SHOP_IN_YAML, commit, file, in_git, on_server, workspace};

const OVERLAY: &str = "harness_overlay_input_set.both";

/// The input sets `first` and `second` of a pipeline.
fn input_sets(pipeline: &str, arguments: &str) -> String {
    format!(
        r#"
        resource "harness_input_set" "all" {{
          for_each = toset(["first", "second"])
          {IN_SHOP}
          pipeline_id = "{pipeline}"
          identifier  = each.key
          name        = each.key
          yaml = yamlencode({{ inputSet = {{
            {SHOP_IN_YAML}, identifier = each.key, name = each.key, pipeline = {{ identifier = "{pipeline}" }}
          }} }})
          {arguments}
        }}"#
    )
}

fn overlay(pipeline: &str, references: &[&str], arguments: &str) -> String {
    format!(
        r#"
        resource "harness_overlay_input_set" "both" {{
          {IN_SHOP}
          pipeline_id          = "{pipeline}"
          identifier           = "both"
          name                 = "Both"
          input_set_references = {references:?}
          depends_on           = [harness_input_set.all]
          {arguments}
        }}"#
    )
}

#[test]
fn an_overlay_needs_input_sets_that_exist() -> Result<()> {
    let workspace = workspace()?;
    let of = |references: &[&str]| {
        workspace.config(input_sets("release", "") + &overlay("release", references, ""))
    };
    assert!(of(&[])?.plan_fails()?.mention("at least one"));
    of(&["first"])?.apply()?;
    for wrong in ["third", "both"] {
        let said = of(&["first", wrong])?.apply_fails()?;
        assert!(
            said.mention("must be an input set of this pipeline"),
            "{said}"
        );
    }
    Ok(())
}

#[test]
fn a_plain_input_set_is_not_imported_as_an_overlay() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(input_sets("release", ""))?.apply()?;
    workspace.config(input_sets("release", "") + &overlay("release", &["first"], ""))?;
    let said = workspace.import_fails(OVERLAY, "default/shop/release/first")?;
    assert!(said.mention("not an overlay"), "{said}");
    Ok(())
}

#[test]
fn a_commit_to_an_overlays_file_is_drift() -> Result<()> {
    let workspace = workspace()?;
    let stored = |name: &str| in_git("git_details", &format!(".harness/{name}.yaml"), "main", "");
    let config = input_sets("rollout", &stored("${each.key}"))
        + &overlay("rollout", &["first", "second"], &stored("both"));
    workspace.config(config)?.apply()?;
    let path = ".harness/both.yaml";
    let ours = file(&workspace, "main", path).unwrap();
    commit(&workspace, "main", path, &ours.replace("second", "first"));

    assert_eq!(workspace.apply()?.action(OVERLAY), Action::Update);
    assert_eq!(file(&workspace, "main", path), Some(ours));
    let remote = on_server(&workspace, "input_set", "rollout/both");
    assert_eq!(remote["inputSetReferences"][1], "second");
    workspace.assert_settles()
}

/// Harness then refuses the usual read of the overlay.
#[test]
fn an_overlay_in_git_outlives_an_input_set_that_it_names() -> Result<()> {
    let stored = |name: &str| in_git("git_details", &format!(".harness/{name}.yaml"), "main", "");
    let both = input_sets("rollout", &stored("${each.key}"));
    let of = |references: &[&str]| overlay("rollout", references, &stored("both"));
    for references in [&["first", "second"][..], &["second"]] {
        let workspace = workspace()?;
        workspace.config(both.clone() + &of(references))?.apply()?;
        let path = "/v1/orgs/default/projects/shop/input-sets/second?pipeline=rollout";
        assert_eq!(workspace.emulator().call("DELETE", path, None).0, 204);

        let only_first = both.replace(r#", "second"]"#, "]");
        workspace.config(only_first + &of(&["first"]))?.apply()?;
        let text = file(&workspace, "main", ".harness/both.yaml").unwrap();
        assert!(text.contains("first") && !text.contains("second"), "{text}");
        workspace.assert_settles()?;
    }
    Ok(())
}
