resource "harness_gitops_repository" "example" {
  org_id           = "default"
  project_id       = "shop"
  agent_id         = "account.main"
  identifier       = "storefront"
  gen_type         = "AWS_ECR"
  refresh_interval = "6h"

  repo {
    repo            = "123456789012.dkr.ecr.eu-west-1.amazonaws.com"
    connection_type = "HTTPS"
    name            = "charts"
    type_           = "helm"
    enable_oci      = true

    username             = "AWS"
    password             = "repository-pass-1"
    tls_client_cert_data = base64encode("the client's certificate")
    tls_client_cert_key  = base64encode("the client's key")
  }

  # One of the two ways of signing in is enough.
  ecr_gen {
    region = "eu-west-1"

    secret_ref {
      aws_access_key_id     = "AKIAEXAMPLE"
      aws_secret_access_key = "aws-secret-1"
      aws_session_token     = "aws-session-1"
    }

    jwt_auth {
      name      = "registry-reader"
      namespace = "argocd"
      audiences = ["sts.amazonaws.com"]
    }
  }
}
