use harness_testkit::{Provider, Result, Workspace};

#[test]
fn the_list_has_every_folder_and_a_shared_name_finds_none() -> Result<()> {
    const TWINS: &str = r#"
        resource "harness_dashboard_folder" "twin" {
          count = 2
          name  = "Costs"
        }
        data "harness_dashboard_folders" "all" { depends_on = [harness_dashboard_folder.twin] }
        output "names" { value = data.harness_dashboard_folders.all.folders[*].name }
    "#;
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(TWINS)?.apply()?;
    assert_eq!(
        workspace.output::<Vec<String>>("names")?,
        ["Shared Folder", "Costs", "Costs"]
    );

    let by_name = r#"data "harness_dashboard_folder" "costs" { name = "Costs" }"#;
    let refusal = workspace
        .config(format!("{TWINS}{by_name}"))?
        .plan_fails()?;
    assert!(refusal.mention("2 objects match"), "{refusal}");
    Ok(())
}
