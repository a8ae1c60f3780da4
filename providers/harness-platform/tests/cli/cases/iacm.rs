//! Infrastructure as Code Management.

use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

const IN_SHOP: &str = "org_id = \"default\"\nproject_id = \"shop\"";
const SHOP: &str = "/iacm/api/orgs/default/projects/shop";

/// The example of a data source that has no resource.
macro_rules! example {
    ($name:literal) => {
        include_str!(concat!(
            "../../../../../examples/harness-platform/data-sources/harness_",
            $name,
            "/data-source.tf"
        ))
    };
}

fn seeded() -> Result<Workspace> {
    Ok(Workspace::seeded(Provider::Platform)?.with_dangling_references())
}

/// Makes an object without Terraform, and gives the reply.
fn post(workspace: &Workspace, path: &str, body: Value) -> Value {
    let (status, reply) = workspace.emulator().call("POST", path, Some(body));
    assert!(status < 300, "{path}: {reply}");
    reply
}

fn get(workspace: &Workspace, path: &str) -> Value {
    workspace
        .emulator()
        .call("GET", &format!("{SHOP}/{path}"), None)
        .1
}

fn in_shop(type_name: &str, identifier: &str, arguments: &str) -> String {
    format!(
        r#"
        resource "harness_{type_name}" "it" {{
          {IN_SHOP}
          identifier = "{identifier}"
          name       = "{identifier}"
          {arguments}
        }}"#
    )
}

/// The least that a workspace with no template needs.
const CODE: &str = "repository = \"infrastructure\"\nrepository_branch = \"main\"";

fn linked(template: &str, version: &str) -> String {
    format!("associated_template {{\ntemplate_id = \"{template}\"\nversion = \"{version}\"\n}}")
}

/// A seeded account with the template `standard`. Its version `locked` locks all that it sets, and
/// its version `open` nothing.
fn with_template() -> Result<Workspace> {
    let workspace = seeded()?;
    for (label, is_locked) in [("locked", true), ("open", false)] {
        let spec = json!({
            "cost_estimation": {"enabled": true, "locked": is_locked},
            "provisioner": {"type": "opentofu", "version": "1.8.0", "locked": is_locked},
            "repository": {"name": "shared", "branch": "trunk", "locked": is_locked},
        });
        let template = json!({"template": {
            "name": "Standard", "identifier": "standard", "versionLabel": label, "type": "Workspace",
            "orgIdentifier": "default", "projectIdentifier": "shop", "spec": spec,
        }});
        let body = json!({"template_yaml": template.to_string()});
        post(&workspace, "/v1/orgs/default/projects/shop/templates", body);
    }
    Ok(workspace)
}

/// The repository and the branch that Harness has for `network`.
fn code(workspace: &Workspace) -> Value {
    let remote = get(workspace, "workspaces/network");
    json!([remote["repository"], remote["repository_branch"]])
}

fn network(arguments: &str) -> String {
    in_shop(
        "workspace",
        "network",
        &format!("provisioner_type = \"opentofu\"\n{arguments}"),
    )
}

#[test]
fn a_module_picks_up_its_existing_tags_when_asked_to_sync() -> Result<()> {
    let workspace = seeded()?;
    workspace.emulator().platform(|platform| {
        for tag in ["dns-1.0.0", "vpc-1.0.0", "vpc-1.1.0"] {
            platform.git().tag("modules", tag);
        }
    });
    let module = |name: &str, syncs: bool| {
        format!(
            r#"
            resource "harness_infra_module" "{name}" {{
              name                     = "{name}"
              system                   = "aws"
              repository               = "modules"
              repository_branch        = "main"
              git_tag_style            = "{name}-*"
              onboarding_pipeline_sync = {syncs}
            }}
            output "{name}" {{ value = harness_infra_module.{name}.versions }}"#
        )
    };
    let versions = |name| workspace.output::<Vec<String>>(name);
    workspace
        .config(module("vpc", true) + &module("dns", false))?
        .apply()?;
    assert_eq!(versions("vpc")?, ["vpc-1.0.0", "vpc-1.1.0"]);
    assert!(versions("dns")?.is_empty());

    workspace
        .config(module("vpc", true) + &module("dns", true))?
        .apply()?;
    assert_eq!(versions("dns")?, ["dns-1.0.0"]);
    workspace.assert_settles()
}

#[test]
fn a_workspace_changes_its_template_in_place() -> Result<()> {
    let workspace = seeded()?;
    let linked = |template, version| network(&linked(template, version));
    workspace.config(linked("small", "1"))?.apply()?;
    for (template, version) in [("small", "2"), ("large", "1")] {
        let run = workspace.config(linked(template, version))?.apply()?;
        assert_eq!(run.action("harness_workspace.it"), Action::Update);
        assert_eq!(
            get(&workspace, "workspaces/network")["associated_template"],
            json!({"template_id": template, "version": version})
        );
    }
    Ok(())
}

#[test]
fn a_workspace_keeps_a_path_that_is_left_out_and_ignores_what_harness_fills_in() -> Result<()> {
    let workspace = seeded()?;
    let connector = format!("{CODE}\nprovider_connector = \"account.aws\"");
    workspace
        .config(network(&format!("{connector}\nrepository_path = \"vpc\"")))?
        .apply()?;
    workspace.emulator().inject(
        Fault::rewrite(|reply| {
            reply["provider_connectors"] = json!([{"connector_ref": "account.aws", "type": "aws"}])
        })
        .method("GET")
        .path("/workspaces/network"),
    );
    workspace
        .config(network(&format!("{connector}\nrun_all = true")))?
        .apply()?;
    assert_eq!(
        get(&workspace, "workspaces/network")["repository_path"],
        "vpc"
    );
    workspace.assert_settles()
}

#[test]
fn cost_settings_a_branch_and_connectors_set_in_harness_survive_an_update() -> Result<()> {
    let workspace = seeded()?;
    workspace.config(network(CODE))?.apply()?;
    let mut theirs = get(&workspace, "workspaces/network");
    let connectors = json!([{"connector_ref": "account.vault", "type": "vault"}]);
    theirs["provider_connectors"] = connectors.clone();
    theirs["budget"] = 500.into();
    theirs["ccm_cost_enabled"] = true.into();
    theirs["cost_estimation_enabled"] = true.into();
    theirs["repository_branch"] = "release".into();
    let path = format!("{SHOP}/workspaces/network");
    assert_eq!(workspace.emulator().call("PUT", &path, Some(theirs)).0, 200);

    workspace.config(network("run_all = true"))?.apply()?;
    let remote = get(&workspace, "workspaces/network");
    assert_eq!(remote["run_all"], true);
    assert_eq!(remote["provider_connectors"], connectors);
    assert_eq!(remote["budget"], 500);
    assert_eq!(remote["ccm_cost_enabled"], true);
    assert_eq!(remote["cost_estimation_enabled"], true);
    assert_eq!(remote["repository_branch"], "release");
    Ok(())
}

#[test]
fn what_a_template_supplies_is_not_sent_back_however_it_is_linked() -> Result<()> {
    let block = linked("standard", "open");
    let link = format!(
        r#"
        resource "harness_iacm_workspace_template" "it" {{
          {IN_SHOP}
          workspace_id = harness_workspace.it.identifier
          template_id  = "standard"
          version      = "open"
        }}"#
    );
    for (block, link) in [(&*block, ""), ("", &*link)] {
        let workspace = with_template()?;
        // A link that is a resource can be made only once the workspace is there.
        if block.is_empty() {
            workspace.config(network(CODE) + link)?.apply()?;
        }
        workspace.config(network(block) + link)?.apply()?;
        workspace.emulator().take_exchanges();

        let changed = network(&format!("{block}\nrepository_path = \"vpc\"")) + link;
        workspace.config(changed)?.apply()?;
        let sent: String = workspace.writes().into_iter().map(|it| it.body).collect();
        assert!(sent.contains("vpc") && !sent.contains("trunk"), "{sent}");
        assert_eq!(code(&workspace), json!(["shared", "trunk"]));
    }
    Ok(())
}

#[test]
fn a_workspace_shows_what_a_template_locks_and_cannot_set_it() -> Result<()> {
    let (workspace, block) = (with_template()?, linked("standard", "locked"));
    for more in ["", "run_all = true"] {
        let config = network(&format!("{block}\n{more}"));
        workspace.config(config)?.apply()?;
        let state = workspace.state()?;
        let remote = state.resource("harness_workspace.it")?;
        assert_eq!(remote.get("repository"), "shared");
        assert_eq!(remote.get("provisioner_version"), "1.8.0");
        assert_eq!(remote.get("cost_estimation_enabled"), true);
        workspace.assert_settles()?;
    }
    workspace.config(network(&format!("{block}\n{CODE}")))?;
    assert!(workspace.apply_fails()?.mention("locked fields"));
    Ok(())
}

#[test]
fn a_workspace_gives_up_its_own_code_as_it_joins_a_template() -> Result<()> {
    let workspace = with_template()?;
    workspace.config(network(CODE))?.apply()?;
    let joined = network(&linked("standard", "locked"));
    workspace.config(joined)?.apply()?;
    assert_eq!(code(&workspace), json!(["shared", "trunk"]));
    workspace.assert_settles()
}

#[test]
fn a_workspace_gets_its_own_code_as_a_lock_goes() -> Result<()> {
    for block in [linked("standard", "open"), String::new()] {
        let workspace = with_template()?;
        let locked = network(&linked("standard", "locked"));
        workspace.config(locked)?.apply()?;
        let own = network(&format!("{block}\n{CODE}"));
        workspace.config(own)?.apply()?;
        assert_eq!(code(&workspace), json!(["infrastructure", "main"]));
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_workspace_that_leaves_its_template_keeps_the_code_that_it_had() -> Result<()> {
    let workspace = with_template()?;
    let config = network(&linked("standard", "open"));
    workspace.config(config)?.apply()?;
    workspace.config(network(""))?.apply()?;
    assert_eq!(code(&workspace), json!(["shared", "trunk"]));
    workspace.assert_settles()
}

#[test]
fn a_plan_that_replaces_a_workspace_says_that_its_state_goes() -> Result<()> {
    let mut workspace = seeded()?;
    workspace.config(network(CODE))?.apply()?;
    workspace.expect_warning("its state");
    workspace.config(network(CODE).replace("network", "subnets"))?;
    let run = workspace.outline(&[])?;
    assert!(run.diagnostics.mention("its state"), "{}", run.diagnostics);
    Ok(())
}

fn tested_module(version: &str, more: &str) -> String {
    format!(
        r#"
        resource "harness_infra_module" "it" {{
          name              = "vpc"
          system            = "aws"
          repository_branch = "main"
        }}
        resource "harness_infra_module_testing" "it" {{
          module_id           = harness_infra_module.it.id
          org                 = "default"
          project             = "shop"
          provider_connector  = "account.aws"
          provisioner_type    = "opentofu"
          provisioner_version = "{version}"
          pipelines           = ["release"]
          {more}
        }}
        output "metadata" {{ value = harness_infra_module_testing.it.testing_metadata[0] }}"#
    )
}

#[test]
fn the_metadata_of_a_modules_testing_follows_its_arguments() -> Result<()> {
    let workspace = seeded()?;
    for version in ["1.8.0", "1.9.0"] {
        workspace.config(tested_module(version, ""))?.apply()?;
        let metadata: Value = workspace.output("metadata")?;
        assert_eq!(metadata["provisioner_version"], version);
        assert_eq!(metadata["pipelines"], json!(["release"]));
    }
    workspace.assert_settles()
}

#[test]
fn the_metadata_of_a_modules_testing_may_still_be_written_as_a_block() -> Result<()> {
    let mut workspace = seeded()?;
    workspace.expect_warning("It has no effect");
    for version in ["1.8.0", "1.9.0"] {
        let config = tested_module(version, r#"testing_metadata { org = "default" }"#);
        workspace.config(config)?.apply()?;
        let plan = workspace.plan()?;
        let testing = plan.resource("harness_infra_module_testing.it")?;
        assert!(testing.changed().is_empty(), "{plan}");
    }
    Ok(())
}

#[test]
fn a_default_pipeline_of_another_project_is_not_this_projects() -> Result<()> {
    let workspace = seeded()?;
    let theirs = json!([{
        "org": "default", "project": "billing",
        "provisioner": "opentofu", "operation": "plan", "pipeline": "theirs",
    }]);
    let reply = Fault::reply(200, theirs.to_string());
    workspace
        .emulator()
        .inject(reply.path("/default-pipelines"));
    workspace.config(format!(
        r#"resource "harness_iacm_default_pipeline" "it" {{
          {IN_SHOP}
          provisioner_type = "opentofu"
          operation        = "plan"
          pipeline         = "ours"
        }}"#
    ))?;
    let said = workspace.import_fails(
        "harness_iacm_default_pipeline.it",
        "default/shop/opentofu-plan",
    )?;
    assert!(said.mention("non-existent"), "{said}");
    Ok(())
}

#[test]
fn what_harness_could_not_hold_is_refused_in_the_plan() -> Result<()> {
    let workspace = seeded()?;
    let variable = |value| {
        format!(
            "terraform_variable {{\nkey = \"size\"\nvalue = \"{value}\"\nvalue_type = \"string\"\n}}\n"
        )
    };
    let misplaced = "type = \"plugin\"\ngroups {\nidentifier = \"web\"\nname = \"Web\"\n}";
    let config = network(&(variable("1") + &variable("2")))
        + &in_shop("iacm_ansible_inventory", "servers", misplaced);
    let errors = workspace.config(config)?.plan_fails()?;
    assert!(errors.mention("Two `terraform_variable` blocks have the `key` \"size\""));
    assert!(errors.mention("`groups` needs `type = \"manual\"`"));
    Ok(())
}

#[test]
fn a_host_that_leaves_one_group_stays_in_another() -> Result<()> {
    let workspace = seeded()?;
    let servers = |web: &str| {
        let groups = format!(
            r#"type = "manual"
            groups {{
              identifier = "web"
              name       = "Web servers"
              hosts      = [{web}]
            }}
            groups {{
              identifier = "cache"
              name       = "Caches"
              hosts      = ["a"]
            }}"#
        );
        in_shop("iacm_ansible_inventory", "servers", &groups)
    };
    workspace.config(servers(r#""a", "b", "c/d?""#))?.apply()?;
    workspace.config(servers(r#""b""#))?.apply()?;
    let groups = &get(&workspace, "ansible/inventory/servers")["data"]["groups"];
    assert_eq!(groups["web"]["hosts"], json!({"b": {}}));
    assert_eq!(groups["cache"]["hosts"], json!({"a": {}}));
    workspace.assert_settles()
}

#[test]
fn dynamic_groups_are_added_changed_and_removed_in_place() -> Result<()> {
    let workspace = seeded()?;
    let servers = |description: &str, groups: [(&str, &str); 2]| {
        let groups = groups.map(|(name, source)| {
            format!(
                r#"
                dynamic_groups {{
                  identifier           = "{name}"
                  name                 = "{name}"
                  connector_type       = "workspace"
                  connector_identifier = "{source}"
                }}"#
            )
        });
        let arguments = format!(
            "type = \"dynamic\"\ndescription = \"{description}\"{}",
            groups.concat()
        );
        in_shop("iacm_ansible_inventory", "servers", &arguments)
    };
    workspace
        .config(servers("Old", [("cache", "blue"), ("web", "blue")]))?
        .apply()?;
    let run = workspace
        .config(servers("New", [("queue", "blue"), ("web", "green")]))?
        .apply()?;
    assert_eq!(
        run.action("harness_iacm_ansible_inventory.it"),
        Action::Update
    );
    workspace.assert_settles()
}

#[test]
fn workspaces_are_listed_over_several_pages_and_their_outputs_read() -> Result<()> {
    let mut workspace = seeded()?;
    let many = (0..101).map(|number| format!("net-{number}"));
    for identifier in many.chain(["network".into(), "database".into()]) {
        let body = json!({
            "identifier": identifier, "name": identifier, "provisioner": "opentofu", "provider_connector": "",
            "provider_connectors": [], "environment_variables": {}, "terraform_variables": {},
            "repository": "infrastructure", "repository_branch": "main",
        });
        post(&workspace, &format!("{SHOP}/workspaces"), body);
    }
    let outputs = json!([
        {"name": "vpc_id", "value": "vpc-12", "sensitive": false},
        {"name": "password", "value": "canary-123", "sensitive": true},
    ]);
    let applied = Fault::rewrite(move |reply| reply["outputs"] = outputs.clone());
    workspace
        .emulator()
        .inject(applied.path("/network/resources"));
    let all = r#"output "all" {
      value     = data.harness_workspace_output.example
      sensitive = true
    }"#;
    let config = [example!("workspaces"), example!("workspace_output"), all];
    let run = workspace.log("TRACE")?.config(config.concat())?.apply()?;

    let listed: Vec<String> = workspace.output("workspaces")?;
    assert_eq!(listed.len(), 102);
    assert!(!listed.contains(&"database".into()));
    assert_eq!(workspace.output::<String>("vpc_id")?, "vpc-12");
    let all: Value = workspace.output("all")?;
    assert_eq!(all["outputs"][1]["value"], "canary-123");
    assert_eq!(all["nonsensitive_values"], json!({"vpc_id": "vpc-12"}));
    assert!(run.log.contains("/network/resources") && !run.log.contains("canary-123"));
    Ok(())
}

#[test]
fn the_registries_list_what_they_hold() -> Result<()> {
    let workspace = seeded()?;
    post(
        &workspace,
        "/iacm/api/modules",
        json!({"name": "vpc", "system": "aws"}),
    );
    let key = json!({"key_id": "AB12", "key_name": "Releases", "user": "ops@example.com", "ascii_armor": "public key"});
    post(&workspace, "/iacm/api/providers/keys", key);
    let release = r#"
        resource "harness_infra_provider" "it" { type = "warehouse" }
        resource "harness_infra_provider_version" "it" {
          for_each    = toset(["1.0.0", "2.0.0"])
          provider_id = harness_infra_provider.it.id
          version     = each.key
          gpg_key_id  = "AB12"
          protocols   = ["6.0"]
        }
        resource "harness_infra_provider_version_file" "it" {
          provider_id = harness_infra_provider.it.id
          version     = harness_infra_provider_version.it["1.0.0"].version
          file_path   = "warehouse_1.0.0_linux_arm64.zip"
        }
        resource "harness_infra_provider_version_publish" "it" {
          provider_id = harness_infra_provider.it.id
          version     = harness_infra_provider_version_file.it.version
        }
        "#;
    workspace.write("warehouse_1.0.0_linux_arm64.zip", b"PK\x03\x04\xff")?;
    workspace.config(release)?.apply()?;
    let lists = [
        example!("infra_modules"),
        example!("infra_providers"),
        example!("infra_provider_signing_keys"),
        example!("infra_provider_versions"),
    ];
    workspace
        .config(release.to_owned() + &lists.concat())?
        .apply()?;

    let published = json!({"version": "1.0.0", "protocols": ["6.0"], "platforms": [{"os": "linux", "arch": "arm64"}]});
    for (name, only) in [
        ("modules", json!("vpc")),
        ("providers", json!("warehouse")),
        ("key_ids", json!("AB12")),
        ("versions", published),
    ] {
        assert_eq!(workspace.output::<Vec<Value>>(name)?, [only]);
    }
    Ok(())
}

#[test]
fn a_refusal_to_delete_an_unpublished_version_is_an_error() -> Result<()> {
    let workspace = seeded()?;
    let provider = &post(&workspace, "/iacm/api/providers/warehouse", json!({}))["id"];
    let version = format!(
        r#"resource "harness_infra_provider_version" "it" {{
          provider_id = {provider}
          version     = "1.0.0"
          gpg_key_id  = "AB12"
          protocols   = ["6.0"]
        }}"#
    );
    workspace.config(version)?.apply()?;
    workspace
        .emulator()
        .inject(Fault::refusal(400, "The registry is frozen").method("DELETE"));
    assert!(workspace.destroy_fails()?.mention("The registry is frozen"));
    assert_eq!(workspace.state()?.addresses().len(), 1);
    Ok(())
}
