resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_fault_template" "example" {
  org_id               = "default"
  project_id           = "shop"
  hub_identity         = harness_chaos_hub_v2.shop.identity
  identity             = "fill-the-cache"
  name                 = "Fill the whole cache"
  type                 = "Custom"
  category             = ["Kubernetes"]
  infrastructures      = ["KubernetesV2"]
  description          = "Leaves the cache no room."
  tags                 = ["team:shop", "reviewed"]
  revision             = "v1"
  permissions_required = "Advanced"
  keywords             = ["cache"]
  platforms            = ["GKE"]
  api_version          = "litmuschaos.io/v1beta1"
  kind                 = "FaultTemplate"

  links {
    name = "Runbook"
    url  = "https://wiki.example.com/cache"
  }

  variables {
    name        = "namespace"
    value       = "<+input>"
    description = "Where the shop runs."
    type        = "string"
    required    = true
  }

  variables {
    name  = "replicas"
    value = "3"
    type  = "number"
  }

  spec {
    chaos {
      fault_name = "byoc-injector"

      params {
        name  = "TOTAL_CHAOS_DURATION"
        value = "120"
      }

      status_check_timeouts {
        delay   = 2
        timeout = 180
      }

      kubernetes {
        image              = "redis:8.2"
        args               = ["redis-benchmark"]
        image_pull_policy  = "IfNotPresent"
        image_pull_secrets = ["registry"]
        command            = ["sh", "-c"]
        labels             = { team = "shop" }
        annotations        = { owner = "shop" }
        node_selector      = { pool = "tools" }
        host_network       = true
        host_pid           = true
        host_ipc           = true

        env {
          name  = "TARGET"
          value = "cart"
        }

        resources {
          limits   = { cpu = "500m", memory = "256Mi" }
          requests = { cpu = "100m" }
        }

        tolerations {
          key                = "tools"
          operator           = "Equal"
          value              = "only"
          effect             = "NoExecute"
          toleration_seconds = 60
        }

        config_maps {
          name       = "settings"
          mount_path = "/etc/shop"
          mount_mode = 1
        }

        secrets {
          secret_name = "login"
          mount_path  = "/etc/login"
          mount_mode  = 2
        }

        host_file_volumes {
          name       = "logs"
          mount_path = "/logs"
          host_path  = "/var/log"
          type       = "Directory"
        }

        pod_security_context {
          run_as_user     = 1000
          run_as_group    = 1000
          run_as_non_root = true
          fs_group        = 2000
        }

        container_security_context {
          run_as_user                = 1001
          privileged                 = true
          allow_privilege_escalation = true
          read_only_root_filesystem  = true

          capabilities {
            add  = ["NET_ADMIN"]
            drop = ["MKNOD"]
          }
        }
      }
    }

    target {
      kubernetes {
        kind      = "statefulset"
        namespace = "shop"
        names     = ["cache", "sessions"]
        labels    = { team = "shop", tier = "cache" }
      }
    }
  }
}
