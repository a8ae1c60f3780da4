resource "harness_autostopping_aws_proxy" "example" {
  name               = "staging-proxy"
  cloud_connector_id = "aws_staging"
  region             = "eu-west-1"
  vpc                = "vpc-0a1b2c3d"
  machine_type       = "t3.medium"
  api_key            = "sat.example.proxy.key"
  keypair            = "operations"
  security_groups    = ["sg-0web", "sg-0ssh"]
  allocate_static_ip = true

  delete_cloud_resources_on_destroy = false

  certificates {
    cert_secret_id = "staging/certificate"
    key_secret_id  = "staging/private-key"
  }
}
