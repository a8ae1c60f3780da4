//! Harness deletes what is in an object, and what hangs on it.

use harness_testkit::{Effect, Example, Fault, Provider, Result, Workspace};
use serde_json::json;

use super::{call, on_server, project, resource, workspace};

const THEIRS: &str = "service/default/books/cart";

fn with_a_strangers_service(config: &str) -> Result<Workspace> {
    let workspace = workspace()?;
    workspace.config(config)?.apply()?;
    let service =
        json!({"identifier": "cart", "orgIdentifier": "default", "projectIdentifier": "books"});
    call(&workspace, "POST", "/ng/api/servicesV2", service);
    Ok(workspace)
}

#[test]
fn a_project_that_holds_a_strangers_object_is_deleted_only_by_force() -> Result<()> {
    let workspace = with_a_strangers_service(&project(""))?;
    let said = workspace.destroy_fails()?;
    for text in [
        "default/books/cart",
        "`force_delete = true`",
        "force_delete_non_empty",
    ] {
        assert!(said.mention(text), "{said}");
    }
    // It counts once it is in the state.
    workspace
        .config(project("force_delete = true"))?
        .destroy_fails()?;
    assert!(!on_server(&workspace, THEIRS).is_null());
    workspace.apply()?;
    workspace.destroy()?;
    assert!(on_server(&workspace, THEIRS).is_null());
    Ok(())
}

#[test]
fn the_providers_setting_lifts_the_guard_at_once() -> Result<()> {
    let mut workspace = with_a_strangers_service(&project(""))?;
    workspace
        .env("HARNESS_FORCE_DELETE_NON_EMPTY", "true")?
        .destroy()?;
    assert!(on_server(&workspace, THEIRS).is_null());
    Ok(())
}

#[test]
fn a_new_identifier_is_announced_and_then_refused() -> Result<()> {
    let mut workspace = with_a_strangers_service(&project(""))?;
    workspace.expect_warning("deletes more");
    let plan = workspace
        .config(project("").replace("books", "films"))?
        .plan()?;
    assert!(plan.run.diagnostics.mention("default/books/cart"));
    assert!(workspace.apply_fails()?.mention("It is not empty"));
    assert!(!on_server(&workspace, THEIRS).is_null());
    Ok(())
}

#[test]
fn an_organization_is_held_by_its_projects() -> Result<()> {
    let workspace = workspace()?;
    let config = resource("organization", "identifier = \"media\"\nname = \"Media\"");
    workspace.config(config)?.apply()?;
    let theirs = json!({"project": {"identifier": "films", "name": "Films"}});
    call(
        &workspace,
        "POST",
        "/ng/api/projects?orgIdentifier=media",
        theirs,
    );
    assert!(workspace.destroy_fails()?.mention("media/films"));
    Ok(())
}

#[test]
fn a_module_that_is_not_served_is_empty_and_one_that_fails_is_not() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(project(""))?.apply()?;
    let emulator = workspace.emulator();
    for fault in [
        Fault::status(500),
        Fault::refusal(403, "Missing permission code_repo_view"),
        Fault::refusal(400, "Access denied"),
    ] {
        emulator.inject(fault.path("/code/"));
        assert!(workspace.destroy_fails()?.mention("cannot be told"));
        emulator.clear_faults();
    }

    emulator.inject(Fault::refusal(403, "No valid License").path("/cf/"));
    emulator.inject(Fault::new(Effect::Html { status: 404 }).path("/code/"));
    emulator.inject(Fault::new(Effect::Html { status: 200 }).path("/iacm/"));
    workspace.destroy().map(drop)
}

#[test]
fn what_the_same_run_deletes_does_not_count_in_whatever_order() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(project(""))?.apply()?;
    let inside = "org_id = \"default\"\nproject_id = \"books\"\nidentifier = \"cart\"";
    workspace
        .config(project("") + &resource("service", inside))?
        .apply()?;
    let slow = Effect::Delay(std::time::Duration::from_millis(800));
    workspace
        .emulator()
        .inject(Fault::new(slow).method("DELETE").path("/servicesV2"));
    workspace.destroy().map(drop)
}

/// Each type that the page names, by its own example in the project `shop`.
#[test]
fn every_type_of_the_guard_is_found() -> Result<()> {
    let types = "connector_github environment environment_group file_store_folder manual_freeze \
                 resource_group roles secret_winrm service service_account template usergroup \
                 variables gitops_agent idp_catalog_entity policy policyset repo db_schema \
                 feature_flag monitored_service slo workspace pipeline har_registry \
                 gitx_webhook infra_variable_set iacm_ansible_inventory iacm_ansible_playbook \
                 idp_environment";
    let workspace = workspace()?.with_dangling_references();
    // The SLO's example makes a monitored service.
    for name in types.split(' ').filter(|name| *name != "monitored_service") {
        let example = Example::load(Provider::Platform, &format!("harness_{name}"))?;
        let in_shop = example
            .variants
            .iter()
            .find(|it| it.config.contains("shop"));
        example.copy_files(&workspace, "")?;
        workspace.config(&in_shop.unwrap().config)?.apply()?;
        std::fs::remove_file(workspace.state_path())?;
    }

    workspace.config(project("").replace("books", "shop"))?;
    workspace.import("harness_project.example", "default/shop")?;
    let said = workspace.destroy_fails()?;
    for name in types.split(' ') {
        let family = ["connector_", "file_store_", "secret_"]
            .into_iter()
            .find(|it| name.starts_with(it));
        let line = format!(
            "harness_{}: ",
            family.map_or(name.to_owned(), |it| format!("{it}*"))
        );
        assert!(said.mention(&line), "{name}: {said}");
    }
    Ok(())
}

#[test]
fn a_replaced_environment_names_its_infrastructures() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("deletes more");
    let environment = |id| {
        resource(
            "environment",
            &format!("identifier = \"{id}\"\ntype = \"Production\""),
        )
    };
    workspace.config(environment("live"))?.apply()?;
    let yaml = "infrastructureDefinition: {identifier: k8s, name: k8s, environmentRef: live, \
                deploymentType: Kubernetes, type: KubernetesDirect, spec: {}}";
    let theirs = json!({"identifier": "k8s", "environmentRef": "live", "type": "KubernetesDirect", "yaml": yaml});
    call(&workspace, "POST", "/ng/api/infrastructures", theirs);
    let said = workspace
        .config(environment("production"))?
        .plan()?
        .run
        .diagnostics;
    assert!(
        said.mention("live/k8s") && said.mention("links to clusters"),
        "{said}"
    );
    Ok(())
}

#[test]
fn a_new_role_or_resource_group_names_the_assignment_that_goes_with_the_old() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("deletes more");
    let path = "resources/harness_role_assignments/resource.tf";
    let config = Example::read(Provider::Platform, path)?;
    workspace.config(&config)?.apply()?;
    for identifier in ["= \"releaser\"", "= \"everything\""] {
        let edited = config.replace(identifier, "= \"other\"");
        let said = workspace.config(edited)?.outline(&[])?.diagnostics;
        assert!(
            said.mention("harness_role_assignments: \"default/shop/"),
            "{said}"
        );
    }
    Ok(())
}
