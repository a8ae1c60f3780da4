//! The Terraform and OpenTofu provider for Harness CD FirstGen.
