//! Drives a real Terraform or OpenTofu CLI against the emulator.
