data "harness_application" "shop" {
  name = "shop"
}

resource "harness_provisioner_terraform" "example" {
  app_id      = data.harness_application.shop.id
  name        = "network"
  description = "The VPC and its subnets."
  tags        = ["team:platform", "reviewed"]

  secret_manager_name               = "Team Vault"
  skip_refresh_before_applying_plan = true

  git {
    connector_name = "shop-github"
    repo_name      = "infrastructure"
    path           = "modules/network"
    commit_id      = "9fceb02"
  }
}
