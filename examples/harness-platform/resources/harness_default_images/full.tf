resource "harness_default_images" "example" {
  kind       = "ci"
  infra_type = "K8"
  field      = "liteEngineTag"
  value      = "registry.example.com/ci-lite-engine:1.16.8"
}
