## With variables, defined in YAML

resource "harness_environment" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "staging"
  name        = "Staging"
  description = "The last stop before customers."
  type        = "PreProduction"

  yaml = <<-YAML
    environment:
      orgIdentifier: default
      projectIdentifier: shop
      identifier: staging
      name: Staging
      description: The last stop before customers.
      type: PreProduction
      variables:
        - name: domain
          type: String
          value: staging.example.com
  YAML
}
