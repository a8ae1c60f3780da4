resource "harness_service_discovery_agent" "example" {
  org_identifier         = "default"
  project_identifier     = "shop"
  environment_identifier = "staging"
  infra_identifier       = "eu_cluster"
  name                   = "EU cluster"
  correlation_id         = "shop-rollout"

  config {
    collector_image    = "registry.example.com/collector:1"
    log_watcher_image  = "registry.example.com/log-watcher:1"
    image_pull_secrets = ["pull-secret"]
    skip_secure_verify = true

    kubernetes {
      namespace                  = "shop-discovery"
      namespaced                 = true
      disable_namespace_creation = true
      service_account            = "discovery"
      image_pull_policy          = "Always"
      run_as_user                = 1000
      run_as_group               = 3000
      labels                     = { team = "shop" }
      annotations                = { owner = "platform" }
      node_selector              = { pool = "tools" }

      resources {
        limits {
          cpu    = "500m"
          memory = "512Mi"
        }

        requests {
          cpu    = "100m"
          memory = "128Mi"
        }
      }

      tolerations {
        key                = "pool"
        operator           = "Equal"
        value              = "tools"
        effect             = "NoExecute"
        toleration_seconds = 60
      }
    }

    data {
      observed_namespaces      = ["shop", "payments"]
      blacklisted_namespaces   = ["kube-system"]
      namespace_selector       = "team=shop"
      enable_node_agent        = true
      node_agent_selector      = "pool=web"
      collection_window_in_min = 10
      enable_batch_resources   = true
      enable_orphaned_pod      = true

      cron {
        expression = "0 * * * *"
      }
    }

    mtls {
      secret_name = "client-certificate"
      cert_path   = "/etc/mtls/client.crt"
      key_path    = "/etc/mtls/client.key"
      url         = "https://mtls.example.com"
    }

    proxy {
      http_proxy  = "http://proxy.example.com:3128"
      https_proxy = "http://proxy.example.com:3129"
      no_proxy    = "localhost,.svc"
      url         = "http://proxy.example.com"
    }
  }
}
