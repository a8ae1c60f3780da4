resource "harness_gitops_repository" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  identifier = "storefront"
  gen_type   = "GOOGLE_GCR"

  repo {
    repo            = "europe-docker.pkg.dev/shop/charts"
    connection_type = "HTTPS"
    name            = "charts"
    type_           = "helm"
    enable_oci      = true
  }

  # One of the two ways of signing in is enough.
  gcr_gen {
    project_id = "shop-registry"
    access_key = "the key of the service account"

    workload_identity {
      cluster_name       = "europe"
      cluster_location   = "europe-west1"
      cluster_project_id = "shop-clusters"

      service_account_ref {
        name = "registry-reader"
      }
    }
  }
}
