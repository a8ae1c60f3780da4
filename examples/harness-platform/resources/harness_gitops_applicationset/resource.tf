## One application for each stage in a list

resource "harness_gitops_applicationset" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"

  applicationset {
    metadata {
      name = "storefronts"
    }

    spec {
      generator {
        list {
          elements = [{ stage = "test" }, { stage = "live" }]
        }
      }

      template {
        metadata {
          name = "storefront-{{stage}}"
        }

        spec {
          project = "default"

          source {
            repo_url        = "https://git.example.com/shop/manifests.git"
            target_revision = "main"
            path            = "storefront"
          }

          destination {
            server    = "https://kubernetes.default.svc"
            namespace = "shop-{{stage}}"
          }
        }
      }
    }
  }
}
