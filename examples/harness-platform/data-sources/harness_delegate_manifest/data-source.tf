## Get a Docker Compose file for a new delegate

data "harness_delegate_manifest" "example" {
  name      = "build-host"
  runtime   = "docker"
  selectors = ["linux"]
}

output "compose_file" {
  value     = data.harness_delegate_manifest.example.yaml
  sensitive = true
}
