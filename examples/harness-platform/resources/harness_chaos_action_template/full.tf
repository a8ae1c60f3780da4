resource "harness_chaos_hub_v2" "shop" {
  org_id     = "default"
  project_id = "shop"
  identity   = "shop"
  name       = "Shop"
}

resource "harness_chaos_action_template" "example" {
  org_id              = "default"
  project_id          = "shop"
  hub_identity        = harness_chaos_hub_v2.shop.identity
  identity            = "settle"
  name                = "Let the shop settle"
  description         = "Waits for the cart."
  tags                = ["team:shop", "reviewed"]
  type                = "container"
  infrastructure_type = "KubernetesV2"

  container_action {
    image                = "busybox:1.37"
    args                 = "sleep 30"
    namespace            = "shop"
    service_account_name = "chaos"
    image_pull_policy    = "IfNotPresent"
    image_pull_secrets   = ["registry"]
    command              = ["sh", "-c"]
    labels               = { team = "shop" }
    annotations          = { owner = "shop" }
    node_selector        = { pool = "tools" }
    host_network         = true
    host_pid             = true
    host_ipc             = true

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

    volumes {
      name = "scratch"

      empty_dir {
        medium     = "Memory"
        size_limit = "1Gi"
      }
    }

    volumes {
      name = "cache"

      empty_dir {}
    }

    volumes {
      name = "settings"

      config_map {
        name     = "settings"
        optional = true
      }
    }

    volumes {
      name = "login"

      secret {
        secret_name = "login"
        optional    = true
      }
    }

    volumes {
      name = "logs"

      host_path {
        path = "/var/log"
        type = "Directory"
      }
    }

    volumes {
      name = "orders"

      persistent_volume_claim {
        claim_name = "orders"
        read_only  = true
      }
    }

    volume_mounts {
      name       = "settings"
      mount_path = "/etc/shop"
      sub_path   = "cart"
      read_only  = true
    }
  }

  run_properties {
    initial_delay   = "5s"
    interval        = "10s"
    timeout         = "5m"
    max_retries     = 2
    stop_on_failure = true
    verbosity       = "debug"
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
}
