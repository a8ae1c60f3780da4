## A cluster of an environment

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_chaos_infrastructure" "example" {
  org_id          = "default"
  project_id      = "shop"
  environment_id  = harness_environment.qa.identifier
  identifier      = "cluster"
  name            = "Cluster"
  namespace       = "chaos"
  service_account = "chaos-runner"
}
