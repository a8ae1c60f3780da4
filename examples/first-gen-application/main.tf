# One whole FirstGen application, from the credentials of its cluster to its first deployment.
# The provider takes its endpoint, account and key from the HARNESS_* variables.

terraform {
  required_version = ">= 1.3"

  required_providers {
    harness = { source = "harness/harness" }
  }
}

resource "harness_application" "storefront" {
  name        = "storefront"
  description = "The web shop."
}

# The cluster.

resource "harness_encrypted_text" "cluster_token" {
  name  = "storefront_cluster_token"
  value = var.cluster_token

  dynamic "usage_scope" {
    for_each = ["NON_PRODUCTION_ENVIRONMENTS", "PRODUCTION_ENVIRONMENTS"]

    content {
      application_id          = harness_application.storefront.id
      environment_filter_type = usage_scope.value
    }
  }
}

resource "harness_cloudprovider_kubernetes" "cluster" {
  name = "storefront-cluster"

  authentication {
    service_account {
      master_url                        = var.cluster_url
      service_account_token_secret_name = harness_encrypted_text.cluster_token.name
    }
  }
}

# What is deployed.

resource "harness_encrypted_text" "database_password" {
  name  = "storefront_database_password"
  value = var.database_password

  dynamic "usage_scope" {
    for_each = ["NON_PRODUCTION_ENVIRONMENTS", "PRODUCTION_ENVIRONMENTS"]

    content {
      application_id          = harness_application.storefront.id
      environment_filter_type = usage_scope.value
    }
  }
}

resource "harness_service_kubernetes" "web" {
  app_id       = harness_application.storefront.id
  name         = "web"
  helm_version = "V3"

  variable {
    name  = "replicas"
    type  = "TEXT"
    value = "1"
  }

  variable {
    name  = "database_password"
    type  = "ENCRYPTED_TEXT"
    value = harness_encrypted_text.database_password.name
  }
}

# Where it is deployed.

resource "harness_environment" "all" {
  for_each = var.environments

  app_id = harness_application.storefront.id
  name   = each.key
  type   = each.value.production ? "PROD" : "NON_PROD"

  variable_override {
    service_name = harness_service_kubernetes.web.name
    name         = "replicas"
    type         = "TEXT"
    value        = each.value.replicas
  }
}

resource "harness_provisioner_shell_script" "namespace" {
  app_id      = harness_application.storefront.id
  name        = "namespace"
  description = "Makes a namespace for an environment."
  script_body = file("${path.module}/namespace.sh")

  variable {
    name = "namespace"
  }
}

resource "harness_infrastructure_definition" "cluster" {
  for_each = harness_environment.all

  app_id              = harness_application.storefront.id
  env_id              = each.value.id
  name                = "cluster"
  cloud_provider_type = "KUBERNETES_CLUSTER"
  deployment_type     = "KUBERNETES"
  scoped_services     = [harness_service_kubernetes.web.name]

  provisioner_name = harness_provisioner_shell_script.namespace.name
  expressions = {
    namespace   = "$${shellScriptProvisioner.namespace}"
    releaseName = "$${shellScriptProvisioner.release}"
  }

  kubernetes {
    cloud_provider_name = harness_cloudprovider_kubernetes.cluster.name
  }
}

# How and when it is deployed.

resource "harness_yaml_config" "deploy" {
  for_each = harness_environment.all

  app_id = harness_application.storefront.id
  path   = "Setup/Applications/${harness_application.storefront.name}/Workflows/deploy-${each.key}.yaml"

  content = templatefile("${path.module}/deploy.yaml.tftpl", {
    environment    = each.value.name
    infrastructure = harness_infrastructure_definition.cluster[each.key].name
    namespace      = "storefront-${each.key}"
    provisioner    = harness_provisioner_shell_script.namespace.name
    service        = harness_service_kubernetes.web.name
  })
}

resource "harness_trigger" "staging_on_push" {
  app_id      = harness_application.storefront.id
  name        = "Deploy main to staging"
  workflow_id = harness_yaml_config.deploy["staging"].id

  on_webhook {
    github_event = "PUSH"
    branch_regex = "^main$"
  }
}

resource "harness_execution" "staging" {
  app_id      = harness_application.storefront.id
  workflow_id = harness_yaml_config.deploy["staging"].id
  notes       = "Started by Terraform."

  rerun_on            = { replicas = var.environments["staging"].replicas }
  wait_for_completion = true
}

# Who may deploy it.

resource "harness_user_group" "developers" {
  name = "Storefront developers"
}

resource "harness_user_group_permissions" "developers" {
  user_group_id = harness_user_group.developers.id

  app_permissions {
    all {
      app_ids = [harness_application.storefront.id]
      actions = ["READ"]
    }

    deployment {
      app_ids = [harness_application.storefront.id]
      filters = ["NON_PRODUCTION_ENVIRONMENTS"]
      actions = ["READ", "EXECUTE_WORKFLOW"]
    }
  }
}
