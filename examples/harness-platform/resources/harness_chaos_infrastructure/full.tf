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
  name            = "QA cluster"
  description     = "Where the shop is broken on purpose."
  tags            = ["team:reliability", "weekly"]
  namespace       = "resilience"
  service_account = "resilience-runner"
}
