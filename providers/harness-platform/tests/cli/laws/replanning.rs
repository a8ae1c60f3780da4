//! The plan that the CLI makes at apply fits the first.

use std::fs;

use harness_testkit::{Action, Example, Provider, Result, Workspace, misfits};
use provider_core::Value;

use super::{group, inherit, on_server, resource, workspace};

/// Makes `local.late["x"]` unknown until the apply, whenever `run` differs from the last one.
fn late(run: u32, values: &str) -> String {
    format!(
        "resource \"terraform_data\" \"late\" {{\n triggers_replace = {run}\n input = {{ {values} }}\n}}\n\
         locals {{ late = terraform_data.late.output }}\n"
    )
}

fn example(type_name: &str, variant: &str) -> Result<String> {
    Example::read(
        Provider::Platform,
        &format!("resources/harness_{type_name}/{variant}.tf"),
    )
}

#[test]
fn a_new_comment_beside_an_unknown_that_turns_out_unchanged_applies() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.log("WARN")?;
    let template = example("template", "resource")?.replace("30s", "${local.late.timeout}");
    for (run, comment) in [(1, "First"), (2, "Second")] {
        let commented = template.replace(
            "version    =",
            &format!("comments = \"{comment}\"\nversion ="),
        );
        let run = workspace
            .config(late(run, "timeout = \"30s\"") + &commented)?
            .apply()?;
        assert!(!run.log.contains("tolerating"));
    }
    workspace.assert_settles()
}

#[test]
fn an_unknown_in_a_block_of_imported_or_inherited_state_applies() -> Result<()> {
    let config = |run, email: &str| {
        let channel =
            "notification_configs {\n type = \"EMAIL\"\n group_email = local.late.email\n}";
        late(run, &format!("email = \"{email}\"")) + &group(&format!("tags = []\n{channel}"))
    };
    for (is_imported, email) in [true, false]
        .map(|it| [(it, "ops@example.com"), (it, "sre@example.com")])
        .concat()
    {
        let workspace = workspace()?;
        workspace.config(config(1, "ops@example.com"))?.apply()?;
        let mut state = workspace.state()?;
        if is_imported {
            state
                .resources
                .retain(|it| it.type_name != "harness_usergroup");
            workspace.set_state(&state)?;
            workspace.import("harness_usergroup.example", "ops")?;
        } else {
            let stored = &mut state.resource_mut("harness_usergroup.example")?.attributes;
            stored["tags"] = serde_json::Value::Null;
            stored["notification_configs"][0]["slack_webhook_url"] = "".into();
            workspace.set_state(&state)?;
            inherit(&workspace)?;
        }
        workspace.config(config(2, email))?.apply()?;
        assert!(
            on_server(&workspace, "user_group/ops")
                .to_string()
                .contains(email)
        );
        workspace.assert_settles()?;
    }
    Ok(())
}

fn service(identifier: &str, kind: &str, more: &str) -> String {
    let yaml = format!(
        "service: {{identifier: {identifier}, name: Cart, serviceDefinition: {{type: {kind}, spec: {{}}}}}}"
    );
    resource("service", &format!("yaml = \"{yaml}\"\n{more}"))
}

#[test]
fn known_yaml_replaces_in_the_first_plan_whatever_else_is_unknown() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("deletes more");
    let config = |run, id| {
        late(run, "about = \"Carts\"")
            + &service(id, "Kubernetes", "description = local.late.about")
    };
    workspace.config(config(1, "cart"))?.apply()?;
    let run = workspace.config(config(2, "basket"))?.apply()?;
    assert_eq!(run.action("harness_service.example"), Action::Replace);
    Ok(())
}

#[test]
fn an_unknown_that_turns_out_to_need_a_replacement_asks_for_another_plan() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("deletes more");
    let config = |run, kind| {
        late(run, &format!("kind = \"{kind}\"")) + &service("cart", "${local.late.kind}", "")
    };
    workspace.config(config(1, "Kubernetes"))?.apply()?;
    let before = on_server(&workspace, "service/cart");
    let said = workspace.config(config(2, "Ssh"))?.apply_fails()?;
    assert!(
        said.mention("Run the plan again") && !said.mention("inconsistent"),
        "{said}"
    );
    assert_eq!(on_server(&workspace, "service/cart"), before);
    assert_eq!(
        workspace.apply()?.action("harness_service.example"),
        Action::Replace
    );
    Ok(())
}

#[test]
fn a_triggers_address_stays_known_when_its_description_changes() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("deprecated");
    let trigger = example("triggers", "full")?;
    workspace.config(&trigger)?.apply()?;
    let edited = trigger.replace(
        "      enabled:",
        "      stagesToExecute: []\n      enabled:",
    );
    let plan = workspace.config(edited)?.plan()?;
    let change = plan.resource("harness_triggers.example")?;
    assert_eq!(
        (change.action(), change.unknown()),
        (Action::Update, Vec::new())
    );
    Ok(())
}

#[test]
fn a_scope_that_is_copied_from_a_late_data_source_replaces_nothing() -> Result<()> {
    let workspace = workspace()?;
    let source = "data \"harness_secret_text\" \"key\" {\n identifier = \"password\"\n depends_on = [terraform_data.late]\n}\n";
    let copy = group("org_id = data.harness_secret_text.key.org_id");
    workspace.config(late(1, "") + source + &copy)?.apply()?;
    let second = copy
        .replace("example", "second")
        .replace("\"ops\"", "\"sre\"");
    let renamed = copy.replace("Operations", "Operators");
    let run = workspace
        .config(late(2, "") + source + &renamed + &second)?
        .apply()?;
    assert_eq!(run.action("harness_usergroup.example"), Action::Update);
    assert_eq!(
        workspace
            .state()?
            .resource("data.harness_secret_text.key")?
            .get("org_id"),
        ""
    );
    workspace.assert_settles()
}

#[test]
fn no_data_source_marks_its_scope_as_computed() -> Result<()> {
    let engine = crate::engine();
    let fields = (engine.catalog.data_sources.values())
        .flat_map(|kind| kind.block.fields.iter().map(|it| (kind.name, it)));
    let unmarked: Vec<_> = fields
        .filter(|(_, it)| ["org_id", "project_id"].contains(&it.name) && it.is_argument())
        .filter(|(_, it)| !it.is_scope && it.presence != provider_core::schema::Presence::Required)
        .map(|(name, it)| (name, it.name))
        .collect();
    // Both are always in a project, so an omitted scope is never the account's. The workspace's is
    // a result when it is found by name, and the condition's is optional only as in the Go provider.
    let in_a_project = [
        "harness_chaos_security_governance_condition",
        "harness_fme_workspace",
    ];
    let expected = in_a_project.map(|name| [(name, "org_id"), (name, "project_id")]);
    assert_eq!(unmarked, expected.concat());
    Ok(())
}

/// The loops judge by a copy of the CLI's rule. Here a local file changes between the plan and the
/// apply, or does not, and the copy must say what the CLI says.
#[test]
fn our_copy_of_the_rule_agrees_with_the_cli() -> Result<()> {
    let in_store = "identifier = \"notes\"\nname = \"notes\"\nparent_identifier = \"Root\"\n";
    let secret = "identifier = \"key\"\nname = \"Key\"\nsecret_manager_identifier = \"harnessSecretManager\"\n";
    let mut verdicts = Vec::new();
    for (type_name, arguments) in [
        (
            "file_store_file",
            format!("{in_store}file_content_path = \"local.txt\""),
        ),
        (
            "file_store_file",
            format!("{in_store}content = \"text\"\ntags = [\"a:b\"]"),
        ),
        ("secret_file", format!("{secret}file_path = \"local.txt\"")),
    ] {
        for content in ["first", "second"] {
            let workspace = workspace()?;
            workspace.config(resource(type_name, &arguments))?;
            let first = planned(&workspace, type_name, "first")?;
            fs::rename(
                workspace.path().join("saved.tfplan"),
                workspace.path().join("first.tfplan"),
            )?;
            let second = planned(&workspace, type_name, content)?;
            let block = &crate::engine().catalog.resources[&format!("harness_{type_name}")].block;
            let fits = misfits(block, &first, &second).is_empty();
            let refusal = workspace
                .apply_with(&["first.tfplan"])
                .err()
                .map(|it| it.to_string());
            assert_eq!(
                refusal
                    .as_ref()
                    .is_some_and(|it| it.contains("inconsistent final plan")),
                !fits,
                "{refusal:?}"
            );
            verdicts.push(fits);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
    Ok(())
}

/// What the CLI plans for `<type>.example` while the local file holds `content`.
fn planned(workspace: &Workspace, type_name: &str, content: &str) -> Result<Value> {
    workspace.write("local.txt", content)?;
    let type_name = format!("harness_{type_name}");
    let plan = workspace.plan()?;
    let change = plan.resource(&format!("{type_name}.example"))?;
    let kind = &crate::engine().catalog.resources[&type_name];
    let mut value = kind
        .upgrade(0, change.after.to_string().as_bytes())
        .unwrap();
    for path in change.unknown() {
        value.set(path.split('.').next().unwrap(), Value::Unknown);
    }
    Ok(value)
}

/// Each text argument of an example is unknown in turn, and then the same.
#[test]
fn what_the_loops_accept_the_cli_applies() -> Result<()> {
    for type_name in ["usergroup", "resource_group", "connector_aws"] {
        let (mut workspace, config) = (workspace()?, example(type_name, "full")?);
        workspace.expect_warning("deletes more");
        workspace.config(late(0, "") + &config)?.apply()?;
        let is_text =
            |line: &&str| line.starts_with("    ") && line.ends_with('"') && line.contains(" = \"");
        for (run, line) in (1..).zip(config.lines().filter(is_text).take(4)) {
            let (name, value) = line.split_once(" = ").unwrap();
            let unknown = config.replacen(line, &format!("{name} = local.late.value"), 1);
            workspace
                .config(late(run, &format!("value = {value}")) + &unknown)?
                .apply()?;
        }
        assert!(
            workspace
                .state()?
                .resource("terraform_data.late")?
                .get("triggers_replace")
                != &serde_json::json!({"value": 0, "type": "number"})
        );
    }
    Ok(())
}
