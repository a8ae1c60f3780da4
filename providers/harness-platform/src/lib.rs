//! The Terraform and OpenTofu provider for Harness NextGen.
