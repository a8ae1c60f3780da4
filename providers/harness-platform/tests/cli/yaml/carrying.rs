//! A definition that the configuration leaves to Harness or to Git goes back as it was held.

use harness_testkit::{Result, Workspace};
use serde_json::json;

use super::{call, forget_all, on_server, workspace};

/// What must survive, under the root key.
const DELICATE: &str = "  # Zoë's.
  values: [1.10, 1234e56, 0x1F, \"no\", \"on\", \"22:30\", \"1_000\", !Ref x, *a]   # Flow.
  script: |+
    \tmake

";

/// A type, its other arguments, its root key and that key's other lines.
#[rustfmt::skip]
const CARRIERS: [(&str, &str, &str, &str); 6] = [
    ("service", "import_from_git = true\n git_details {FILE\n branch = \"main\"\n}", "service", ""),
    ("environment", "git_details {FILE\n branch = \"main\"\n import_from_git = true\n}", "environment",
        "  type: Production\n"),
    ("infrastructure", "env_id = \"qa\"\n git_details {FILE\n branch = \"main\"\n import_from_git = true\n}",
        "infrastructureDefinition", "  type: Pdc\n  environmentRef: qa\n"),
    ("pipeline", "import_from_git = true\n git_import_info {FILE\n branch_name = \"main\"\n}", "pipeline",
        "  stages: []\n"),
    ("input_set", "pipeline_id = \"rollout\"\n import_from_git = true\n git_import_info {FILE\n branch_name = \"main\"\n}",
        "inputSet", "  pipeline: {identifier: rollout}\n"),
    ("template", "version = \"v1\"\n import_from_git = true\n git_import_details {FILE\n branch_name = \"main\"\n}",
        "template", "  versionLabel: v1\n  type: Stage\n  spec: {type: Custom}\n"),
];

fn file(workspace: &Workspace, path: &str) -> String {
    let emulator = workspace.emulator();
    emulator.platform(|platform| platform.git().file("definitions", "main", path).unwrap())
}

#[test]
fn a_new_name_changes_no_other_byte_of_a_file_in_git() -> Result<()> {
    let workspace = workspace()?;
    let qa = json!({"orgIdentifier": "default", "projectIdentifier": "shop", "identifier": "qa", "type": "Production"});
    call(&workspace, "POST", "/ng/api/environmentsV2", qa);
    let text = |root: &str, others: &str, name: &str| {
        let scope = "  orgIdentifier: default\n  projectIdentifier: shop\n";
        let text = format!(
            "\u{feff}{root}:\n  name:  {name} # Shown.\n  identifier: a\n{scope}{others}{DELICATE}"
        );
        text.replace('\n', "\r\n")
    };
    let config = |name: &str| {
        let block = |(type_name, arguments, ..): (&str, &str, &str, &str)| {
            let file = format!(
                "\n connector_ref = \"account.shop_repositories\"\n repo_name = \"definitions\"\n file_path = \".harness/{type_name}.yaml\""
            );
            format!(
                "resource \"harness_{type_name}\" \"a\" {{\n org_id = \"default\"\n project_id = \"shop\"\n \
                 identifier = \"a\"\n name = \"{name}\"\n {}\n}}\n",
                arguments.replace("FILE", &file)
            )
        };
        workspace.config(CARRIERS.map(block).concat())
    };
    for (type_name, _, root, others) in CARRIERS {
        let (path, text) = (
            format!(".harness/{type_name}.yaml"),
            text(root, others, "Old"),
        );
        (workspace.emulator()).platform(|p| p.git().commit("definitions", "main", &path, &text));
    }
    config("Old")?.apply()?;
    config("on")?.apply()?;
    for (type_name, _, root, others) in CARRIERS {
        let committed = file(&workspace, &format!(".harness/{type_name}.yaml"));
        assert_eq!(committed, text(root, others, "\"on\""));
    }
    workspace.assert_settles()
}

fn service(workspace: &Workspace, provider: &str, arguments: &str) -> Result<()> {
    workspace.config(format!(
        r#"provider "harness" {{ {provider} }}
        resource "harness_service" "a" {{
          identifier = "a"
          {arguments}
        }}"#
    ))?;
    Ok(())
}

#[test]
fn a_default_tag_and_a_description_add_only_their_own_lines() -> Result<()> {
    let workspace = workspace()?;
    let own = "name = \"A\"\ntags = [\"v:1.10\"]";
    service(&workspace, "", own)?;
    workspace.apply()?;
    let text = |tag: &str, description: &str| {
        format!(
            "service:\n  name: A\n  tags:\n    v: 1.10 # Mine.\n{tag}  identifier: a\n{description}  rest:\n   - x\n  script: >\n    y\n"
        )
    };
    let edit = json!({"identifier": "a", "yaml": text("", "")});
    call(&workspace, "PUT", "/ng/api/servicesV2", edit);

    service(
        &workspace,
        "default_tags = [\"team:no\"]",
        &format!("{own}\ndescription = \"2.50\""),
    )?;
    workspace.apply()?;
    let expected = text("    team: \"no\"\n", "  description: \"2.50\"\n");
    assert_eq!(on_server(&workspace, "service/a")["yaml"], expected);

    service(&workspace, "", own)?;
    workspace.apply()?;
    assert_eq!(on_server(&workspace, "service/a")["yaml"], text("", ""));
    workspace.assert_settles()
}

#[test]
fn an_edit_that_would_reach_further_is_refused_and_nothing_is_sent() -> Result<()> {
    let workspace = workspace()?;
    service(&workspace, "", "name = \"A\"")?;
    workspace.apply()?;
    let edit =
        json!({"identifier": "a", "yaml": "service: {identifier: a, name: &n A, label: *n}"});
    call(&workspace, "PUT", "/ng/api/servicesV2", edit);
    workspace.emulator().take_exchanges();
    service(&workspace, "", "name = \"B\"")?;
    assert!(workspace.apply_fails()?.mention("`service.label`"));
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn an_environments_variables_go_back_unless_they_would_replace_its_global_override() -> Result<()> {
    for has_v2 in [false, true] {
        let workspace = workspace()?;
        let setting = json!([{
            "identifier": "service_override_v2", "value": has_v2.to_string(),
            "allowOverrides": true, "updateType": "UPDATE",
        }]);
        call(&workspace, "PUT", "/ng/api/settings", setting);
        let config = |name: &str| {
            workspace.config(format!(
                r#"resource "harness_environment" "a" {{
                  identifier = "a"
                  name       = "{name}"
                  type       = "Production"
                }}"#
            ))
        };
        config("A")?.apply()?;
        let head = "environment:\n  identifier: a\n  name: A\n  type: Production\n";
        let parts = "  variables:\n    - {name: v, type: String, value: 1.10}\n  overrides: {}\n";
        let edit = json!({"identifier": "a", "name": "A", "type": "Production", "yaml": format!("{head}{parts}")});
        call(&workspace, "PUT", "/ng/api/environmentsV2", edit);
        let global = || on_server(&workspace, "override/account_a")["yaml"].clone();
        assert_eq!(global().to_string().contains("1.10"), has_v2);
        let newer = "variables: [{name: v, type: String, value: newer}]";
        let edit = json!({"type": "ENV_GLOBAL_OVERRIDE", "environmentRef": "account.a", "yamlInternal": newer});
        let method = if has_v2 { "PUT" } else { "POST" };
        call(&workspace, method, "/ng/api/serviceOverrides", edit);

        config("B")?.apply()?;
        let expected = head.replace("name: A", "name: B") + if has_v2 { "" } else { parts };
        assert_eq!(on_server(&workspace, "environment/a")["yaml"], expected);
        assert_eq!(global(), newer);
    }
    Ok(())
}

#[test]
fn first_gen_tags_that_are_not_ours_survive_an_update() -> Result<()> {
    let workspace = workspace()?;
    let app_id = on_server(&workspace, "first-gen/application/shop")["id"].clone();
    let tags = r#"{a: 1.10, b: 1234e56, c: 0x1F, d: "no", e: "22:30", f: "1_000", g: 09}"#;
    workspace.config(format!(
        r#"resource "harness_yaml_config" "a" {{
          provider = firstgen
          path     = "Setup/Applications/shop/Environments/a/Index.yaml"
          content  = {:?}
        }}"#,
        format!("{{type: ENVIRONMENT, environmentType: PROD, tags: {tags}}}")
    ))?;
    workspace.apply()?;
    let before = on_server(&workspace, "first-gen/environment/shop/a");
    assert_eq!(before["tags"]["a"], "1.10");

    forget_all(&workspace)?;
    workspace.config(format!(
        r#"resource "harness_environment" "a" {{
          provider    = firstgen
          app_id      = {app_id}
          name        = "a"
          type        = "PROD"
          description = "New."
        }}"#
    ))?;
    let id = format!(
        "{}/{}",
        app_id.as_str().unwrap(),
        before["id"].as_str().unwrap()
    );
    workspace.import("harness_environment.a", &id)?;
    workspace.apply()?;
    let after = on_server(&workspace, "first-gen/environment/shop/a");
    assert_eq!(
        [&after["description"], &after["tags"]],
        [&json!("New."), &before["tags"]]
    );
    Ok(())
}
