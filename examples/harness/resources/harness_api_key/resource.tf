resource "harness_api_key" "example" {
  name = "builds"
}
