data "harness_current_account" "this" {}

resource "harness_gitops_applicationset" "example" {
  account_id = data.harness_current_account.this.account_id
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"
  upsert     = true

  applicationset {
    metadata {
      name        = "storefronts"
      namespace   = "argocd"
      labels      = { team = "shop" }
      annotations = { owner = "ops@example.com" }
    }

    spec {
      go_template         = true
      go_template_options = ["missingkey=error"]

      generator {
        matrix {
          generator {
            git {
              repo_url          = "https://git.example.com/shop/manifests.git"
              revision          = "main"
              path_param_prefix = "shop"

              directory {
                path = "shops/*"
              }

              directory {
                path    = "shops/closed"
                exclude = true
              }
            }
          }

          generator {
            merge {
              merge_keys = ["name"]

              generator {
                clusters {
                  enabled = true
                  values  = { replicas = "2" }

                  selector {
                    match_labels = { region = "eu" }
                  }
                }
              }

              generator {
                list {
                  elements = [{ name = "europe", "values.replicas" = "6" }]
                }
              }
            }
          }
        }

        selector {
          match_expressions {
            key      = "stage"
            operator = "In"
            values   = ["live"]
          }
        }
      }

      generator {
        git {
          repo_url = "https://git.example.com/shop/manifests.git"

          file {
            path = "partners/*/config.json"
          }

          template {
            metadata {
              labels = { partner = "true" }
            }
          }
        }
      }

      generator {
        cluster_decision_resource {
          config_map_ref        = "placement"
          name                  = "storefronts"
          requeue_after_seconds = "300"
          values                = { replicas = "1" }

          label_selector {
            match_labels = { app = "storefront" }
          }
        }
      }

      template {
        metadata {
          name        = "storefront-{{.name}}"
          namespace   = "argocd"
          labels      = { stage = "live" }
          annotations = { owner = "ops@example.com" }
          finalizers  = ["resources-finalizer.argocd.argoproj.io"]
        }

        spec {
          project                = "shop"
          revision_history_limit = "5"

          sources {
            repo_url        = "https://charts.example.com"
            chart           = "storefront"
            target_revision = "2.4.0"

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

                ext_var {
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

          destination {
            name      = "{{.name}}"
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

            managed_namespace_metadata {
              labels = { team = "shop" }
            }
          }

          ignore_difference {
            group         = "apps"
            kind          = "Deployment"
            name          = "storefront"
            namespace     = "shop"
            json_pointers = ["/spec/replicas"]
          }

          info {
            name  = "Runbook"
            value = "https://wiki.example.com/storefront"
          }
        }
      }

      ignore_application_differences {
        name                = "storefront-europe"
        jq_path_expressions = [".spec.syncPolicy"]
      }

      strategy {
        type = "RollingSync"

        rolling_sync {
          step {
            max_update = "2"

            match_expressions {
              key      = "stage"
              operator = "In"
              values   = ["test"]
            }
          }

          step {
            max_update = "25%"

            match_expressions {
              key      = "stage"
              operator = "In"
              values   = ["live"]
            }
          }
        }
      }

      sync_policy {
        applications_sync              = "create-update"
        preserve_resources_on_deletion = true
      }
    }
  }
}
