use harness_emulator::Effect;
use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const DATABASE_RULE: &str = r#"resource "harness_autostopping_rule_rds" "orders" {
  name               = "Orders database"
  cloud_connector_id = "aws"
  database {
    id     = "orders"
    region = "eu-west-1"
  }
}
"#;

const PROXY: &str = r#"resource "harness_autostopping_aws_proxy" "example" {
  name               = "proxy"
  cloud_connector_id = "aws"
  region             = "eu-west-1"
  vpc                = "vpc-1"
  machine_type       = "t3.small"
  api_key            = "sat.proxy.key"

  delete_cloud_resources_on_destroy = true
}"#;

fn on_server(workspace: &Workspace, key: &str) -> Value {
    workspace.emulator().objects()[key].clone()
}

#[test]
fn an_enforcements_rules_settle_in_any_order_and_one_removed_outside_shows() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(
        r#"resource "harness_governance_rule" "each" {
          count          = 2
          name           = "Rule ${count.index}"
          cloud_provider = "GCP"
          rules_yaml     = "policies: []"
        }
        resource "harness_governance_rule_enforcement" "example" {
          name               = "Nightly"
          cloud_provider     = "GCP"
          rule_ids           = reverse(sort(harness_governance_rule.each[*].id))
          execution_schedule = "0 0 2 * * ?"
          execution_timezone = "UTC"
          target_accounts    = ["shop"]
        }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()?;

    let mut enforcement = on_server(&workspace, "governance_enforcement/ruleEnforcement101");
    assert_eq!(enforcement["ruleIds"], json!(["rule102", "rule101"]));
    enforcement["ruleIds"] = json!(["rule102"]);
    let body = Some(json!({"ruleEnforcement": enforcement}));
    let path = "/ccm/api/governance/enforcement";
    assert_eq!(workspace.emulator().call("PUT", path, body).0, 200);
    let address = "harness_governance_rule_enforcement.example";
    assert_eq!(workspace.plan()?.actions(), [(address, Action::Update)]);
    Ok(())
}

#[test]
fn a_numeric_identifier_in_old_state_becomes_text_and_settles() -> Result<()> {
    const RULE: &str = "harness_autostopping_rule_rds.orders";
    let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
    workspace.config(DATABASE_RULE)?.apply()?;
    let mut state = workspace.state()?;
    state.resource_mut(RULE)?.attributes["identifier"] = 101.into();
    workspace.set_state(&state)?;

    assert!(workspace.plan_with(&["-refresh=false"])?.is_empty());
    workspace.apply()?;
    assert_eq!(workspace.state()?.resource(RULE)?.get("identifier"), "101");
    Ok(())
}

#[test]
fn omitted_ports_and_times_are_filled_in_and_settle() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
    workspace.config(
        r#"resource "harness_autostopping_rule_vm" "example" {
          name               = "Shop"
          cloud_connector_id = "aws"
          filter { vm_ids = ["i-1"] }
          tcp {
            proxy_id = "ap-1"
            ssh {}
            forward_rule {
              port       = 9000
              connect_on = 19000
            }
          }
        }
        resource "harness_autostopping_schedule" "example" {
          name          = "Mondays"
          schedule_type = "uptime"
          time_zone     = "UTC"
          rules         = [harness_autostopping_rule_vm.example.identifier]
          repeats {
            days       = ["MON"]
            start_time = "9:05"
          }
        }
        output "connect" { value = harness_autostopping_rule_vm.example.connect }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()?;
    let connect: Value = workspace.output("connect")?;
    assert_eq!(connect, json!({"ssh": 30000, "9000": 19000}));
    assert_eq!(
        on_server(&workspace, "autostopping_schedule/101")["details"]["uptime"]["days"],
        json!({"days": [1], "start_time": {"hour": 9, "min": 5}, "end_time": {"hour": 23, "min": 59}})
    );
    Ok(())
}

#[test]
fn a_create_waits_for_the_cloud_and_a_proxy_that_fails_stays_in_the_state() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
    for status in ["submitted", "errored"] {
        let fault = Fault::rewrite(move |reply| {
            reply["response"]["status"] = status.into();
            reply["response"]["metadata"]["error"] = "No addresses are left".into();
        });
        workspace
            .emulator()
            .inject(fault.method("GET").path("/ap-").once());
    }
    let errors = workspace.config(PROXY)?.apply_fails()?;
    assert!(errors.mention("Provisioning failed: No addresses are left"));
    let state = workspace.state()?;
    let proxy = state.resource("harness_autostopping_aws_proxy.example")?;
    assert!(proxy.is_tainted());
    Ok(())
}

/// Each with the path of its create, and the emulator's name for its kind.
fn objects_that_harness_would_make_twice() -> [(String, &'static str, &'static str); 3] {
    let schedule = r#"resource "harness_autostopping_schedule" "example" {
      name          = "Office hours"
      schedule_type = "uptime"
      time_zone     = "UTC"
      rules         = [harness_autostopping_rule_rds.orders.identifier]
      repeats { days = ["MON"] }
    }"#;
    [
        (PROXY.to_owned(), "/loadbalancers", "load_balancer/"),
        (DATABASE_RULE.to_owned(), "/rules", "autostopping_rule/"),
        (
            format!("{DATABASE_RULE}{schedule}"),
            "/schedules",
            "autostopping_schedule/",
        ),
    ]
}

fn count(workspace: &Workspace, kind: &str) -> usize {
    let objects = workspace.emulator().objects();
    objects.keys().filter(|key| key.starts_with(kind)).count()
}

#[test]
fn an_object_whose_reply_was_lost_is_found_and_kept() -> Result<()> {
    for (config, path, kind) in objects_that_harness_would_make_twice() {
        let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
        let lost = Fault::new(Effect::DropAfterWork).method("POST").path(path);
        workspace.emulator().inject(lost.once());
        workspace.config(config)?.apply()?;
        workspace.assert_settles()?;
        assert_eq!(count(&workspace, kind), 1, "{kind}");
    }
    Ok(())
}

#[test]
fn an_object_that_may_have_been_made_is_not_made_again_by_the_next_apply() -> Result<()> {
    for (config, path, kind) in objects_that_harness_would_make_twice() {
        let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
        let emulator = workspace.emulator();
        emulator.inject(Fault::new(Effect::DropAfterWork).method("POST").path(path));
        // The look before the create works, and the one after it does not.
        emulator.inject(Fault::status(403).method("GET").path(path).skip(1));
        let said = workspace.config(config)?.apply_fails()?;
        assert!(said.mention("may have arrived"), "{said}");

        emulator.clear_faults();
        let said = workspace.apply_fails()?;
        assert!(said.mention("import it with the id"), "{said}");
        assert_eq!(count(&workspace, kind), 1, "{kind}");
    }
    Ok(())
}

#[test]
fn a_rule_that_is_switched_off_in_harness_stays_off_through_an_update() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
    workspace.config(DATABASE_RULE)?.apply()?;
    let account = workspace.emulator().account_id();
    let path = format!("/lw/api/accounts/{account}/autostopping/v2/rules/101");
    let mut theirs = workspace.emulator().call("GET", &path, None).1["response"].take();
    theirs["service"]["disabled"] = true.into();
    assert_eq!(workspace.emulator().call("PUT", &path, Some(theirs)).0, 200);

    (workspace.config(DATABASE_RULE.replace("Orders database", "Orders"))?).apply()?;
    let rule = on_server(&workspace, "autostopping_rule/101");
    assert_eq!(rule["name"], "Orders");
    assert_eq!(rule["disabled"], true);
    Ok(())
}

#[test]
fn a_third_of_the_replicas_settles_and_keeps_all_its_digits() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
    workspace.config(
        r#"resource "harness_cluster_orchestrator" "shop" {
          name             = "shop"
          k8s_connector_id = "shop"
          cluster_endpoint = "https://shop.eks.example.com"
        }
        resource "harness_cluster_orchestrator_config" "shop" {
          orchestrator_id = harness_cluster_orchestrator.shop.id
          distribution { ondemand_replica_percentage = 100 / 3 }
        }
        output "share" {
          value = tostring(
            harness_cluster_orchestrator_config.shop.distribution[0].ondemand_replica_percentage
          )
        }
        output "third" { value = tostring(100 / 3) }"#,
    )?;
    workspace.apply()?;
    let config = &on_server(&workspace, "cluster_orchestrator/orch-101")["config"];
    assert_eq!(config["on_demand_split"], 33);
    assert_eq!(config["spot_split"], 67);
    workspace.assert_settles()?;

    workspace.apply_with(&["-refresh-only"])?;
    let third: String = workspace.output("third")?;
    assert!(third.len() > 100, "{third}");
    assert_eq!(workspace.output::<String>("share")?, third);
    Ok(())
}

#[test]
fn a_failure_under_status_200_is_an_error_with_the_servers_words() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?.with_dangling_references();
    let refusal = json!({"success": false, "errors": ["The database is in another rule"]});
    (workspace.emulator()).inject(Fault::reply(200, refusal.to_string()).method("POST"));
    let errors = workspace.config(DATABASE_RULE)?.apply_fails()?;
    assert!(errors.mention("The database is in another rule"));
    assert!(workspace.state()?.addresses().is_empty());
    Ok(())
}

#[test]
fn the_list_of_rules_is_narrowed_by_kind_and_name() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let emulator = workspace.emulator();
    let account = emulator.account_id();
    let path = format!("/lw/api/accounts/{account}/autostopping/v2/rules");
    for (name, kind) in [
        ("Orders cache", "instance"),
        ("Old Orders", "database"),
        ("Orders", "database"),
    ] {
        let rule = json!({"service": {"name": name, "kind": kind, "cloud_account_id": "aws"}});
        assert_eq!(emulator.call("POST", &path, Some(rule)).0, 200);
    }
    let example = include_str!(
        "../../../../../examples/harness-platform/data-sources/harness_autostopping_rules/data-source.tf"
    );
    let output = r#"output "rules" { value = data.harness_autostopping_rules.example.rules }"#;
    workspace.config(format!("{example}{output}"))?.apply()?;
    assert_eq!(
        workspace.output::<Value>("rules")?,
        json!([{"id": 103, "name": "Orders", "kind": "database", "cloud_connector_id": "aws"}])
    );
    Ok(())
}

#[test]
fn mistakes_are_refused_at_plan_time() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(
        r#"resource "harness_autostopping_schedule" "example" {
          name          = "Never"
          schedule_type = "uptime"
          time_zone     = "UTC"
          rules         = [1]
          starting_from = "2030-02-30 00:00:00"
          repeats {
            days     = ["MON"]
            end_time = "17:60"
          }
        }
        resource "harness_autostopping_alert" "example" {
          name   = "About nothing"
          events = ["autostopping_warmup_failed"]
          recipients { email = ["ops@example.com"] }
        }
        resource "harness_autostopping_azure_gateway" "example" {
          name               = "web"
          cloud_connector_id = "azure"
          region             = "westeurope"
          azure_func_region  = "westeurope"
          resource_group     = "staging"
          vpc                = "main"

          delete_cloud_resources_on_destroy = false
        }
        resource "harness_governance_rule_enforcement" "example" {
          name               = "Nowhere"
          cloud_provider     = "AWS"
          rule_ids           = ["a"]
          execution_schedule = "0 0 2 * * ?"
          execution_timezone = "UTC"
          target_accounts    = ["111122223333"]
        }"#,
    )?;
    let errors = workspace.plan_fails()?;
    for words in [
        "It must be a date and time",
        "It must be a time from",
        "`applicable_to_all_rules = true`",
        "A new gateway needs `subnet_id`",
        "need `target_regions`",
    ] {
        assert!(errors.mention(words), "{words}");
    }
    Ok(())
}

fn governance_rule(description: &str) -> String {
    format!(
        r#"resource "harness_governance_rule" "idle" {{
          name           = "Idle disks"
          description    = "{description}"
          cloud_provider = "GCP"
          rules_yaml     = "policies: []"
        }}
        "#
    )
}

fn enforcement(more: &str) -> String {
    governance_rule("")
        + &format!(
            r#"resource "harness_governance_rule_enforcement" "example" {{
              name               = "Nightly"
              cloud_provider     = "GCP"
              rule_ids           = [harness_governance_rule.idle.id]
              execution_schedule = "0 0 2 * * ?"
              execution_timezone = "UTC"
              target_accounts    = ["shop", "lab"]
              {more}
            }}"#
        )
}

#[test]
fn a_governance_rule_is_updated_under_the_name_that_it_has() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(governance_rule("Old"))?.apply()?;
    workspace.config(governance_rule("New"))?.apply()?;
    let rule = on_server(&workspace, "governance_rule/rule101");
    assert_eq!(rule["description"], "New");
    assert_eq!(rule["name"], "Idle disks");
    Ok(())
}

#[test]
fn a_rule_set_is_updated_under_the_name_that_it_has() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    for description in ["Old", "New"] {
        let set = format!(
            r#"resource "harness_governance_rule_set" "storage" {{
              name           = "Storage"
              description    = "{description}"
              cloud_provider = "GCP"
              rule_ids       = [harness_governance_rule.idle.id]
            }}"#
        );
        workspace.config(governance_rule("") + &set)?.apply()?;
    }
    workspace.assert_settles()
}

#[test]
fn regions_settle_on_an_enforcement_in_google_cloud_which_has_none() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    (workspace.config(enforcement(r#"target_regions = ["europe-west1"]"#))?).apply()?;
    workspace.assert_settles()
}
