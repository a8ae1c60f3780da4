data "harness_current_account" "this" {}

resource "harness_gitops_app_project" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  query_name = "shop"
  upsert     = true

  project {
    metadata {
      name         = "shop"
      namespace    = "argocd"
      cluster_name = "management"
      labels       = { team = "shop" }
      annotations  = { owner = "ops@example.com" }
      finalizers   = ["resources-finalizer.argocd.argoproj.io"]
    }

    spec {
      description                         = "The applications of the shop"
      source_repos                        = ["https://git.example.com/shop/*", "https://charts.example.com"]
      source_namespaces                   = ["shop-apps"]
      permit_only_project_scoped_clusters = true

      destinations {
        name      = "europe"
        namespace = "shop-*"
      }

      cluster_resource_whitelist {
        group = "storage.k8s.io"
        kind  = "StorageClass"
      }

      cluster_resource_blacklist {
        group = "rbac.authorization.k8s.io"
        kind  = "ClusterRole"
      }

      namespace_resource_whitelist {
        group = "apps"
        kind  = "*"
      }

      namespace_resource_blacklist {
        group = "networking.k8s.io"
        kind  = "NetworkPolicy"
      }

      orphaned_resources {
        warn = true

        ignore {
          group = "batch"
          kind  = "Job"
          name  = "migrate-*"
        }
      }

      roles {
        name        = "ci"
        description = "Syncs after a build"
        policies    = ["p, proj:shop:ci, applications, sync, shop/*, allow"]
        groups      = ["builders"]

        jwt_tokens {
          id  = "nightly"
          iat = "1767225600"
          exp = "1798761600"
        }
      }

      signature_keys {
        key_id = "4AEE18F83AFDEB23"
      }

      sync_windows {
        kind         = "deny"
        schedule     = "0 18 * * 5"
        duration     = "62h"
        time_zone    = "Europe/Berlin"
        applications = ["storefront"]
        namespaces   = ["shop-live"]
        clusters     = ["europe"]
        manual_sync  = true
      }
    }
  }
}
