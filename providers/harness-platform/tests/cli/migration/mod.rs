//! From the Go provider to ours, and both of ours in one configuration.

mod as_read;
mod drop_in;
mod estate;
mod generations;
mod guides;
mod mocks;
mod swap;
mod trees;
