## Sync an application with a repository

data "harness_application" "shop" {
  name = "shop"
}

data "harness_git_connector" "github" {
  name = "shop-github"
}

resource "harness_application_gitsync" "example" {
  app_id          = data.harness_application.shop.id
  connector_id    = data.harness_git_connector.github.id
  repository_name = "shop-config"
  branch          = "main"
}
