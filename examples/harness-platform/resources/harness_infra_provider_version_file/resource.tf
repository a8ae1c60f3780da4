## Upload a version's checksums

resource "harness_infra_provider" "warehouse" {
  type = "warehouse"
}

resource "harness_infra_provider_version" "latest" {
  provider_id = harness_infra_provider.warehouse.id
  version     = "1.2.0"
  gpg_key_id  = "51852D87348FFC4C"
  protocols   = ["6.0"]
}

resource "harness_infra_provider_version_file" "example" {
  provider_id = harness_infra_provider_version.latest.provider_id
  version     = harness_infra_provider_version.latest.version
  file_path   = "${path.module}/SHA256SUMS"
}
