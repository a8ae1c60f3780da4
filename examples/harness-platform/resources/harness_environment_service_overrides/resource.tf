## Override a service's variable in one environment

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_service" "cart" {
  org_id     = "default"
  project_id = "shop"
  identifier = "cart"
  name       = "Cart"
}

resource "harness_environment_service_overrides" "example" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment.qa.identifier
  service_id = harness_service.cart.identifier

  yaml = <<-YAML
    serviceOverrides:
      environmentRef: qa
      serviceRef: cart
      variables:
        - name: replicas
          type: String
          value: "1"
  YAML
}
