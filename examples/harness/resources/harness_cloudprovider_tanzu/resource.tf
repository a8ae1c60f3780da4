## With a user name and password

resource "harness_cloudprovider_tanzu" "example" {
  name                 = "tanzu"
  endpoint             = "api.sys.example.com"
  username             = "deploy"
  password_secret_name = "tanzu_password"
}
