//! From the Go provider to ours, and both of ours in one configuration.

mod as_read;
mod estate;
mod generations;
mod gitops_iacm_flags_as_read;
mod guides;
mod modules_as_read;
mod swap;
