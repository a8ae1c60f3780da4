## Watch infrastructure, from a template

resource "harness_monitored_service" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "gateway"

  request {
    name                 = "Gateway"
    type                 = "Infrastructure"
    service_ref          = "gateway"
    environment_ref      = "production"
    environment_ref_list = ["production", "staging"]
    template_ref         = "account.gateway_monitoring"
    version_label        = "1"
  }
}
