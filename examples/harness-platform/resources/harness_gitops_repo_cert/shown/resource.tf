## Trust a Git server's SSH host key

variable "host_key" {
  description = "The server's public key, as the last column of ssh-keyscan."
  type        = string
}

resource "harness_gitops_repo_cert" "example" {
  org_id     = "default"
  project_id = "shop"
  agent_id   = "account.main"

  request {
    certificates {
      items {
        server_name   = "git.example.com"
        cert_type     = "ssh"
        cert_sub_type = "ssh-ed25519"
        cert_data     = base64encode(var.host_key)
      }
    }
  }
}
