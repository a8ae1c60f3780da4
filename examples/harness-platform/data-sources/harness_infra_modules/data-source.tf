## List the registry's modules

data "harness_infra_modules" "example" {}

output "modules" {
  value = data.harness_infra_modules.example.modules[*].name
}
