//! From the Go provider to ours, and both of ours in one configuration.

mod estate;
mod generations;
mod guides;
mod swap;
