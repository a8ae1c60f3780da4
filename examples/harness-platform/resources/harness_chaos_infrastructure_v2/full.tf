resource "harness_environment" "qa" {
  org_id     = "default"
  project_id = "shop"
  identifier = "qa"
  name       = "QA"
  type       = "PreProduction"
}

resource "harness_infrastructure" "cluster" {
  org_id     = "default"
  project_id = "shop"
  env_id     = harness_environment.qa.identifier
  identifier = "cluster"
  name       = "Cluster"
  type       = "KubernetesDirect"

  yaml = <<-YAML
    infrastructureDefinition:
      orgIdentifier: default
      projectIdentifier: shop
      environmentRef: qa
      identifier: cluster
      name: Cluster
      deploymentType: Kubernetes
      type: KubernetesDirect
      spec:
        connectorRef: <+input>
        namespace: shop
        releaseName: shop
  YAML
}

resource "harness_chaos_infrastructure_v2" "example" {
  org_id               = "default"
  project_id           = "shop"
  environment_id       = harness_environment.qa.identifier
  infra_id             = harness_infrastructure.cluster.identifier
  name                 = "qa-cluster"
  description          = "Where the shop is broken on purpose."
  tags                 = ["team:reliability", "weekly"]
  infra_type           = "KUBERNETESV2"
  infra_scope          = "NAMESPACE"
  namespace            = "resilience"
  service_account      = "resilience-runner"
  ai_enabled           = true
  autopilot_enabled    = true
  insecure_skip_verify = true
  run_as_user          = 2000
  run_as_group         = 3000
  containers           = jsonencode([{ name = "runner" }])
  node_selector        = { pool = "tools" }
  label                = { team = "reliability" }
  annotation           = { "sidecar.istio.io/inject" = "false" }
  correlation_id       = "change-1042"

  env {
    name  = "LOG_LEVEL"
    value = "debug"
  }

  env {
    name       = "REGION"
    value_from = "configMapKeyRef"
    key        = "region"
  }

  tolerations {
    key                = "pool"
    operator           = "Equal"
    value              = "tools"
    effect             = "NoExecute"
    toleration_seconds = 60
  }

  volumes {
    name       = "scratch"
    size_limit = "1Gi"
  }

  volume_mounts {
    name              = "scratch"
    mount_path        = "/scratch"
    mount_propagation = "HostToContainer"
    read_only         = true
    sub_path          = "shared"
  }

  volume_mounts {
    name          = "scratch"
    mount_path    = "/logs"
    sub_path_expr = "$(REGION)"
  }

  resources {
    requests {
      cpu    = "250m"
      memory = "256Mi"
    }

    limits {
      cpu    = "1"
      memory = "1Gi"
    }
  }

  mtls {
    secret_name = "harness-client"
    cert_path   = "/etc/mtls/client.crt"
    key_path    = "/etc/mtls/client.key"
    url         = "https://mtls.example.com"
  }

  proxy {
    url         = "https://proxy.example.com"
    http_proxy  = "http://proxy.example.com:3128"
    https_proxy = "http://proxy.example.com:3129"
    no_proxy    = "cluster.local"
  }

  image_registry {
    registry_server     = "registry.example.com"
    registry_account    = "mirror"
    is_private          = true
    secret_name         = "registry-login"
    is_default          = false
    is_override_allowed = true
    use_custom_images   = true

    custom_images {
      ddcr        = "registry.example.com/mirror/runner:1"
      ddcr_fault  = "registry.example.com/mirror/faults:1"
      ddcr_lib    = "registry.example.com/mirror/helpers:1"
      log_watcher = "registry.example.com/mirror/logs:1"
    }
  }
}
