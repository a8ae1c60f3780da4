//! What has hurt users of the Go provider, each with the right result.

mod application;
mod cloud_provider;
mod config_as_code;
mod environment;
mod execution;
mod infrastructure;
mod outside;
mod secret;
mod service;
mod trigger;
mod warehouse;
