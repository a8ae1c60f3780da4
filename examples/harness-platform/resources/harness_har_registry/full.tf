data "harness_current_account" "this" {}

locals {
  space = "${data.harness_current_account.this.account_id}/default/shop"
}

resource "harness_har_registry" "mirror" {
  identifier   = "debian-mirror"
  parent_ref   = local.space
  space_ref    = local.space
  package_type = "DEBIAN"
  is_public    = true # A public registry cannot lead to a private one.

  config {
    type          = "UPSTREAM"
    source        = "Custom"
    url           = "https://mirror.example.com/debian"
    auth_type     = "Anonymous"
    firewall_mode = "ALLOW"
  }

  # Harness keeps an upstream that is in use. This makes its users let go of it first.
  lifecycle {
    create_before_destroy = true
  }
}

resource "harness_har_registry" "example" {
  identifier      = "shop-packages"
  parent_ref      = local.space
  space_ref       = local.space
  package_type    = "DEBIAN"
  description     = "The shop's own packages, in front of a mirror."
  is_public       = true
  allowed_pattern = ["shop-*", "lib*"]
  blocked_pattern = ["*-dbg"]
  metadata        = { team = "platform", contact = "ops@example.com" }

  config {
    type             = "VIRTUAL"
    upstream_proxies = [harness_har_registry.mirror.identifier]

    debian_config {
      remote_indexed_architectures       = ["amd64", "arm64"]
      optional_index_compression_formats = [".xz"]
    }
  }
}
