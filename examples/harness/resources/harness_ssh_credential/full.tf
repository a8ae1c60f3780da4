data "harness_application" "payroll" {
  name = "payroll"
}

data "harness_environment" "test" {
  app_id = data.harness_application.payroll.id
  name   = "test"
}

data "harness_encrypted_text" "passphrase" {
  name = "ssh_password"
}

resource "harness_ssh_credential" "example" {
  name = "test-hosts"

  ssh_authentication {
    username = "release"
    port     = 2222

    ssh_key_file {
      path                 = "/home/harness/.ssh/id_ed25519"
      passphrase_secret_id = data.harness_encrypted_text.passphrase.id
    }
  }

  usage_scope {
    environment_filter_type = "NON_PRODUCTION_ENVIRONMENTS"
  }

  usage_scope {
    application_id = data.harness_application.payroll.id
    environment_id = data.harness_environment.test.id
  }
}
