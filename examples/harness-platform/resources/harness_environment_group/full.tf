resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_environment_group" "example" {
  org_id       = "default"
  project_id   = "shop"
  identifier   = "europe"
  color        = "#6A1B9A"
  force_delete = false

  yaml = <<-YAML
    environmentGroup:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: europe
      name: All of Europe
      description: Every environment in the EU.
      tags:
        region: eu
      envIdentifiers:
        - ${harness_environment.qa.identifier}
        - account.sandbox
  YAML
}
