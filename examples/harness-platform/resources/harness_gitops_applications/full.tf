data "harness_current_account" "this" {}

resource "harness_gitops_applications" "example" {
  account_id           = data.harness_current_account.this.account_id
  org_id               = "default"
  project_id           = "shop"
  agent_id             = "account.main"
  name                 = "storefront"
  cluster_id           = "account.in_cluster"
  repo_ids             = ["account.manifests"]
  skip_repo_validation = true
  upsert               = true
  validate             = true

  request_cascade                    = true
  request_propagation_policy         = "foreground"
  options_remove_existing_finalizers = true
  force_delete                       = true

  application {
    metadata {
      name          = "storefront"
      generate_name = "storefront-"
      namespace     = "argocd"
      cluster_name  = "management"
      labels        = { "harness.io/serviceRef" = "storefront" }
      annotations   = { owner = "ops@example.com" }
      finalizers    = ["resources-finalizer.argocd.argoproj.io"]

      owner_references {
        api_version          = "argoproj.io/v1alpha1"
        kind                 = "Application"
        name                 = "shop"
        uid                  = "7d0c1f0e-52a1-4c3b-9d55-0b6f3f1a2c11"
        controller           = true
        block_owner_deletion = true
      }
    }

    spec {
      project                = "shop"
      revision_history_limit = "5"

      sources {
        repo_url        = "https://charts.example.com"
        chart           = "storefront"
        target_revision = "2.4.0"
        name            = "chart"

        helm {
          release_name               = "shop"
          version                    = "v3"
          value_files                = ["$config/values.yaml"]
          values                     = yamlencode({ replicas = 3 })
          values_object              = { tier = "web" }
          pass_credentials           = true
          ignore_missing_value_files = true
          skip_crds                  = true
          skip_tests                 = true
          skip_schema_validation     = true

          parameters {
            name         = "image.tag"
            value        = "1042"
            force_string = true
          }

          file_parameters {
            name = "banner"
            path = "files/banner.txt"
          }
        }
      }

      sources {
        repo_url        = "https://git.example.com/shop/manifests.git"
        target_revision = "main"
        path            = "overlays/production"
        ref             = "config"

        kustomize {
          name_prefix              = "shop-"
          name_suffix              = "-live"
          namespace                = "shop"
          version                  = "v5"
          images                   = ["storefront:1042"]
          common_labels            = { tier = "web" }
          common_annotations       = { owner = "ops@example.com" }
          force_common_labels      = true
          force_common_annotations = true
        }
      }

      sources {
        repo_url        = "https://git.example.com/shop/manifests.git"
        target_revision = "main"
        path            = "monitoring"

        directory {
          recurse = true
          include = "*.jsonnet"
          exclude = "drafts/*"

          jsonnet {
            libs = ["vendor"]

            ext_vars {
              name  = "stage"
              value = "production"
            }

            tlas {
              name  = "replicas"
              value = "1 + 2"
              code  = true
            }
          }
        }
      }

      sources {
        repo_url        = "https://git.example.com/shop/manifests.git"
        target_revision = "main"
        path            = "secrets"

        plugin {
          name = "sops"

          env {
            name  = "KEY_RING"
            value = "shop"
          }
        }
      }

      sources {
        repo_url        = "https://git.example.com/shop/manifests.git"
        target_revision = "main"
        path            = "legacy"

        ksonnet {
          environment = "production"

          parameters {
            component = "worker"
            name      = "replicas"
            value     = "2"
          }
        }
      }

      destination {
        name      = "in-cluster"
        namespace = "shop"
      }

      sync_policy {
        sync_options = ["CreateNamespace=true"]

        automated {
          prune       = true
          self_heal   = true
          allow_empty = true
        }

        retry {
          limit = "5"

          backoff {
            duration     = "5s"
            factor       = "2"
            max_duration = "3m"
          }
        }
      }
    }
  }
}
