use harness_testkit::{Action, Fault, Provider, Result, Workspace};

const OF_THE_ACCOUNT: &str = r#"
    resource "harness_service_discovery_agent" "root" {
      environment_identifier = "sandbox"
      infra_identifier       = "cluster"
      name                   = "Cluster"
      config {
        kubernetes {
          namespace   = "discovery"
          run_as_user = 0
        }
      }
    }
    resource "harness_service_discovery_setting" "account" {
      image_registry {
        server  = "registry.example.com"
        account = "discovery"
      }
    }
"#;

/// Harness leaves a zero out of its replies, and the default is another number.
#[test]
fn an_agent_of_the_account_that_runs_as_root_settles() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.config(OF_THE_ACCOUNT)?.apply()?;
    workspace.assert_settles()?;

    let (address, state) = (
        "harness_service_discovery_setting.account",
        workspace.state()?,
    );
    let id = format!("{}//", workspace.emulator().account_id());
    assert_eq!(state.resource(address)?.string("id")?, id);
    std::fs::remove_file(workspace.state_path())?;
    workspace.import(address, &id)?;
    workspace.import("harness_service_discovery_agent.root", "sandbox/cluster")?;
    workspace.assert_settles()
}

#[test]
fn an_agent_that_is_marked_as_removed_is_gone() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.config(OF_THE_ACCOUNT)?.apply()?;
    workspace.apply_with(&["-refresh-only"])?;
    let removed = Fault::rewrite(|reply| reply["removed"] = true.into());
    workspace.emulator().inject(removed.path("/agents/"));
    let action = workspace
        .outline(&[])?
        .action("harness_service_discovery_agent.root");
    assert_eq!(action, Action::Create);
    Ok(())
}

#[test]
fn the_data_source_shows_the_pods_on_the_nodes() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let agent = OF_THE_ACCOUNT.replace("config {", "config {\ndata { enable_node_agent = true }");
    workspace.config(format!(
        r#"{agent}
        data "harness_service_discovery_agent" "it" {{
          environment_identifier = "sandbox"
          identity               = harness_service_discovery_agent.root.identity
        }}
        output "pods" {{
          value = data.harness_service_discovery_agent.it.installation_details[0].agent_details[0].node[*].name
        }}"#
    ))?;
    workspace.apply()?;
    assert_eq!(workspace.output::<Vec<String>>("pods")?, ["sd-node"]);
    Ok(())
}
