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
        scm_provider {
          clone_protocol = "https"

          filter {
            repository_match   = "^storefront"
            branch_match       = "^release/"
            label_match        = "deployed"
            paths_exist        = ["kustomization.yaml"]
            paths_do_not_exist = ["RETIRED"]
          }

          github {
            organization    = "shop"
            all_branches    = true
            app_secret_name = "github-app"
          }
        }
      }

      generator {
        scm_provider {
          gitlab {
            group             = "shop"
            include_subgroups = true

            token_ref {
              secret_name = "gitlab"
              key         = "token"
            }

            ca_ref {
              config_map_name = "authorities"
              key             = "gitlab"
            }
          }
        }
      }

      generator {
        scm_provider {
          gitea {
            owner    = "shop"
            api      = "https://gitea.example.com"
            insecure = true
          }
        }
      }

      generator {
        scm_provider {
          bitbucket_server {
            project = "SHOP"
            api     = "https://bitbucket.example.com"

            basic_auth {
              username = "gitops"

              password_ref {
                secret_name = "bitbucket"
                key         = "token"
              }
            }
          }
        }
      }

      generator {
        scm_provider {
          bitbucket_cloud {
            owner = "shop"
            user  = "gitops"

            app_password_ref {
              secret_name = "bitbucket-cloud"
              key         = "token"
            }
          }
        }
      }

      generator {
        scm_provider {
          azure_devops {
            organization = "retail"
            team_project = "Shop"

            access_token_ref {
              secret_name = "azure"
              key         = "token"
            }
          }
        }
      }

      generator {
        pull_request {
          requeue_after_seconds = "120"

          filter {
            branch_match = "^feature/"
          }

          github {
            owner  = "shop"
            repo   = "storefront"
            labels = ["preview"]
          }
        }
      }

      generator {
        pull_request {
          gitlab {
            project            = "shop/storefront"
            labels             = ["preview"]
            pull_request_state = "opened"
          }
        }
      }

      generator {
        pull_request {
          gitea {
            repo  = "storefront"
            owner = "shop"
            api   = "https://gitea.example.com"
          }
        }
      }

      generator {
        pull_request {
          bitbucket_server {
            repo    = "storefront"
            project = "SHOP"
            api     = "https://bitbucket.example.com"

            basic_auth {
              username = "gitops"

              password_ref {
                secret_name = "bitbucket"
                key         = "token"
              }
            }
          }
        }
      }

      template {
        metadata {
          name = "storefront-{{branch}}"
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
            namespace = "shop-{{branch}}"
          }
        }
      }
    }
  }
}
