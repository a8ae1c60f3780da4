//! What has hurt users of the Go provider, each with the right result.

mod api_key;
mod application;
mod cloud_provider;
mod config_as_code;
mod connector;
mod delegate;
mod emulated;
mod environment;
mod execution;
mod infrastructure;
mod outside;
mod secret;
mod service;
mod ssh_credential;
mod trigger;
mod user;
mod user_group;
mod warehouse;
mod white_space;
