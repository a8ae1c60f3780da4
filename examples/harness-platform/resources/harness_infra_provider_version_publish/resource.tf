## Publish a version once its files are uploaded

resource "harness_infra_provider" "warehouse" {
  type = "warehouse"
}

resource "harness_infra_provider_version" "latest" {
  provider_id = harness_infra_provider.warehouse.id
  version     = "1.2.0"
  gpg_key_id  = "51852D87348FFC4C"
  protocols   = ["6.0"]
}

# The archives and the signature are uploaded in the same way.
resource "harness_infra_provider_version_file" "checksums" {
  provider_id = harness_infra_provider_version.latest.provider_id
  version     = harness_infra_provider_version.latest.version
  file_path   = "${path.module}/SHA256SUMS"
  filename    = "terraform-provider-warehouse_1.2.0_SHA256SUMS"
}

resource "harness_infra_provider_version_publish" "example" {
  provider_id = harness_infra_provider_version.latest.provider_id
  version     = harness_infra_provider_version.latest.version

  depends_on = [harness_infra_provider_version_file.checksums]
}
