## Link a GitOps cluster to an environment

resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_environment_clusters_mapping" "example" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa_clusters"
  env_id     = harness_environment.qa.identifier

  clusters {
    identifier       = "dublin"
    name             = "Dublin"
    agent_identifier = "shop_agent"
    scope            = "PROJECT"
  }
}
