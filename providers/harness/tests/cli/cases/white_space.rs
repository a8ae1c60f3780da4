//! Text with white space around it, as a heredoc or `file()` gives. Harness trims or refuses it.

use harness_testkit::{Provider, Result, Workspace};

use super::outside::SHOP;

/// Creates `resource`, and updates it by another word in place of `WORD`.
fn assert_settles(resource: &str) -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    for word in ["first", "second"] {
        (workspace.config([SHOP, &resource.replace("WORD", word)].join("\n"))?).apply()?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn around_the_name_of_an_application_that_holds_a_file() -> Result<()> {
    assert_settles(
        r#"resource "harness_application" "billing" { name = " WORD " }
        resource "harness_environment" "qa" {
          app_id = harness_application.billing.id
          name   = "qa"
          type   = "NON_PROD"
        }"#,
    )
}

#[test]
fn around_an_applications_tags() -> Result<()> {
    assert_settles(
        r#"resource "harness_application" "billing" {
          name = "billing"
          tags = ["team: WORD", " tier :web"]
        }"#,
    )
}

#[test]
fn around_a_provisioners_tags() -> Result<()> {
    assert_settles(
        r#"resource "harness_provisioner_shell_script" "network" {
          app_id      = data.harness_application.shop.id
          name        = "network"
          script_body = "./network.sh"
          tags        = ["team: WORD", " tier :web"]
        }"#,
    )
}

#[test]
fn around_a_cloudformation_template() -> Result<()> {
    assert_settles(
        r#"resource "harness_provisioner_cloudformation" "queues" {
          app_id        = data.harness_application.shop.id
          name          = "queues"
          template_body = yamlencode({ Description = "WORD" })
        }"#,
    )
}

#[test]
fn around_the_branch_of_a_git_sync() -> Result<()> {
    assert_settles(
        r#"data "harness_git_connector" "github" { name = "shop-github" }
        resource "harness_application_gitsync" "shop" {
          app_id          = data.harness_application.shop.id
          connector_id    = data.harness_git_connector.github.id
          repository_name = "shop-config\n"
          branch          = "WORD\n"
        }"#,
    )
}

#[test]
fn around_the_texts_of_a_git_connector() -> Result<()> {
    assert_settles(
        r#"data "harness_ssh_credential" "key" { name = "github-deploy-key" }
        resource "harness_git_connector" "config" {
          name           = "config "
          url            = "git@github.com:example/config.git\n"
          url_type       = "REPO"
          ssh_setting_id = data.harness_ssh_credential.key.id
          commit_details {
            author_name = "Harness "
            message     = "WORD\n"
          }
        }"#,
    )
}

#[test]
fn around_the_name_of_a_secret() -> Result<()> {
    assert_settles(
        r#"resource "harness_encrypted_text" "key" {
          name  = "payment_key "
          value = "WORD-value"
        }"#,
    )
}

#[test]
fn around_the_name_that_finds_an_ssh_credential() -> Result<()> {
    assert_settles(
        r#"resource "harness_ssh_credential" "key" {
          name = "WORD "
          kerberos_authentication {
            principal = "deploy"
            realm     = "EXAMPLE.COM"
            port      = 22
          }
        }
        data "harness_ssh_credential" "key" { name = harness_ssh_credential.key.name }"#,
    )
}
