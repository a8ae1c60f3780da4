resource "harness_cloudprovider_tanzu" "example" {
  name                 = "tanzu-europe"
  endpoint             = "api.sys.eu.example.com"
  username_secret_name = "tanzu_username"
  password_secret_name = "tanzu_password"
  skip_validation      = true
}
