## One repository, over HTTPS

data "harness_encrypted_text" "token" {
  name = "shop_github_token"
}

resource "harness_git_connector" "example" {
  name               = "payroll-manifests"
  url                = "https://github.com/example/payroll"
  url_type           = "REPO"
  branch             = "main"
  username           = "deploy"
  password_secret_id = data.harness_encrypted_text.token.id
}
