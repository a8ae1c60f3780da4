resource "harness_infra_module" "example" {
  name         = "network"
  system       = "aws"
  repository   = "modules"
  description  = "A VPC with public and private subnets."
  tags         = "networking"
  storage_type = "artifact"

  repository_connector = "github"
  connector_org        = "default"
  connector_project    = "shop"
  repository_commit    = "network-1.0.0"
  repository_path      = "aws/network"
  git_tag_style        = "network-*"

  onboarding_pipeline         = "release"
  onboarding_pipeline_org     = "default"
  onboarding_pipeline_project = "shop"
  onboarding_pipeline_sync    = true
}
