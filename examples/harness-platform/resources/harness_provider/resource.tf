resource "harness_provider" "example" {
  identifier = "bitbucket"
  name       = "Bitbucket"

  spec {
    type   = "BITBUCKET_SERVER"
    domain = "https://bitbucket.example.com"
  }
}
