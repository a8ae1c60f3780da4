//! Hubs, and the templates of actions, probes and faults.

use harness_testkit::{Action, Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const PLACE: &str = "org_id = \"default\"\nproject_id = \"shop\"";
const FAULTS: &str = "faulttemplates";

fn example(sort: &str, variant: &str) -> Result<String> {
    let path = format!("resources/harness_chaos_{sort}_template/{variant}.tf");
    Example::read(Provider::Platform, &path)
}

fn applied(config: &str) -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(config)?.apply()?;
    Ok(workspace)
}

fn stored(workspace: &Workspace, sort: &str) -> Value {
    let kind = format!("chaos_{sort}_template/");
    let mut objects = workspace.emulator().objects().into_iter();
    let found = objects.find(|(key, _)| key.starts_with(&kind));
    found.unwrap_or_default().1
}

/// Saves a template of the hub `shop` as another client would.
fn save(workspace: &Workspace, method: &str, route: &str, mut template: Value) {
    template["hubRef"] = "shop".into();
    let account = workspace.emulator().account_id();
    let path = format!(
        "/chaos/manager/api/rest/{route}?accountIdentifier={account}&organizationIdentifier=default\
         &projectIdentifier=shop&hubIdentity=shop&isDefault=true"
    );
    let (status, reply) = workspace.emulator().call(method, &path, Some(template));
    assert_eq!(status, 200, "{reply}");
}

fn look_up(sort: &str, by: &str, result: &str) -> String {
    format!(
        r#"
        data "harness_chaos_{sort}_template" "it" {{
          {PLACE}
          hub_identity = "shop"
          {by}
        }}
        output "found" {{ value = data.harness_chaos_{sort}_template.it.{result} }}"#
    )
}

#[test]
fn each_is_found_by_name_and_has_the_id_that_the_go_provider_parses() -> Result<()> {
    for (sort, name, id) in [
        ("action", "Settle", "ACCOUNT/shop/settle"),
        ("probe", "Healthy", "ACCOUNT///shop/healthy"),
        ("fault", "Fill the cache", "//shop/fill-the-cache"),
    ] {
        let in_account = |config: String| {
            let is_scope = |line: &&str| line.contains("org_id") || line.contains("project_id");
            Vec::from_iter(config.lines().filter(|line| !is_scope(line))).join("\n")
        };
        let config = example(sort, "resource")?;
        let workspace = applied(&in_account(config.clone()))?;
        let by_name = look_up(sort, &format!("name = \"{name}\""), "id");
        workspace.config(in_account(config + &by_name))?.apply()?;
        let id = id.replace("ACCOUNT", workspace.emulator().account_id());
        assert_eq!(workspace.output::<String>("found")?, id);
        let address = format!("harness_chaos_{sort}_template.example");
        assert_eq!(workspace.state()?.resource(&address)?.string("id")?, id);
    }
    Ok(())
}

#[test]
fn a_plan_refuses_what_harness_would_misread() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let secret = "<+secrets.getValue('it')>";
    for (sort, variant, from, to, complaint) in [
        (
            "action",
            "resource",
            "\"delay\"",
            "\"container\"",
            "needs the block `container_action`",
        ),
        (
            "probe",
            "resource",
            "httpProbe",
            "cmdProbe",
            "needs the block `cmd_probe`",
        ),
        (
            "probe",
            "full",
            "\"basic\"",
            "\"bearer\"",
            "Only `basic` takes",
        ),
        ("probe", "full", "prober", "pro:ber", "cannot have a colon"),
        (
            "probe",
            "full",
            "correct-horse-battery",
            secret,
            "cannot resolve an expression",
        ),
        (
            "fault",
            "full",
            "\"sessions\"",
            "\"a,b\"",
            "A name cannot have a comma",
        ),
        (
            "fault",
            "full",
            "tier = \"cache\"",
            "tier = \"a,b=c\"",
            "A label cannot have a comma",
        ),
        (
            "fault",
            "signed_in",
            "identifier = \"aws_credentials\"",
            "",
            "`identifier` must be set",
        ),
    ] {
        workspace.config(example(sort, variant)?.replace(from, to))?;
        let errors = workspace.plan_fails()?;
        assert!(errors.mention(complaint), "{to}: {errors}");
    }
    Ok(())
}

#[test]
fn a_login_is_sent_in_base64_and_is_logged_in_neither_form() -> Result<()> {
    let login = "cHJvYmVyOmNvcnJlY3QtaG9yc2UtYmF0dGVyeQ==";
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.log("TRACE")?.config(example("probe", "full")?)?;
    let log = workspace.apply()?.log;
    assert_eq!(
        stored(&workspace, "probe")["probeProperties"]["httpProbe"]["auth"],
        json!({"type": "Basic", "credentials": login})
    );
    assert!(log.contains("templates/probes"));
    assert!(!log.contains(login) && !log.contains("correct-horse"));
    Ok(())
}

#[test]
fn an_expression_in_place_of_a_number_is_no_change_and_survives_an_update() -> Result<()> {
    let config = example("probe", "resource")?;
    let workspace = applied(&config)?;
    let mut probe = stored(&workspace, "probe");
    probe["runProperties"] = json!({"attempt": "<+input>"});
    save(&workspace, "PUT", "templates/probes/healthy", probe);
    workspace.assert_settles()?;

    workspace
        .config(config.replace("Healthy", "Sound"))?
        .apply()?;
    let probe = stored(&workspace, "probe");
    assert_eq!(probe["name"], "Sound");
    assert_eq!(probe["runProperties"]["attempt"], "<+input>");
    Ok(())
}

#[test]
fn a_probe_with_no_method_sends_a_get_until_it_is_given_a_post() -> Result<()> {
    let example = example("probe", "resource")?;
    let start = example.split("method {").next().unwrap_or_default();
    let workspace = Workspace::seeded(Provider::Platform)?;
    // A Go server writes the empty object that it was sent.
    let echoed = Fault::rewrite(|reply| {
        if let Some(http) = reply.pointer_mut("/data/probeProperties/httpProbe")
            && http["method"].is_null()
        {
            http["method"] = json!({"get": {}});
        }
    });
    workspace.emulator().inject(echoed.path("templates/probes"));
    for (method, sent) in [
        ("", r#""method":{"get":{}}"#),
        (
            "method {\npost { body = \"a\" }\n}",
            r#""method":{"post":{"body":"a"}}"#,
        ),
    ] {
        workspace
            .config(format!("{start}{method}\n}}\n}}"))?
            .apply()?;
        let body = workspace
            .writes()
            .pop()
            .map(|it| it.body)
            .unwrap_or_default();
        assert!(body.contains(sent), "{body}");
    }
    Ok(())
}

#[test]
fn an_amount_that_kubernetes_respells_is_no_change() -> Result<()> {
    let workspace = applied(&example("action", "full")?)?;
    let address = "harness_chaos_action_template.example";
    for (cpu, action) in [("0.5", Action::NoOp), ("0.6", Action::Update)] {
        let mut template = stored(&workspace, "action");
        let container = &mut template["actionProperties"]["containerAction"];
        container["resources"]["limits"]["cpu"] = cpu.into();
        container["volumes"][0]["emptyDir"]["sizeLimit"] = "1024Mi".into();
        save(&workspace, "PUT", "templates/actions/settle", template);
        assert_eq!(workspace.plan()?.resource(address)?.action(), action);
    }
    Ok(())
}

#[test]
fn a_template_that_is_marked_as_removed_is_gone() -> Result<()> {
    for sort in ["action", "probe", "fault"] {
        let workspace = applied(&example(sort, "resource")?)?;
        let removed = Fault::rewrite(|reply| reply["data"]["isRemoved"] = true.into());
        workspace.emulator().inject(removed.path("templates/"));
        let address = format!("harness_chaos_{sort}_template.example");
        assert_eq!(
            workspace.plan()?.resource(&address)?.action(),
            Action::Create
        );
    }
    Ok(())
}

#[test]
fn the_fault_name_that_harness_answers_for_any_is_no_change() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let renamed = Fault::rewrite(|reply| {
        if let Some(name) = reply.pointer_mut("/fault/spec/chaos/faultName") {
            *name = "byoc-injector".into();
        }
    });
    workspace.emulator().inject(renamed.path(FAULTS));
    let config = example("fault", "resource")?.replace("byoc-injector", "pod-delete");
    workspace.config(config)?.apply()?;
    workspace.assert_settles()
}

#[test]
fn a_selector_that_is_no_list_of_labels_is_sent_as_it_is() -> Result<()> {
    let labels = "{ team = \"shop\", tier = \"cache\" }";
    for (written, sent) in [
        (labels, "team=shop,tier=cache"),
        ("{ \"tier in (a,b)\" = \"\" }", "tier in (a,b)"),
    ] {
        let workspace = applied(&example("fault", "full")?.replace(labels, written))?;
        let target = &stored(&workspace, "fault")["spec"]["target"]["kubernetes"][0];
        assert_eq!(target["labels"], sent);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_fault_keeps_to_its_revision_beside_a_newer_one() -> Result<()> {
    let config = example("fault", "resource")?;
    let workspace = applied(&config)?;
    let newer = json!({"identity": "fill-the-cache", "name": "Newer", "revision": "v2"});
    save(&workspace, "POST", FAULTS, newer);
    workspace.assert_settles()?;

    let by = |revision| format!("identity = \"fill-the-cache\"\nrevision = \"{revision}\"");
    let renamed = config.replace("Fill the cache", "Older");
    workspace
        .config(renamed.clone() + &look_up("fault", &by("v2"), "name"))?
        .apply()?;
    assert_eq!(workspace.output::<String>("found")?, "Newer");
    let fault = stored(&workspace, "fault");
    assert_eq!(
        [&fault["earlier"][0]["name"], &fault["name"]],
        ["Older", "Newer"]
    );

    workspace.config(renamed + &look_up("fault", &by("v3"), "name"))?;
    assert!(workspace.plan_fails()?.mention("Nothing matches"));
    Ok(())
}

#[test]
fn a_fault_of_another_revision_is_not_added_to_but_can_be_imported() -> Result<()> {
    let config = example("fault", "resource")?;
    let address = "harness_chaos_fault_template.example";
    let workspace = applied(&config.replace("type ", "revision = \"v2\"\ntype "))?;
    workspace.run(&["state", "rm", address])?;
    workspace.config(config)?;
    let errors = workspace.apply_fails()?;
    assert!(errors.mention("import it"), "{errors}");
    workspace.import(address, "default/shop/shop/fill-the-cache")?;
    assert_eq!(
        workspace.state()?.resource(address)?.string("revision")?,
        "v2"
    );
    workspace.assert_settles()
}

#[test]
fn destroying_a_projects_last_hub_warns_that_it_stays() -> Result<()> {
    let hub = "resources/harness_chaos_hub_v2/resource.tf";
    let mut workspace = applied(&Example::read(Provider::Platform, hub)?)?;
    let body =
        json!({"message": "Internal Server Error", "description": "at least one hub is required"});
    let refusal = Fault::reply(500, body.to_string());
    workspace.emulator().inject(refusal.method("DELETE"));
    assert!(
        workspace
            .expect_warning("Harness keeps the hub")
            .destroy()?
            .diagnostics
            .mention("must have one hub")
    );
    assert!(workspace.state()?.addresses().is_empty());
    Ok(())
}

#[test]
fn a_hub_with_templates_warns_of_its_replacement_and_is_sent_no_delete() -> Result<()> {
    let config = example("action", "resource")?;
    let mut workspace = applied(&config)?;
    let hub = "resource \"harness_chaos_hub_v2\" \"shop\" {";
    let moved = config.replace(hub, &format!("{hub}\nrepo_branch = \"next\""));
    workspace.expect_warning("may fail").config(moved)?;
    workspace.emulator().take_exchanges();
    let said = workspace.apply_fails()?;
    assert!(said.warnings().any(|it| it.mentions("settle")), "{said}");
    assert!(said.errors().any(|it| it.mentions("settle")), "{said}");
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn a_data_source_stores_no_write_only_value() -> Result<()> {
    for (sort, variable) in [("probe", "shop_token"), ("fault", "cache_password")] {
        let mut workspace = Workspace::seeded(Provider::Platform)?;
        workspace.env(&format!("TF_VAR_{variable}"), "hush-hush-1234")?;
        let by = format!("identity = harness_chaos_{sort}_template.example.identity");
        let config = example(sort, "shown/resource")? + &look_up(sort, &by, "name");
        workspace.config(config)?.apply()?;
        assert!(stored(&workspace, sort).to_string().contains("hush-hush"));
        let state = std::fs::read_to_string(workspace.state_path())?;
        assert!(!state.contains("hush-hush"), "{sort}");
    }
    Ok(())
}

#[test]
fn a_plan_hides_a_probes_headers() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let headers = "http_probe {\nheaders = { Authorization = \"hush-hush\" }";
    workspace.config(example("probe", "resource")?.replace("http_probe {", headers))?;
    let shown = workspace.run(&["plan"])?.stdout;
    assert!(shown.contains("headers") && !shown.contains("hush-hush"));
    Ok(())
}
