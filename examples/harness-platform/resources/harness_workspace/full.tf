resource "harness_workspace" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "network"
  name        = "Network"
  description = "The shop's subnets and gateways."
  tags        = ["team:platform", "window:09:30"]

  provisioner_type        = "terraform"
  provisioner_version     = "1.5.7"
  terragrunt_provider     = true
  terragrunt_version      = "0.67.4"
  run_all                 = true
  cost_estimation_enabled = true

  repository           = "infrastructure"
  repository_connector = "account.shop_repositories"
  repository_path      = "network"
  repository_commit    = "v2.1.0"

  variable_sets     = ["account.aws_defaults"]
  default_pipelines = { plan = "release", apply = "rollout" }

  associated_template {
    template_id = "standard_network"
    version     = "1"
  }

  connector {
    connector_ref = "account.aws"
    type          = "aws"
  }

  connector {
    connector_ref = "account.vault"
    type          = "vault"
  }

  environment_variable {
    key        = "TF_LOG"
    value      = "info"
    value_type = "string"
  }

  terraform_variable {
    key        = "region"
    value      = "eu-west-1"
    value_type = "string"
  }

  terraform_variable {
    key        = "database_password"
    value      = "account.password"
    value_type = "secret"
  }

  terraform_variable_file {
    repository           = "settings"
    repository_connector = "account.shop_repositories"
    repository_branch    = "main"
    repository_path      = "common.tfvars"
  }

  terraform_variable_file {
    repository           = "settings"
    repository_connector = "account.shop_repositories"
    repository_commit    = "v3"
    repository_path      = "europe.tfvars"
  }

  terraform_variable_file {
    repository           = "settings"
    repository_connector = "account.shop_repositories"
    repository_sha       = "9fceb02d"
    repository_path      = "limits.tfvars"
  }
}
