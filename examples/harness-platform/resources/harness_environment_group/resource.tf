## Group the environments of a region

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_environment_group" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "europe"

  yaml = <<-YAML
    environmentGroup:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: europe
      name: Europe
      envIdentifiers:
        - ${harness_environment.qa.identifier}
  YAML
}
