use harness_testkit::{Action, Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const WORKSPACES: &str = "/fme/internal/api/v2/workspaces";
const SHOP: &str = "org_id = \"default\"\nproject_id = \"shop\"";
const KEY: &str = "harness_fme_api_key.it";

/// A block of the project `default/shop`, named `it`.
fn block(kind: &str, type_name: &str, arguments: &[&str]) -> String {
    let arguments = arguments.join("\n");
    format!("{kind} \"harness_fme_{type_name}\" \"it\" {{\n{SHOP}\n{arguments}\n}}\n")
}

fn staging() -> String {
    block("resource", "environment", &[r#"name = "staging""#])
}

fn in_staging(type_name: &str, arguments: &[&str]) -> String {
    let environment = ["environment_id = harness_fme_environment.it.id"];
    block("resource", type_name, &[&environment, arguments].concat())
}

fn of_users(type_name: &str, arguments: &[&str]) -> String {
    let traffic_type = ["traffic_type_id = data.harness_fme_traffic_type.it.id"];
    block("data", "traffic_type", &[r#"name = "user""#])
        + &block("resource", type_name, &[&traffic_type, arguments].concat())
}

fn with_key() -> String {
    let arguments = [r#"name = "web""#, r#"api_key_type = "server_side""#];
    staging() + &in_staging("api_key", &arguments)
}

fn with_definition(definition: &Value) -> String {
    let definition = format!("definition = {:?}", definition.to_string());
    let arguments = ["flag_name = harness_fme_feature_flag.it.name", &definition];
    staging()
        + &of_users("feature_flag", &[r#"name = "banner""#])
        + &in_staging("feature_flag_definition", &arguments)
}

fn count(workspace: &Workspace, path: &str) -> usize {
    let sent = workspace.emulator().take_exchanges();
    sent.iter().filter(|it| it.path.ends_with(path)).count()
}

fn holds_key(workspace: &Workspace, key: &str) -> bool {
    (workspace.emulator().objects().keys()).any(|name| name.ends_with(key))
}

#[test]
fn the_workspace_is_asked_for_once_a_run_and_again_after_a_race() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let flags = ["count = 8", r#"name = "flag_${count.index}""#];
    workspace
        .config(of_users("feature_flag", &flags))?
        .apply()?;
    workspace.emulator().take_exchanges();
    workspace.assert_settles()?;
    assert_eq!(count(&workspace, WORKSPACES), 1);

    let race = Fault::refusal(500, "E11000 duplicate key error").path(WORKSPACES);
    workspace.emulator().inject(race.once());
    workspace.assert_settles()?;
    assert_eq!(count(&workspace, WORKSPACES), 2);
    Ok(())
}

#[test]
fn a_project_with_no_workspace_keeps_its_objects_in_the_state() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(staging())?.apply()?;
    let none = Fault::reply(200, r#"{"objects":[],"totalCount":0}"#);
    workspace.emulator().inject(none.path(WORKSPACES));
    let refusal = workspace.plan_fails()?;
    assert!(refusal.mention("has no FME workspace"), "{refusal}");
    Ok(())
}

#[test]
fn a_workspace_is_found_by_its_project_or_by_its_name() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let by_name = r#"
        data "harness_fme_workspace" "named" { name = data.harness_fme_workspace.it.name }
        output "both" { value = [data.harness_fme_workspace.it, data.harness_fme_workspace.named] }
    "#;
    (workspace.config(block("data", "workspace", &[]) + by_name)?).apply()?;
    let [one, other] = workspace.output::<[Value; 2]>("both")?;
    assert_eq!(one, other);
    assert_eq!(one["project_id"], "shop");
    assert_eq!(one["id"], one["workspace_id"]);
    Ok(())
}

#[test]
fn the_admin_api_is_beside_the_gateway_unless_a_setting_names_it() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let lookup = block("data", "workspace", &[]);
    let root = workspace.emulator().endpoint().replace("/gateway", "");
    workspace.env("HARNESS_ENDPOINT", &root)?;
    workspace.config(&lookup)?.plan()?;
    assert_eq!(count(&workspace, WORKSPACES), 1);

    let other = Workspace::seeded(Provider::Platform)?;
    let address = other.emulator().endpoint().replace("/gateway", "/fme/");
    workspace.env("FME_ADMIN_API_ENDPOINT", address)?.plan()?;
    assert_eq!(count(&workspace, WORKSPACES), 0);
    assert_eq!(count(&other, WORKSPACES), 1);

    let settings = |text| format!("provider \"harness\" {{\n{text}\n}}\n{lookup}");
    let refusal =
        (workspace.config(settings(r#"fme_admin_api_endpoint = "fme""#))?).plan_fails()?;
    assert!(
        refusal.mention("`fme_admin_api_endpoint` must"),
        "{refusal}"
    );
    let both = format!("profile = \"work\"\nfme_admin_api_endpoint = \"{root}/fme\"");
    let refusal = workspace.config(settings(both.as_str()))?.plan_fails()?;
    assert!(refusal.mention("Both the profile"), "{refusal}");
    Ok(())
}

#[test]
fn a_key_that_is_its_own_id_is_in_no_id_error_or_log() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.log("TRACE")?;
    let mut shown = workspace.config(with_key())?.apply()?.log;
    let state = workspace.state()?;
    let stored = state.resource(KEY)?;
    let key = stored.string("api_key")?;
    assert_eq!(stored.string("key_id")?, key);
    assert!(stored.string("id")?.starts_with("sha256:"));
    let text = std::fs::read_to_string(workspace.state_path())?;
    assert_eq!(text.matches(key).count(), 2, "it is in another attribute");

    for fault in [
        Fault::reply(400, "{}"),
        Fault::refusal(400, format!("Not {key}")),
    ] {
        workspace.emulator().inject(fault.method("DELETE"));
        let failed = workspace.try_run(&["destroy", "-auto-approve"])?;
        assert!(!failed.succeeded);
        shown.extend([failed.stdout, failed.stderr, failed.log]);
        workspace.emulator().clear_faults();
    }
    shown += &workspace.destroy()?.log;
    assert!(!holds_key(&workspace, key));
    assert_eq!(shown.lines().find(|line| line.contains(key)), None);
    Ok(())
}

#[test]
fn a_key_is_imported_by_itself_and_can_then_be_revoked() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.log("TRACE")?;
    workspace.config(with_key())?.apply()?;
    let state = workspace.state()?;
    let stored = state.resource(KEY)?;
    let (key, environment) = (stored.string("key_id")?, stored.string("environment_id")?);
    let described = json!({"name": "web", "type": "server_side", "environmentIds": [environment]});

    workspace.run(&["state", "rm", KEY])?;
    let short = format!("default/shop/{key}");
    let refusal = workspace.import_fails(KEY, &short)?;
    assert!(refusal.mention("<api_key_type>"), "{refusal}");
    assert!(!refusal.mention(key), "{refusal}");

    let read = Fault::reply(200, described.to_string()).method("GET");
    workspace.emulator().inject(read.path("/apiKeys/"));
    for id in [
        short,
        format!("default/shop/{environment}/server_side/web/{key}"),
    ] {
        let log = workspace.import(KEY, &id)?.log;
        assert_eq!(log.lines().find(|line| line.contains(key)), None);
        assert_eq!(
            workspace.state()?.resource(KEY)?.get("id"),
            stored.get("id")
        );
        workspace.assert_settles()?;
        let text = std::fs::read_to_string(workspace.state_path())?;
        assert_eq!(text.matches(key).count(), 1, "it is outside `key_id`");
        if id.contains("server_side") {
            workspace.destroy()?;
        } else {
            workspace.run(&["state", "rm", KEY])?;
        }
    }
    assert!(!holds_key(&workspace, key));
    Ok(())
}

#[test]
fn the_go_providers_id_gives_way_to_a_digest() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(with_key())?.apply()?;
    let mut state = workspace.state()?;
    state.forget_our_data();
    let attributes = &mut state.resource_mut(KEY)?.attributes;
    let digest = attributes["id"].clone();
    attributes["id"] = attributes["key_id"].clone();
    workspace.set_state(&state)?;
    assert_eq!(workspace.apply()?.action(KEY), Action::NoOp);
    assert_eq!(*workspace.state()?.resource(KEY)?.get("id"), digest);
    Ok(())
}

#[test]
fn a_key_keeps_an_id_that_is_not_the_key() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let named = Fault::rewrite(|reply| reply["id"] = "key-7".into());
    workspace.emulator().inject(named.path("/apiKeys"));
    workspace.config(with_key())?.apply()?;
    assert_eq!(workspace.state()?.resource(KEY)?.get("id"), "key-7");
    workspace.assert_settles()
}

#[test]
fn keys_are_read_past_a_full_page_that_counts_none() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let name = "segment_name = harness_fme_segment.it.name";
    let keys = [
        "segment_name = harness_fme_segment_environment_association.it.segment_name",
        r#"keys = [for n in range(120) : "user-${n}"]"#,
    ];
    let segment = staging()
        + &of_users("segment", &[r#"name = "beta""#])
        + &in_staging("segment_environment_association", &[name]);
    let config = segment.clone() + &in_staging("environment_segment_keys", &keys);
    workspace.config(config)?.apply()?;
    workspace.assert_settles()?;
    workspace.config(segment)?.apply()?;
    let objects = workspace.emulator().objects();
    assert!(!objects.values().any(|it| it.to_string().contains("user-")));
    Ok(())
}

#[test]
fn a_flag_set_is_found_on_a_later_page_of_a_list_that_lags() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let (emulator, path) = (workspace.emulator(), "/fme/internal/api/v3/flag-sets");
    let (_, listed) = emulator.call("GET", &format!("{WORKSPACES}?name=Shop"), None);
    let sets = (0..201).map(|n| {
        let body = json!({"name": format!("set_{n}"), "workspace": listed["objects"][0]});
        emulator.call("POST", path, Some(body)).1
    });
    let last = sets.max_by_key(|set| set["id"].to_string()).unwrap();
    emulator.inject(Fault::reply(200, r#"{"items":[]}"#).path(path).once());
    let lookup = block("data", "flag_set", &[&format!("name = {}", last["name"])]);
    workspace.config(lookup)?.plan()?;
    assert_eq!(count(&workspace, path), 3);
    Ok(())
}

#[test]
fn a_definition_sends_its_title_and_warns_of_what_it_leaves_out() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let mut definition = json!({
        "title": "Launch", "treatments": [{"name": "on"}, {"name": "off"}],
        "defaultTreatment": "off", "defaultRule": [{"treatment": "off", "size": 100}],
    });
    workspace.config(with_definition(&definition))?.apply()?;
    workspace.assert_settles()?;

    definition["title"] = "Relaunch".into();
    definition["killed"] = true.into();
    workspace.expect_warning("has no effect");
    workspace.emulator().take_exchanges();
    let run = workspace.config(with_definition(&definition))?.apply()?;
    assert!(run.diagnostics.mention("`killed`"), "{}", run.diagnostics);
    let sent: Value = serde_json::from_str(&workspace.writes()[0].body)?;
    assert_eq!(sent["title"], "Relaunch");
    assert_eq!(sent["trafficAllocation"], 0);
    assert_eq!(sent.get("killed"), None);

    let refusal = (workspace.config(with_definition(&json!([])))?).plan_fails()?;
    assert!(refusal.mention("must be a JSON object"), "{refusal}");
    Ok(())
}

#[test]
fn a_definition_from_a_file_saved_on_windows_means_the_same() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let definition = json!({
        "treatments": [{"name": "on"}, {"name": "off"}], "defaultTreatment": "off",
        "defaultRule": [{"treatment": "off", "size": 100}],
    });
    let inline = with_definition(&definition);
    workspace.config(&inline)?.apply()?;

    let saved = format!("\u{feff}{definition:#}\n").replace('\n', "\r\n");
    std::fs::write(workspace.path().join("banner.json"), saved)?;
    let quoted = format!("{:?}", definition.to_string());
    workspace.config(inline.replace(&quoted, r#"file("banner.json")"#))?;
    workspace.assert_settles()
}

#[cfg(unix)]
#[test]
fn the_emulators_command_ignores_an_address_from_the_shell() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let other = Workspace::seeded(Provider::Platform)?;
    let address = other.emulator().endpoint().replace("/gateway", "/fme");
    workspace.env("FME_ADMIN_API_ENDPOINT", address)?;
    let emulator = harness_testkit::paths::binaries()?.join("harness-emulator");
    let mut command = workspace.program(&emulator);
    let output = command.args(["--", "env"]).output()?;
    let variables = String::from_utf8(output.stdout)?;
    assert!(variables.lines().any(|it| it == "FME_ADMIN_API_ENDPOINT="));
    Ok(())
}

fn example(type_name: &str) -> Result<String> {
    let path = format!("resources/harness_fme_{type_name}/resource.tf");
    Example::read(Provider::Platform, &path)
}

#[test]
fn the_examples_restore_a_replaced_segment_in_one_apply() -> Result<()> {
    for (type_name, name) in [
        ("environment_segment_keys", "= \"beta_testers\""),
        ("segment_environment_association", "= \"beta_testers\""),
        ("large_segment_environment_association", "= \"subscribers\""),
    ] {
        let mut workspace = Workspace::seeded(Provider::Platform)?;
        let config = example(type_name)?;
        workspace.config(&config)?.apply()?;
        let described = config.replace(name, &format!("{name}\ndescription = \"New.\""));
        workspace.expect_warning("deletes more").config(described)?;
        let said = workspace.apply()?.diagnostics;
        workspace.assert_settles()?;
        assert!(said.mention("`replace_triggered_by`"), "{said}");
    }
    Ok(())
}

#[test]
fn keys_that_exist_are_not_wiped_by_a_create() -> Result<()> {
    const KEYS: &str = "harness_fme_environment_segment_keys.example";
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    let config = example("environment_segment_keys")?;
    workspace.config(&config)?.apply()?;
    workspace.run(&["state", "rm", KEYS])?;
    let before = workspace.emulator().objects();
    let said = (workspace.config(config.replace("\"ana\"", "\"cy\""))?).apply_fails()?;
    assert!(said.mention("import it with the id"), "{said}");
    assert_eq!(workspace.emulator().objects(), before);

    workspace.expect_warning("Took over").config(config)?;
    assert!(workspace.apply()?.diagnostics.mention("Took over"));
    Ok(())
}

#[test]
fn a_name_with_a_slash_can_be_imported() -> Result<()> {
    const ATTRIBUTE: &str = "harness_fme_traffic_type_attribute.it";
    let workspace = Workspace::seeded(Provider::Platform)?;
    let arguments = [
        r#"identifier = "plan/tier""#,
        r#"display_name = "Tier""#,
        r#"data_type = "string""#,
    ];
    let config = with_key().replace("web", "web/app");
    (workspace.config(config + &of_users("traffic_type_attribute", &arguments))?).apply()?;
    let state = workspace.state()?;
    let traffic_type = state.resource(ATTRIBUTE)?.string("traffic_type_id")?;
    let stored = state.resource(KEY)?;
    let (key, environment) = (stored.string("key_id")?, stored.string("environment_id")?);
    for (address, id) in [
        (ATTRIBUTE, format!("{traffic_type}/plan/tier")),
        (KEY, format!("{environment}/server_side/web/app/{key}")),
    ] {
        workspace.run(&["state", "rm", address])?;
        workspace.import(address, &format!("default/shop/{id}"))?;
    }
    workspace.assert_settles()
}

#[test]
fn a_name_that_is_taken_gives_the_id_that_harness_chose() -> Result<()> {
    for type_name in ["environment", "traffic_type"] {
        let workspace = Workspace::seeded(Provider::Platform)?;
        (workspace.config(block("resource", type_name, &[r#"name = "taken""#]))?).apply()?;
        let (state, address) = (workspace.state()?, format!("harness_fme_{type_name}.it"));
        let id = state.resource(&address)?.string("id")?;
        workspace.run(&["state", "rm", &address])?;
        let said = workspace.apply_fails()?;
        assert!(said.mention(&format!("\"default/shop/{id}\"")), "{said}");
    }
    Ok(())
}

#[test]
fn a_plan_refuses_a_bad_name_for_a_flag_set() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    for name in ["Bad Name", "_first", &"a".repeat(51)] {
        let config = block("resource", "flag_set", &[&format!("name = {name:?}")]);
        let said = workspace.config(config)?.plan_fails()?;
        assert!(said.mention("lower-case letters"), "{said}");
    }
    Ok(())
}
