resource "harness_infra_variable_set" "example" {
  org_id      = "default"
  project_id  = "shop"
  identifier  = "aws_defaults"
  name        = "AWS defaults"
  description = "What every workspace on AWS needs."

  connector {
    connector_ref = "account.aws"
    type          = "aws"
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
