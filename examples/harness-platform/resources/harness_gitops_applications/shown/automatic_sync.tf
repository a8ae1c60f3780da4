## Sync automatically, and undo drift

resource "harness_gitops_applications" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  name       = "storefront"
  cluster_id = "account.in_cluster"
  repo_id    = "account.manifests"

  application {
    metadata {
      name = "storefront"
    }

    spec {
      source {
        repo_url        = "https://git.example.com/shop/manifests.git"
        target_revision = "main"
        path            = "storefront"
      }

      sync_policy {
        sync_options = ["CreateNamespace=true"]

        automated {
          prune     = true
          self_heal = true
        }
      }

      destination {
        server    = "https://kubernetes.default.svc"
        namespace = "shop"
      }
    }
  }
}
