## Pin an image that CI builds use

resource "harness_default_images" "example" {
  kind  = "ci"
  field = "liteEngineTag"
  value = "harness/ci-lite-engine:1.16.7"
}
