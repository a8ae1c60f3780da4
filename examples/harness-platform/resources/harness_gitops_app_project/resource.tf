## An Argo CD project for one namespace

resource "harness_gitops_app_project" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"

  project {
    metadata {
      name = "shop"
    }

    spec {
      source_repos = ["https://git.example.com/shop/*"]

      destinations {
        server    = "https://kubernetes.default.svc"
        namespace = "shop"
      }
    }
  }
}
