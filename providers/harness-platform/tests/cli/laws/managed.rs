//! An update changes what the configuration manages, and nothing else.

use harness_testkit::{Example, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

use super::{edit_group, group, inherit, on_server, project, resource, workspace};

const GROUP: &str = "user_group/ops";
const MEMBER: &str = "oncall@example.com";

fn members(workspace: &Workspace) -> usize {
    on_server(workspace, GROUP)["users"]
        .as_array()
        .map_or(0, Vec::len)
}

#[test]
fn a_group_with_no_list_leaves_its_members_alone_until_it_has_one() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("Took over");
    let user = format!("email = \"{MEMBER}\"\nuser_groups = [harness_usergroup.example.id]");
    let user = resource("user", &user);
    for description in ["", "", "description = \"On call.\""] {
        workspace.config(group(description) + &user)?.apply()?;
        assert_eq!(members(&workspace), 1);
    }
    workspace.assert_settles()?;
    workspace
        .config(group("user_emails = []") + &user)?
        .apply()?;
    assert_eq!(members(&workspace), 0);
    Ok(())
}

#[test]
fn a_list_that_is_dropped_empties_the_group_with_a_record_or_without() -> Result<()> {
    for has_record in [true, false] {
        let workspace = workspace()?;
        workspace
            .config(group(&format!("user_emails = [\"{MEMBER}\"]")))?
            .apply()?;
        if !has_record {
            inherit(&workspace)?;
        }
        workspace.config(group(""))?.apply()?;
        assert_eq!(members(&workspace), 0);
    }
    Ok(())
}

#[test]
fn a_channel_that_no_block_can_describe_stays() -> Result<()> {
    let email = "notification_configs {\n type = \"EMAIL\"\n group_email = \"ops@example.com\"\n}";
    for own in ["", email] {
        let workspace = workspace()?;
        workspace.config(group(own))?.apply()?;
        let webhook = json!({"type": "WEBHOOK", "webhookUrl": "https://hooks.example.com/ops"});
        edit_group(&workspace, |group| {
            let channels = group["notificationConfigs"]
                .as_array()
                .into_iter()
                .flatten();
            group["notificationConfigs"] = channels.chain([&webhook]).cloned().collect();
        });
        workspace.assert_settles()?;
        workspace
            .config(
                group(own)
                    .replace("ops@", "sre@")
                    .replace("Operations", "SRE"),
            )?
            .apply()?;
        let channels = on_server(&workspace, GROUP)["notificationConfigs"].to_string();
        assert!(channels.contains("hooks.example.com/ops"), "{channels}");
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn an_imported_secret_that_generated_configuration_leaves_out_stays() -> Result<()> {
    let workspace = workspace()?;
    let slack = |url| {
        group(&format!(
            "notification_configs {{\n type = \"SLACK\"\n slack_webhook_url = {url}\n}}"
        ))
    };
    workspace
        .config(slack("\"https://hooks.example.com/T1\""))?
        .apply()?;
    std::fs::remove_file(workspace.state_path())?;
    workspace
        .config(slack("null"))?
        .import("harness_usergroup.example", "ops")?;
    workspace.assert_settles()?;
    workspace
        .config(slack("null").replace("Operations", "SRE"))?
        .apply()?;
    assert!(
        on_server(&workspace, GROUP)
            .to_string()
            .contains("example.com/T1")
    );
    workspace.assert_settles()
}

fn mapping(cluster: &str) -> String {
    let arguments = format!(
        "identifier = \"{cluster}\"\nenv_id = \"sandbox\"\n\
         clusters {{\n identifier = \"account.{cluster}\"\n agent_identifier = \"account.fleet\"\n}}"
    );
    resource("environment_clusters_mapping", &arguments).replace("example", cluster)
}

fn links(workspace: &Workspace) -> Vec<String> {
    let keys = workspace.emulator().objects().into_keys();
    let links = keys.filter(|key| key.starts_with("cluster_link/"));
    links
        .map(|key| key.rsplit('.').next().unwrap().to_owned())
        .collect()
}

#[test]
fn each_cluster_mapping_unlinks_only_what_it_linked() -> Result<()> {
    let mut workspace = workspace()?.with_dangling_references();
    workspace
        .config(mapping("dublin") + &mapping("paris"))?
        .apply()?;
    workspace.assert_settles()?;
    workspace.config(mapping("paris"))?.apply()?;
    assert_eq!(links(&workspace), ["paris"]);

    inherit(&workspace)?;
    let run = workspace.expect_warning("Nothing is removed").destroy()?;
    assert!(run.diagnostics.mention("Nothing is removed"));
    assert_eq!(links(&workspace), ["paris"]);
    Ok(())
}

#[test]
fn a_cluster_mapping_says_which_links_it_takes_over() -> Result<()> {
    let mut workspace = workspace()?.with_dangling_references();
    workspace.config(mapping("paris"))?.apply()?;
    std::fs::remove_file(workspace.state_path())?;
    let said = workspace.expect_warning("Took over").apply()?.diagnostics;
    assert!(said.mention("linked already: paris."), "{said}");
    Ok(())
}

#[test]
fn a_flags_environment_that_only_leaves_the_state_says_so() -> Result<()> {
    let mut workspace = workspace()?;
    for variant in ["full.tf", "resource.tf"] {
        let path = format!("resources/harness_feature_flag/{variant}");
        let config = Example::read(Provider::Platform, &path)?;
        workspace
            .expect_warning("Nothing is removed")
            .config(config)?;
        let said = workspace.apply()?.diagnostics;
        assert_eq!(said.mention("from `environment`"), variant == "resource.tf");
    }
    Ok(())
}

#[test]
fn an_environments_description_is_cleared_when_it_is_emptied_or_dropped() -> Result<()> {
    let workspace = workspace()?;
    let environment = |more| {
        resource(
            "environment",
            &format!("identifier = \"live\"\ntype = \"Production\"\n{more}"),
        )
    };
    for cleared in ["description = \"\"", ""] {
        workspace
            .config(environment("description = \"one\""))?
            .apply()?;
        workspace.config(environment(cleared))?.apply()?;
        let description = on_server(&workspace, "environment/live")["description"].clone();
        assert!(
            description.as_str().is_none_or(str::is_empty),
            "{description}"
        );
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_file_that_is_not_utf8_is_compared_by_its_bytes() -> Result<()> {
    let workspace = workspace()?;
    let file = "identifier = \"notes\"\nname = \"notes\"\nparent_identifier = \"Root\"\nfile_content_path = \"notes.txt\"";
    workspace.config(resource("file_store_file", file))?;
    // Two words of three letters in Windows-1251.
    for word in [[0xea, 0xee, 0xf2], [0xe4, 0xee, 0xec]] {
        workspace.write("notes.txt", word)?;
        workspace.apply()?;
        let download =
            harness_emulator::Request::new("GET", "/ng/api/file-store/files/notes/download");
        assert_eq!(workspace.emulator().send(download).body, word);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_list_that_lags_makes_no_drift() -> Result<()> {
    let workspace = workspace()?;
    let many = project("count = 15\ndescription = \"New\"")
        .replace("\"books\"", "\"books${count.index}\"");
    workspace.config(many)?.apply()?;
    workspace.emulator().take_exchanges();
    workspace.emulator().inject(Fault::rewrite(|reply| {
        let items = reply
            .pointer_mut("/data/content")
            .and_then(Value::as_array_mut);
        (items.into_iter().flatten())
            .for_each(|item| item["project"]["description"] = "Old".into());
    }));
    workspace.assert_settles()?;
    let mut requests = workspace.emulator().exchanges().into_iter();
    assert!(
        requests.any(|sent| sent.reply.contains("\"Old\"")),
        "no list was read"
    );
    Ok(())
}
